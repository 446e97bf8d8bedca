//! Short messages that appear over any screen and go away by themselves.

use super::Announce;
use super::element::Behavior;
use super::prelude::*;
use crate::text::Withdraw;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_observer(add);
    app.add_observer(|mended: On<Withdraw>, mut toasts: ResMut<Toasts>| {
        toasts.0.retain(|(toast, _)| **toast != mended.0)
    });
    app.add_systems(Update, show.in_set(Phase::Pages).run_if(not(in_state(Screen::Loading))));
}

/// Each with the time that it was first shown.
#[derive(Resource, Default)]
struct Toasts(Vec<(Notice, Option<Instant>)>);

fn add(event: On<Notice>, mut toasts: ResMut<Toasts>, mut commands: Commands) {
    commands.trigger(Announce(Phrase::clone(&event)));
    toasts.0.retain(|(shown, _)| shown != &*event);
    toasts.0.push((Notice::clone(&event), None));
}

fn show(
    mut toasts: ResMut<Toasts>,
    (form, screen): (Res<Form>, Res<State<Screen>>),
    mut page: Page,
    mut redraw: MessageWriter<Redraw>,
) {
    let mut cards = Vec::new();
    toasts.0.retain_mut(|(toast, since)| {
        if cards.len() == MOST_AT_ONCE {
            return true;
        }
        let (message, symbol, role, seconds) = match &*toast {
            Notice::Done(message) => (message, Icon::CHECK, ColorRole::Success, 4),
            Notice::Trouble(message) => (message, Icon::WARNING, ColorRole::Warning, 12),
        };
        let age = since.get_or_insert_with(Instant::now).elapsed();
        let Some(left) = Duration::from_secs(seconds).checked_sub(age) else { return false };
        redraw.write(Redraw::After(left));
        let this = toast.clone();
        let dismiss =
            Reaction::edit(move |all: &mut Toasts| all.0.retain(|(toast, _)| *toast != this));
        cards.push(
            row(space::M)
                .surface(Surface::Button)
                .pad(space::L, space::M)
                .style(|node| node.max_width = px((form.size.x - space::XL).min(560.0)))
                .with(icon(symbol).color(role))
                .with(text(message.clone(), Type::Body))
                .with(icon(Icon::CLOSE).color(ColorRole::Muted))
                .control(message.clone(), Behavior::Press(dismiss))
                .id(format!("toast-{}", message.id()))
                .fleeting(),
        );
        true
    });
    // Away from whichever end of the page has the controls that are wanted next.
    let (top, bottom) = match **screen {
        Screen::Result | Screen::Replay | Screen::Lesson | Screen::Analysis => {
            (px(space::S), auto())
        }
        Screen::Playing if form.is_narrow() => (auto(), px(space::CONTROL + space::XL)),
        _ => (auto(), px(space::S)),
    };
    let edges = UiRect { left: px(0), right: px(0), top, bottom };
    page.float(column(space::S).centered().pinned(edges).with_all(cards));
}
