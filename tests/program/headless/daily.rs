//! The daily board: its first try, its ring, its result and its calendar.

use std::fs;

use minesweeper::StartGame;
use minesweeper_core::formats::share_code;
use minesweeper_core::generate::{Generation, daily};
use minesweeper_core::replay::{Day, Origin, Record};
use minesweeper_core::rules::{Action, Status};
use minesweeper_core::work::Job;

use super::*;

fn board() -> (Layout, Position) {
    let (recipe, start) = daily(today());
    (Generation::new(recipe, start).finish().unwrap().layout, start)
}

impl Session {
    fn begin_daily(&mut self, button: &str) {
        self.activate(button);
        self.until("the daily's mines", |session| !session.covered(true).is_empty());
        self.press(&[KeyCode::Space]);
        assert_eq!(self.referee().status(), Status::Playing);
    }

    fn in_daily_begun_days_ago(days: u32) -> Self {
        let mut session = Self::at_menu();
        session.begin_daily("Daily");
        session.activate("Menu");
        let save =
            fs::read_dir(session.data.path().join("saves")).unwrap().next().unwrap().unwrap();
        let mut game = Record::decode(&fs::read(save.path()).unwrap()).unwrap();
        game.origin = Origin::Daily(Day(today().0 - days));
        fs::write(save.path(), game.encode()).unwrap();
        let mut session = session.restarted();
        session.resume("Continue");
        session
    }

    fn open_text(&mut self, bytes: impl AsRef<[u8]>, page: &str) {
        let window = Entity::PLACEHOLDER;
        let path_buf = self.data.path().join("message");
        fs::write(&path_buf, bytes).unwrap();
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.until(page, |session| session.page() == page);
        self.settle();
    }
}

#[test]
fn a_first_click_away_from_the_ring_costs_nothing_and_a_win_leads_with_sharing() {
    let mut session = Session::at_menu();
    let (layout, start) = board();
    session.activate("Daily");
    session.until("the daily's mines", |session| !session.covered(true).is_empty());
    let mine = session.covered(true)[0];
    let safe = session.covered(false).into_iter().find(|&at| at != start).unwrap();
    session.click(MouseButton::Left, mine);
    session.act(Action::Open(safe));
    session.settle();
    assert_eq!((session.grid(), session.referee().status()), (Grid::laid(&layout), Status::Ready));
    assert!(session.announced().contains(&format!(
        "row {}, column {}",
        start.row + 1,
        start.col + 1
    )));

    session.click(MouseButton::Left, start);
    session.settle();
    session.win();
    let date = jiff::Timestamp::now().strftime("%b %-d, %Y").to_string();
    for words in ["New best time!", &date, "1-day streak · Next board in", "Share result"] {
        assert!(session.shows(words), "{words}: {:?}", session.texts());
    }
    session.activate("Past days");
    assert!(session.control(&format!("{date} · Won on the day")).is_some());
}

#[test]
fn a_daily_cannot_be_scouted_by_leaving_it_or_by_giving_it_up() {
    let mut session = Session::at_menu();
    session.begin_daily("Daily");
    let begun = session.grid();
    session.press(&[KeyCode::F2]);
    session.click(MouseButton::Left, START);
    ["Menu", "Daily"].into_iter().for_each(|name| session.activate(name));
    assert_eq!((session.grid(), session.page()), (begun, "pause"));
    let giving_up = ["Menu", "Games in progress", "Give up: Daily", "Give up", "Back"];
    giving_up.into_iter().for_each(|name| session.activate(name));
    session.begin_daily("Daily");
    session.win();
    assert!(session.shows("Retried") && session.shows("No streak") && !session.shows("New best"));
}

#[test]
fn a_friend_s_link_in_a_message_is_the_first_try() {
    let mut session = Session::at_menu();
    let (layout, start) = board();
    let code = share_code(&layout, Some(start)).unwrap();
    session.open_text(format!("Try this: https://example.org/?code={code} !"), "playing");
    session.act(Action::Open(start));
    session.settle();
    session.lose();
    assert!(session.shows("Daily · ") && !session.shows("Retried"));
    session.activate("Menu");
    session.open_text("Won in 40.1 s\nhttps://example.org/?daily", "playing");
    session.activate("Pause");
    assert!(session.shows("Retried"));
}

#[test]
fn a_replay_of_the_daily_or_its_seed_spoils_it() {
    let (layout, _) = board();
    let blank = Record::new(layout.spec(), Origin::Imported, default());
    let replay = Record { layout: Some(layout), ..blank }.encode();
    let spoilers: [&dyn Fn(&mut Session); 2] = [
        &|session| {
            session.open_text(&replay, "replay-question");
            session.activate("Watch");
        },
        &|session| {
            session.world_mut().write_message(StartGame::FromRecipe(daily(today()).0));
            session.settle();
        },
    ];
    for spoil in spoilers {
        let mut session = Session::at_menu();
        spoil(&mut session);
        session.until_shown("shows the mines of today’s daily");
        let mut session = session.restarted();
        session.activate("Daily");
        session.activate("Pause");
        assert!(session.shows("Retried"));
    }
}

#[test]
fn a_daily_that_is_begun_on_its_day_and_won_days_later_sets_no_time() {
    let mut session = Session::in_daily_begun_days_ago(2);
    session.win();
    assert!(session.shows("Past day") && session.shows("You won!"), "{:?}", session.texts());
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_sets_no_time_or_streak() {
    let mut session = Session::at_menu();
    session.activate("Past days");
    assert!(!session.press_control("Next month"));
    session.activate("Previous month");
    let is_day = |name: &String| name.len() == "Dec 15, 2026".len() && name.contains(" 15, ");
    let day = session.controls().into_iter().map(|(name, _)| name).find(is_day).unwrap();
    session.begin_daily(&day);
    let (todays, _) = board();
    assert!(session.covered(true).into_iter().any(|at| !todays.is_mine(at)));
    session.win();
    assert!(session.shows(&day) && session.shows("Past day") && session.shows("You won!"));
    session.activate("Past days");
    assert!(
        session.control(&format!("{day} · Cleared")).is_some() && !session.shows("-day streak")
    );
}

#[test]
fn yesterday_s_board_leads_to_today_s_while_that_is_open() {
    let mut session = Session::in_daily_begun_days_ago(1);
    session.win();
    assert!(session.shows("Today’s board is ready") && !session.shows("Next board in"));
    session.begin_daily("Daily");
    session.win();
    assert!(session.shows("Next board in") && !session.shows("Retried"));
}

#[test]
fn the_menu_shows_todays_result_and_leads_back_to_sharing_it() {
    let mut session = Session::at_menu();
    session.begin_daily("Daily");
    session.wait(Duration::from_secs(42));
    session.win();
    let mut session = session.restarted();
    assert!(session.shows("42.") && session.shows("1-day streak"));
    session.activate("Daily");
    session.until_shown("Share result");
    assert_eq!(session.referee().status(), Status::Won);
}
