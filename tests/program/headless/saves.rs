//! Several games in progress, in one window and in two.

use minesweeper::StartGame;
use minesweeper_core::replay::Record;
use minesweeper_core::rules::{Action, Status};

use super::*;

impl Session {
    fn open_safe_tiles(&mut self, count: usize) -> Grid {
        for _ in 0..count {
            let at = self.covered(false)[0];
            self.act(Action::Open(at));
            self.settle();
        }
        self.grid()
    }

    fn saves_listed(&mut self) -> usize {
        self.controls().iter().filter(|(name, _)| name.starts_with("Continue")).count()
    }
}

#[test]
fn another_game_leaves_the_last_to_be_continued_from_a_list_and_its_clock_waits() {
    let (mut session, _) = Session::opened(Level::Expert);
    let expert = session.grid();
    let pictures = session.pictures();
    session.start(recipe(Level::Intermediate.spec(), 7));
    session.click(MouseButton::Right, START);
    session.activate("Menu");
    session.until_shown("Continue: Expert");
    session.start(recipe(Level::Intermediate.spec(), 7));
    session.click(MouseButton::Left, START);
    session.settle();

    let mut session = session.restarted();
    assert!(session.shows("Continue: Intermediate"));
    session.activate("Games in progress");
    let opened = expert.tiles().iter().filter(|tile| tile.revealed).count();
    session.until_shown(&format!("{:.0}% cleared", opened as f64 / 3.81));
    assert_eq!(session.saves_listed(), 2);
    session.activate("Continue: Expert");
    assert_eq!((session.grid(), session.seconds_gained(), session.page()), (expert, 0, "pause"));
    assert_ne!(session.pictures(), pictures);
    session.activate("Resume");
    assert_eq!(session.pictures(), pictures);
}

#[test]
fn a_menu_that_was_left_open_continues_from_where_another_copy_has_got_to() {
    let (mut first, _) = Session::opened(Level::Expert);
    first.activate("Menu");
    let mut second = first.second_copy();
    second.resume("Continue");
    let further = second.open_safe_tiles(5);
    drop(second);
    first.resume("Continue");
    assert_eq!(first.grid(), further);
    ["Menu", "Games in progress"].into_iter().for_each(|name| first.activate(name));
    assert_eq!(first.saves_listed(), 1);
}

const TAKEN_OVER: &str = "This game is open in another window.";

/// One window that was left in play, and another that has continued its game and opened this board.
fn left_and_further() -> (Session, Session, Grid) {
    let (mut first, _) = Session::opened(Level::Intermediate);
    first.open_safe_tiles(30);
    let mut second = first.second_copy();
    second.resume("Continue");
    let further = second.open_safe_tiles(2);
    first.until_shown(TAKEN_OVER);
    first.settle();
    (first, second, further)
}

#[test]
fn a_game_goes_back_and_forth_between_two_windows_in_one_press_and_its_win_counts() {
    let (mut first, mut second, further) = left_and_further();
    assert_eq!((first.page().to_owned(), first.seconds_gained()), ("pause".to_owned(), 0));
    assert_eq!(second.page(), "playing");
    first.activate("Resume");
    assert_eq!((first.grid(), first.page()), (further, "playing"));
    let furthest = first.open_safe_tiles(1);

    second.until_shown(TAKEN_OVER);
    second.activate("Resume");
    assert_eq!((second.grid(), second.page()), (furthest, "playing"));
    second.win();
    assert!(second.shows("New best time!"), "{:?}", second.texts());
    second.activate("Menu");
    assert!(!second.shows("Continue"));
}

#[test]
fn a_game_that_has_ended_in_another_window_cannot_be_played_on() {
    for end in [Session::win, Session::lose] {
        let (mut first, mut second, _) = left_and_further();
        end(&mut second);
        first.activate("Resume");
        assert!(first.page() == "menu" && first.shows("finished elsewhere"));
    }
}

#[test]
fn a_new_game_in_a_window_that_is_behind_gives_nothing_up() {
    let (mut first, mut second, _) = left_and_further();
    first.activate("New game");
    second.win();
    assert!(second.shows("New best time!"), "{:?}", second.texts());
    ["Menu", "Records", "Intermediate"].into_iter().for_each(|name| second.activate(name));
    assert!(!second.shows("Abandoned at"));
}

#[test]
fn giving_a_game_up_takes_it_from_the_window_that_shows_it() {
    let (mut first, _) = Session::opened(Level::Expert);
    first.activate("Pause");
    let mut second = first.second_copy();
    ["Games in progress", "Give up: Expert", "Give up"]
        .into_iter()
        .for_each(|name| second.activate(name));
    first.until_shown(TAKEN_OVER);
    first.activate("Resume");
    assert_eq!(first.page(), "menu");
}

#[test]
fn the_daily_has_one_window_before_its_first_click_too() {
    let mut first = Session::at_menu();
    let mut second = first.second_copy();
    first.activate("Daily");
    second.activate("Daily");
    first.until_shown(TAKEN_OVER);
    second.press(&[KeyCode::Space]);
    first.activate("Resume");
    assert_eq!((first.grid(), first.referee().status()), (second.grid(), Status::Playing));
}

#[test]
fn the_analysis_board_leads_back_to_its_own_game_and_not_to_the_latest() {
    let (mut first, _) = Session::opened(Level::Expert);
    let own = first.grid();
    ["Pause", "Analyse"].into_iter().for_each(|name| first.activate(name));
    let mut second = first.second_copy();
    second.start(recipe(Level::Intermediate.spec(), 7));
    second.open_safe_tiles(1);
    first.activate("Back");
    assert_eq!((first.grid(), first.page()), (own, "pause"));
}

#[test]
fn giving_up_a_leftover_copy_takes_no_time_away() {
    let (mut first, _) = Session::opened(Level::Intermediate);
    let mine = first.covered(true)[0];
    first.act(Action::ToggleMark(mine, minesweeper_core::rules::Mark::Flag));
    first.settle();
    first.activate("Menu");
    let saves = first.data.path().join("saves");
    let leftover = std::fs::read_dir(&saves).unwrap().next().unwrap().unwrap().path();
    let mut copy = Record::decode(&std::fs::read(&leftover).unwrap()).unwrap();
    first.resume("Continue");
    first.win();
    // As an import would bring it: the same game, which went another way on another machine.
    let mut other_way = *copy.actions.last().unwrap();
    other_way.action = Action::ToggleMark(mine, minesweeper_core::rules::Mark::Flag);
    copy.actions.push(other_way);
    std::fs::write(&leftover, copy.encode()).unwrap();

    let giving_up = ["Menu", "Games in progress", "Give up: Intermediate", "Give up", "Back"];
    giving_up.into_iter().for_each(|name| first.activate(name));
    assert!(first.shows("Best ") && !first.shows("Continue"));
}

#[test]
fn a_board_that_is_opened_again_is_continued() {
    let (mut session, layout) = Session::opened(Level::Expert);
    let open = |session: &mut Session| {
        session.world_mut().write_message(StartGame::Given(layout.clone(), None));
        session.settle();
    };
    open(&mut session);
    assert_eq!(session.referee().status(), Status::Ready);
    let begun = session.open_safe_tiles(2);
    let mut session = session.restarted();
    open(&mut session);
    assert_eq!((session.grid(), session.page()), (begun, "pause"));
}

#[test]
fn every_game_in_progress_is_kept_until_it_is_given_up() {
    let (mut session, _) = Session::opened(Level::Expert);
    for seed in 0..21 {
        session.start(recipe(Level::Beginner.spec(), seed));
        session.act(Action::Open(START));
        session.settle();
        assert_eq!(session.page(), "playing");
    }
    let mut session = session.restarted();
    session.activate("Games in progress");
    assert_eq!((session.saves_listed(), session.shows("Expert")), (20, false));
    ["Next page", "Give up: Expert", "Cancel"].into_iter().for_each(|name| session.activate(name));
    assert_eq!((session.saves_listed(), session.shows("Expert")), (2, true));

    ["Give up: Expert", "Give up"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.saves_listed(), 1);
    ["Back", "Records", "Expert"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Expert") && session.shows("Abandoned at"));
}

#[test]
fn two_copies_keep_each_other_s_settings_and_a_mistyped_one_is_named() {
    let mut first = Session::at_menu();
    let mut second = first.second_copy();
    first.press(&[KeyCode::KeyM]);
    let file = first.data.path().join("settings.toml");
    let says = |words| std::fs::read_to_string(&file).unwrap_or_default().contains(words);
    first.until("the setting", |_| says("muted = true"));
    second.choose_rules(&["No guessing"]);
    drop(second);
    assert!(says("muted = true") && says("no_guess = true"));

    std::fs::write(&file, "mute = true\n[keys]\nflag = ['Banana']\nflga = ['g']").unwrap();
    let mut session = first.restarted();
    ["“mute” is not a setting", "“Banana” is not a value for “keys.flag”", "“keys.flga”"]
        .into_iter()
        .for_each(|words| session.until_shown(words));
    session.start(recipe(Level::Beginner.spec(), 7));
    session.press(&[KeyCode::ArrowUp, KeyCode::KeyF]);
    assert_eq!(session.referee().mines_left(), 9);
}

#[test]
fn a_data_folder_of_version_1_opens_whole() {
    let data = TempDir::new().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/fixtures/v1-data.zip");
    zip::ZipArchive::new(std::fs::File::open(fixture).unwrap()).unwrap().extract(&data).unwrap();
    let mut session = Session::in_folder(data.into());
    assert!(session.shows("Best ") && !session.shows("settings.toml"));
    session.go(&["Records", "Beginner"]);
    assert!(session.shows("1/2") && !session.shows("restored"));
    session.activate("Won in");
    session.until("the replay's end", |session| session.referee().status() == Status::Won);
    ["Back", "Back", "Back"].into_iter().for_each(|name| session.activate(name));
    session.resume("Continue: Expert");
    assert_eq!(session.grid(), Session::opened(Level::Expert).0.grid());
}
