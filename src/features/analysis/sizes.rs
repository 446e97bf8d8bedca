//! The page with the position's size and total, and its ways out.

use std::ops::RangeInclusive;
use std::sync::Arc;

use minesweeper_core::formats::{position_code, write_position};
use minesweeper_core::rules::{BoardSpec, Shape, Size};

use super::LONGEST_DRAWN_SIDE;
use super::door::levels;
use super::editing::{DrawnPosition, EditPosition};
use crate::game::Tiles;
use crate::platform::Typing;
use crate::screens::parts::links;
use crate::screens::parts::shape_choice::shape_choice;
use crate::screens::parts::sharing::{Shared, Sharing};
use crate::ui::Focus;
use crate::ui::prelude::*;

pub(super) const POSITION: Panel = Panel::named("position");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_systems(PageOf(POSITION), show_position);
    app.add_systems(OnExit(POSITION), |mut typed: ResMut<Typed>| typed.0 = None);
}

/// The field that is being typed in, by its id, and its text. That may be no sound number yet.
#[derive(Resource, Default)]
struct Typed(Option<(&'static str, String)>);

/// A number of the position's that is typed, stepped or slid.
struct Quantity<Edit> {
    id: &'static str,
    now: Option<u32>,
    range: RangeInclusive<u32>,
    stride: i32,
    /// Gives the edit for a number, or for an empty field if that has a meaning.
    edit: Edit,
}

impl<Edit: Fn(Option<u32>) -> Option<EditPosition> + Copy + Send + Sync + 'static> Quantity<Edit> {
    fn row(self, typed: &Typed, focus: &Focus) -> Element {
        let Self { id, now, range, stride, edit } = self;
        let (least, most) = (*range.start(), *range.end());
        let set = move |world: &mut World, to: Option<u32>| {
            world.resource_mut::<Typed>().0 = None;
            edit(to).into_iter().for_each(|edit| world.trigger(edit));
        };
        let meaning = move |text: &str| match text {
            "" => edit(None).map(|_| None),
            _ => text.parse().ok().filter(|number| (least..=most).contains(number)).map(Some),
        };
        let own = typed.0.as_ref().filter(|(field, _)| *field == id).map(|(_, text)| text.clone());
        let shown = own.unwrap_or_else(|| now.map(|it| it.to_string()).unwrap_or_default());
        let as_shown = shown.clone();
        let field = Editable {
            typing: Typing::Number,
            // Several keys may come within one frame.
            read: Arc::new(move |world| match &world.resource::<Typed>().0 {
                Some((field, text)) if *field == id => text.clone(),
                _ => as_shown.clone(),
            }),
            write: Arc::new(move |world, text| {
                meaning(&text).into_iter().for_each(|to| set(world, to));
                world.resource_mut::<Typed>().0 = Some((id, text));
            }),
        };
        let step = |by: i8| {
            let stepped = now.unwrap_or(0).checked_add_signed(i32::from(by) * stride)?.min(most);
            let is_new = stepped >= least && Some(stepped) != now;
            is_new.then(|| Reaction::new(move |world| set(world, Some(stepped))))
        };
        let amount = Amount::within(now.unwrap_or(least) as f32, least as f32, most as f32);
        let slide = move |world: &mut World, to: f32| set(world, Some(to.round() as u32));
        let fault = meaning(&shown).is_none().then(|| msg!("from-to", least = least, most = most));
        let field = text_field(msg!(id), field, &shown, "", focus).width(px(80)).clips();
        number_row(msg!(id), field, amount, step, slide)
            .with(fault.map(|words| caption(words).color(ColorRole::Danger)))
    }
}

fn show_position(
    form: Res<Form>,
    drawn: Single<&DrawnPosition>,
    tiles: Tiles,
    typed: Res<Typed>,
    focus: Focus,
    mut sharing: Sharing,
    mut page: Page,
) {
    let size = tiles.size();
    let shape = size.shape();
    let least = if shape.wraps { Shape::LEAST_WRAPPED_SIDE } else { BoardSpec::MIN_SIDE };
    let sides = u32::from(least)..=LONGEST_DRAWN_SIDE.into();
    let resize = move |width: u32, height: u32| {
        let plain = Size::new(width.into(), height.into()).ok()?;
        Some(EditPosition::Resize(plain.nearest_with_shape(shape)))
    };
    let [width, height] = [size.width(), size.height()].map(u32::from);
    let total = Quantity {
        id: "total-mines",
        now: drawn.total,
        range: 0..=size.tiles() as u32,
        stride: 1,
        edit: |total| Some(EditPosition::SetTotal(total)),
    };
    let across = Quantity {
        id: "width",
        now: Some(width),
        range: sides.clone(),
        stride: 1,
        edit: move |width: Option<u32>| resize(width?, height),
    };
    let down = Quantity {
        id: "height",
        now: Some(height),
        range: sides,
        // Wrapped hexagons have their rows in pairs.
        stride: if shape.wraps { shape.row_period().into() } else { 1 },
        edit: move |height: Option<u32>| resize(width, height?),
    };
    let forget_typing = || Reaction::edit(|typed: &mut Typed| typed.0 = None);
    let reshape = |shape| forget_typing().and(EditPosition::Resize(size.nearest_with_shape(shape)));
    let amounts = match drawn.cut.any() {
        true => card(0.0).with(text(msg!("position-is-cut"), Type::Body)),
        false => card(space::XS)
            .with(levels(|level| {
                forget_typing().and(EditPosition::TakeLevel(level.spec_on(shape)))
            }))
            .with(total.row(&typed, &focus))
            .with(caption(msg!("total-mines-detail")))
            .with(across.row(&typed, &focus))
            .with(down.row(&typed, &focus))
            .with(shape_choice(shape, reshape)),
    };
    let position = drawn.position(&tiles.snapshot());
    // As text, the padding of a board that is cut would pass for its edge.
    let as_text =
        button(Icon::LIST, msg!("copy-text"), links::copy(Some(write_position(&position))));
    let buttons = grid(2, space::S).with(as_text.enabled(!drawn.cut.any())).with(button(
        Icon::CLOSE,
        msg!("cover-all"),
        EditPosition::Clear,
    ));
    let ways = position_code(&position).map(|code| {
        card(0.0).with(sharing.ways(Shared {
            key: "?position=",
            code: &code,
            message: None,
            leads: false,
        }))
    });
    let content = column(space::M).with(amounts).with(buttons).with(ways);
    page.show("position", sheet(&form, msg!("position"), 440.0, content));
}
