//! The result: a card beside or over the board, which folds away into the strip of tools.

mod daily_message;
mod place;
mod share;
mod words;

use minesweeper_core::replay::Foreknown;
use minesweeper_core::rules::Status;

use self::place::{CardPlace, Side};
pub(crate) use self::share::{GameShared, share_game};
use super::parts::board_page::BoardPage;
use super::parts::figures;
use super::parts::hud::Hud;
use super::slots::{ResultAddition, Verdict};
use crate::game::{CurrentGame, GameResult, StartGame};
use crate::ui::prelude::*;
use crate::view::BoardFrame;
use crate::view::BoardView;

/// How long a new card ignores presses. A fast player's next click is already on its way when the
/// card appears under it.
const STRAY_CLICK_GUARD: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultCard>().add_plugins(share::plugin);
    app.add_systems(OnEnter(Screen::Result), |mut card: ResMut<ResultCard>| *card = default());
    app.add_systems(PageOf(Screen::Result), (place_card, show_result).chain());
}

#[derive(Resource, Default)]
struct ResultCard {
    is_folded: bool,
    place: CardPlace,
    /// The size of the window that the card was placed in.
    placed_in: Vec2,
    /// Until this ends the card takes no press, and may still move. Then panning leaves it be.
    arriving: Option<ReactionTime>,
}

fn place_card(
    form: Res<Form>,
    view: Res<BoardView>,
    result: Single<&GameResult>,
    nodes: Query<(&Zone, &ComputedNode)>,
    time: Res<TimeSource>,
    mut card: ResMut<ResultCard>,
    mut redraw: MessageWriter<Redraw>,
) {
    if std::mem::replace(&mut card.placed_in, form.size) != form.size {
        card.arriving = Some(ReactionTime::new(STRAY_CLICK_GUARD));
    }
    if card.arriving.is_some() {
        let [fatal, safe] = [result.fatal, result.safe_tile().map(|hint| hint.at)]
            .map(|tile| Some(form.logical(view.rect_of(tile?))));
        let outline = BoardFrame::around(&view, &form).map_or(view.rect(), |it| it.outline);
        let [area, board] = [view.area(), outline].map(|rect| form.logical(rect));
        let laid_out = nodes.iter().find(|(zone, _)| **zone == Zone::Scroll);
        let height = laid_out.map_or(0.0, |(_, node)| node.content_size().y / form.scale);
        card.place = CardPlace::choose(&form, area, board, fatal, safe, height);
        card.arriving.take_if(|guard| !guard.tick(&time, &mut redraw));
    }
}

fn show_result(
    form: Res<Form>,
    card: Res<ResultCard>,
    hud: Hud,
    board_page: BoardPage,
    game: CurrentGame,
    result: Single<&GameResult>,
    theme: Res<ActiveTheme>,
    added: Res<Slot<ResultAddition>>,
    view: Res<BoardView>,
    mut redraw: MessageWriter<Redraw>,
    mut page: Page,
) {
    let bar = hud.bar(None, Some(hud.restart_button()), board_page.zoom_buttons());
    if card.is_folded {
        let tools = folded(&form, &theme, verdict(&game, &result, &added));
        return page.show_afresh("result", board_page.with_tools(bar, board_page.board(), tools));
    }
    if game.log.origin.day().is_some() {
        let into_minute = (words::until_next_board().as_secs() + 59) % 60;
        redraw.write(Redraw::After(Duration::from_secs(into_minute + 1)));
    }
    let aids = result.ranking.map_or(game.log.aids, |ranking| ranking.game.aids);
    let name = figures::game_name_with(game.log, aids);
    let mut strip = board_page.figures();
    let own_figures =
        strip.take_if(|_| card.place.is_against_board && !form.is_compact()).map(in_two_columns);
    let content = unfolded(&form, card.place, &game, &result, &view, name, own_figures, &added);
    let content = content.when(card.arriving.is_some(), Element::inert);
    page.show_afresh(
        "result",
        board_page.with_figures(bar, board_page.bare(), None, strip).with(card.place.hold(content)),
    );
}

/// The figures of the board's strip, for a card that takes the strip's place.
fn in_two_columns(strip: Element) -> Element {
    strip.pad(0.0, 0.0).gaps(space::M, 2.0).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(2, 1.0);
    })
}

fn fold_button(symbol: Icon, name: &'static str) -> Element {
    let fold = Reaction::edit(|card: &mut ResultCard| card.is_folded ^= true);
    icon_button(symbol, msg!(name), fold).id("fold-result")
}

fn folded(form: &Form, theme: &ActiveTheme, verdict: Verdict) -> [Element; 3] {
    let Verdict { symbol, title, role } = verdict;
    let (title, again, unfold) = match form.is_short() {
        true => (
            row(0.0).centered().with(icon(symbol)),
            icon_button(Icon::PLAY, msg!("play-again"), StartGame::Again),
            Icon::BACK,
        ),
        false => (
            row(space::S).with(icon(symbol)).with(text(title, Type::Strong)),
            button(Icon::PLAY, msg!("play-again"), StartGame::Again).rigid(),
            Icon::UP,
        ),
    };
    let title = grounded(theme, title.color(role).pad(space::S, 0.0).min_height(space::CONTROL));
    [
        row(0.0).share().with(title).when(form.is_short(), Element::centered),
        again.primary().preferred(),
        fold_button(unfold, "show-result"),
    ]
}

fn unfolded(
    form: &Form,
    place: CardPlace,
    game: &CurrentGame,
    result: &GameResult,
    view: &BoardView,
    mut name: Phrase,
    mut other_figures: Option<Element>,
    added: &Slot<ResultAddition>,
) -> Element {
    let mut explanation = None;
    let mut link = None;
    let mut steps = next_steps(game, result);
    let mut buttons = vec![tile_button(Icon::RETRY, msg!("retry"), StartGame::Retry)];
    for addition in added.all() {
        match addition {
            ResultAddition::Remark(words) => name = name.and(words),
            ResultAddition::Explanation(button) => explanation = Some(button),
            ResultAddition::Link(button) => link = Some(button),
            ResultAddition::Choice(button) => buttons.push(button),
            ResultAddition::FirstStep(button) => steps.insert(0, button),
            ResultAddition::LastStep(button) => steps.push(button),
            ResultAddition::Figures(figures) => other_figures = Some(figures),
            ResultAddition::Verdict(_) => {}
        }
    }
    buttons.push(tile_button(Icon::SHARE, msg!("share"), Reaction::run(share::share_result)));
    buttons.push(tile_button(Icon::HOME, msg!("menu"), Go::MENU));

    let Verdict { symbol, title, role } = verdict(game, result, added);
    let clock = figures::time(result.game.clock);
    let time = row(space::XS)
        .rigid()
        .spoken(msg!("labelled", label = msg!("time"), value = clock.clone()))
        .with(text(msg!("seconds", number = clock), Type::Title));
    let verdict = match symbol == Icon::STAR {
        true => best_time_banner(title, form),
        false => row(space::XS)
            .with(icon(symbol).size(18.0, 18.0))
            .with(text(title, Type::Strong))
            .color(role),
    };
    let verdict = wrapping(0.0).gaps(space::S, 0.0).with(verdict).with(caption(name));
    let fold_toward = match place.side {
        _ if form.is_short() => Icon::FORWARD,
        Side::Top => Icon::UP,
        _ => Icon::DOWN,
    };
    let fold = fold_button(fold_toward, "fold-result")
        .quiet()
        .style(|node| node.margin = UiRect::right(px(-space::S)))
        .style(|node| node.align_self = AlignSelf::Start);
    let style = if form.is_compact() || form.size.x < 1000.0 { Type::Small } else { Type::Body };
    let remarks = column(2.0).share().with_all(words::remarks(result, view, style));
    let remarks = row(space::XS).with(remarks).with(explanation);
    // On a phone on its side, a second line of buttons takes the place of the figures.
    let has_room_for_figures = !form.is_short() || steps.len() < 3;
    let steps = steps.into_iter().enumerate();
    let steps = steps.map(|(nth, step)| step.when(nth == 0, |it| it.primary().preferred()));
    let again = wrapping(space::S).with_all(steps).each(Element::grow);
    // Each figure stands over a button.
    let is_roomy = place.is_band() || place.is_beside() && !form.is_short();
    let figures = measures(result).map(|(name, value)| {
        statistic(msg!(name), value, if place.is_band() { Type::Heading } else { Type::Strong })
    });
    let columns = buttons.len() as u16;
    let buttons = buttons.into_iter().map(|button| button.when(!is_roomy, Element::quiet));
    let figures = other_figures.unwrap_or_else(|| grid(4, space::XS).with_all(figures));
    let buttons = grid(columns, space::XS).with_all(buttons);

    if place.is_band() {
        let spread = |half: Element| half.justify(JustifyContent::SpaceBetween);
        let title = wrapping(0.0).gaps(space::M, 0.0).with(time).with(verdict);
        let story = column(space::S).share().with(column(0.0).with(title).with(remarks));
        let details = column(space::S).rigid().width(px(360)).with(figures).with(buttons);
        return Element::default()
            .pad(space::L, space::M)
            .gaps(space::L, 0.0)
            .with(spread(story.with(again.each(|button| button.min_height(52.0)))))
            .with(spread(details))
            .with(
                column(0.0)
                    .with(fold)
                    .with(link.map(|link| link.style(|node| node.margin.right = px(-space::S)))),
            );
    }
    let (gap, padding) = if is_roomy { (space::M, space::M) } else { (space::XS, space::XS) };
    column(gap)
        .pad(space::M, padding)
        .with(
            column(0.0)
                .with(row(0.0).with(time).with(spacer()).with(link).with(fold))
                .with(verdict)
                .with(remarks),
        )
        .with(has_room_for_figures.then_some(figures))
        .with(again)
        .with(buttons)
}

/// A new best has a golden plate in every theme, since its confetti may be switched off.
fn best_time_banner(title: Phrase, form: &Form) -> Element {
    const GOLD: ColorRole = ColorRole::Fixed(Srgba::rgb(1.0, 0.77, 0.24));
    const INK: ColorRole = ColorRole::Fixed(Srgba::rgb(0.16, 0.11, 0.0));
    let style = if form.is_compact() { Type::Strong } else { Type::Heading };
    let words = row(space::S).with(icon(Icon::STAR)).with(text(title, style)).color(INK);
    words.centered().width(percent(100)).pad(space::S, space::XS).surface(Surface::Rounded(GOLD))
}

fn verdict(game: &CurrentGame, result: &GameResult, added: &Slot<ResultAddition>) -> Verdict {
    let given = added.all().find_map(|addition| match addition {
        ResultAddition::Verdict(verdict) => Some(verdict),
        _ => None,
    });
    let is_best = result.ranking.is_some_and(|it| it.is_best_time());
    let (symbol, title, role) = match game.referee.status() {
        Status::Won if is_best => (Icon::STAR, "won-best", ColorRole::Success),
        Status::Won => (Icon::CHECK, "won", ColorRole::Success),
        _ => (Icon::MINE, "lost", ColorRole::Danger),
    };
    given.unwrap_or(Verdict { symbol, title: msg!(title), role })
}

/// The buttons that lead on from a result. A day has one board, so its result leads with sharing.
fn next_steps(game: &CurrentGame, result: &GameResult) -> Vec<Element> {
    let undo = game.can_undo().then(|| button(Icon::UNDO, msg!("undo"), StartGame::Undo));
    if game.log.origin.day().is_none() {
        let again = button(Icon::PLAY, msg!("play-again"), StartGame::Again);
        return [again].into_iter().chain(undo).collect();
    }
    let copy = button(Icon::PASTE, msg!("share-result"), Reaction::run(share::share_daily_result));
    // Whoever has come by the calendar wants that again.
    let is_practice = game.log.aids.foreknown == Some(Foreknown::PastDay);
    let other_day = match result.ranking.is_some_and(|it| it.is_daily_open()) && !is_practice {
        true => button(Icon::STAR, msg!("daily"), StartGame::Daily),
        false => button(Icon::CALENDAR, msg!("past-days"), OpenPanel(Panel::Calendar)),
    };
    [copy, other_day].into_iter().chain(undo).collect()
}

fn measures(result: &GameResult) -> [(&'static str, Phrase); 4] {
    let summary = result.ranking.map(|ranking| ranking.game);
    let three_bv = summary.map(|summary| match summary.won {
        true => Phrase::count(summary.measures.three_bv),
        false => figures::out_of(summary.measures.solved_three_bv, summary.measures.three_bv),
    });
    [
        ("three-bv", figures::or_dash(three_bv)),
        ("three-bv-per-second", figures::speed(summary.and_then(|summary| summary.speed()))),
        ("clicks", figures::or_dash(summary.map(|summary| Phrase::count(summary.clicks.total())))),
        (
            "efficiency",
            figures::share(summary.and_then(|summary| summary.measures.efficiency(summary.clicks))),
        ),
    ]
}
