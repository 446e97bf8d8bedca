//! The card that hands something on: by the device's share sheet, as a link, a QR code or a code.

use bevy::ecs::system::SystemParam;
use image::{Rgba, RgbaImage};
use qrcodegen::{QrCode, QrCodeEcc};

use super::links::{copy, link_to};
use super::memo::Memo;
use crate::locale::Locale;
use crate::platform::{IS_WEB, browser};
use crate::theme::texture;
use crate::ui::prelude::*;

const LONGEST_CODE_SHOWN: usize = 160;
/// The widest that a QR code is shown, in logical pixels.
const QR_ROOM: f32 = 300.0;
/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;
/// The most pixels that a module is given. A short link needs no large picture.
const LARGEST_MODULE: f32 = 5.0;

/// Something that has a code.
pub(crate) struct Shared<'a> {
    /// What stands between the site and the code in a link, such as `?code=`.
    pub(crate) key: &'static str,
    pub(crate) code: &'a str,
    /// What is said before the link, where the device's share sheet sends it.
    pub(crate) message: Option<Phrase>,
    /// Sharing is what the page is for, so the first way leads.
    pub(crate) leads: bool,
}

/// A link as a picture, with its side in physical pixels.
struct Scannable {
    image: Handle<Image>,
    side: u32,
}

#[derive(SystemParam)]
pub(crate) struct Sharing<'w, 's> {
    form: Res<'w, Form>,
    preferences: Res<'w, Preferences>,
    locale: Res<'w, Locale>,
    images: ResMut<'w, Assets<Image>>,
    drawn: Local<'s, Memo<(String, f32), Option<Scannable>>>,
}

impl Sharing<'_, '_> {
    /// The ways to hand `shared` on. With no web address, that is its code.
    pub(crate) fn ways(&mut self, Shared { key, code, message, leads }: Shared) -> Element {
        let link = link_to(&format!("{key}{code}"), &self.preferences);
        let said = message.map(|words| self.locale.say(&words) + "\n").unwrap_or_default();
        let sent = said + link.as_deref().unwrap_or(code);
        let send = Reaction::new(move |_| browser::share(&sent));
        let buttons = [
            browser::can_share().then(|| button(Icon::SHARE, msg!("send"), send)),
            link.clone().map(|link| button(Icon::LINK, msg!("copy-link"), copy(Some(link)))),
            Some(button(Icon::PASTE, msg!("copy-code"), copy(Some(code.to_owned())))),
        ];
        let buttons = buttons.into_iter().flatten().enumerate();
        let buttons = buttons
            .map(|(nth, it)| it.grow().when(leads && nth == 0, |it| it.primary().preferred()));
        let is_shown = link.is_none() || (!leads && code.len() <= LONGEST_CODE_SHOWN);
        let why_no_link = if IS_WEB { "share-no-address" } else { "share-needs-site" };
        column(space::M)
            .with(is_shown.then(|| code_field(code)))
            .with(wrapping(space::S).with_all(buttons))
            .with(link.map_or(Some(caption(msg!(why_no_link))), |link| self.qr_code(link)))
    }

    /// The link's QR code, unless the link is too long for one that could be scanned.
    fn qr_code(&mut self, link: String) -> Option<Element> {
        let scale = self.form.scale;
        let draw = || {
            let pixels = draw_qr_code(&link, scale)?;
            Some(Scannable { side: pixels.width(), image: self.images.add(texture(pixels)) })
        };
        let Scannable { image, side } = self.drawn.get((link.clone(), scale), draw).as_ref()?;
        let side = *side as f32 / scale;
        let picture = picture(image, None).size(side, side);
        Some(column(space::XS).centered().with(picture).with(caption(msg!("scan-to-open"))))
    }
}

fn code_field(code: &str) -> Element {
    let shown = code.get(..LONGEST_CODE_SHOWN).map_or(code.to_owned(), |start| format!("{start}…"));
    let field = column(0.0).surface(Surface::Field).pad(space::M, space::M);
    field.with(text(Phrase::verbatim(shown), Type::Strong).center_text())
}

/// Draws black on white in any theme, with a whole number of physical pixels to a module.
fn draw_qr_code(link: &str, scale: f32) -> Option<RgbaImage> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (code.size() + 2 * QUIET_ZONE) as u32;
    let module = ((QR_ROOM / modules as f32).min(LARGEST_MODULE) * scale) as u32;
    (module >= 2).then(|| {
        RgbaImage::from_fn(modules * module, modules * module, |x, y| {
            let [x, y] = [x, y].map(|pixel| (pixel / module) as i32 - QUIET_ZONE);
            Rgba(if code.get_module(x, y) { [0, 0, 0, 255] } else { [255; 4] })
        })
    })
}
