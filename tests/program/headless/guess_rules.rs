//! Fair and strict games, from the menu to the records.

use minesweeper::StartGame;
use minesweeper_core::generate::GuessRules;
use minesweeper_core::rules::{MineAmount, Status};
use minesweeper_core::solve::Chance;

use super::*;

const FAIR: GuessRules = GuessRules::new(true, false);
const STRICT: GuessRules = GuessRules::new(false, true);

impl Session {
    fn start_by(&mut self, rules: GuessRules, recipe: Recipe) {
        self.world_mut().write_message(StartGame::FromRecipe(Recipe { rules, ..recipe }));
        self.until("the board", |session| session.page() == "playing");
        self.settle();
        self.open(START);
    }

    fn open(&mut self, at: Position) {
        self.click(MouseButton::Left, at);
        self.until("the tile", |session| session.grid().tile(at).revealed);
        self.settle();
    }

    /// A covered tile that nothing proves, and that does or does not hold a mine.
    fn unproven(&mut self, mine: bool) -> Position {
        let tiles = self.tiles_that_are(|it| matches!(it, Chance::Risk(_)));
        let grid = self.grid();
        tiles.into_iter().find(|&at| grid.tile(at).mine == mine).unwrap()
    }

    /// Plays until no tile is safe, or the game is won.
    fn open_all_safe_tiles(&mut self) {
        while let safe = self.tiles_that_are(|chance| chance == Chance::Safe)
            && !safe.is_empty()
        {
            let grid = self.grid();
            safe.into_iter()
                .filter(|&at| !grid.tile(at).revealed)
                .for_each(|at| self.act(Action::Open(at)));
            self.settle();
        }
    }

    /// Wins by opening a mine each time that no tile is safe. Says how often that was.
    fn win_by_bad_guesses(&mut self) -> usize {
        let guess = |_: &usize| {
            self.open_all_safe_tiles();
            let is_on = self.referee().status() == Status::Playing;
            is_on.then(|| self.unproven(true)).map(|mine| self.open(mine)).is_some()
        };
        (0..).take_while(guess).count()
    }
}

fn dense() -> Recipe {
    recipe(BoardSpec::new(9, 9, MineAmount::Count(24)).unwrap(), 7)
}

#[test]
fn a_fair_game_goes_the_same_through_a_restart_and_replays_as_it_was_won() {
    let mut straight = Session::at_menu();
    straight.start_by(FAIR, dense());
    assert!(straight.win_by_bad_guesses() > 1);
    straight.until_shown("9×9 · 24 mines · Fair · Seeded");
    assert!(straight.shows("You won!"));

    let mut session = Session::at_menu();
    session.start_by(FAIR, dense());
    session.open_all_safe_tiles();
    let mine = session.unproven(true);
    session.open(mine);
    let mut session = session.restarted();
    session.until_shown("Continue");
    assert_eq!(std::fs::read_dir(session.data.path().join("saves")).unwrap().count(), 1);
    session.resume("Continue");
    session.win_by_bad_guesses();
    let won = session.grid();
    assert_eq!(won, straight.grid());
    session.activate("Review");
    session.until("the replay's end", |session| session.grid() == won);
    session.until_shown("Blunder: 0");
}

#[test]
fn a_fair_game_that_is_taken_over_from_its_file_is_still_fair() {
    let mut played = Session::at_menu();
    played.start_by(FAIR, dense());
    played.win_by_bad_guesses();
    let file = std::fs::read_dir(played.data.path().join("replays")).unwrap().next().unwrap();
    let mut session = Session::at_menu();
    session.drop_file("fair.game", std::fs::read(file.unwrap().path()).unwrap());
    session.go(&["Watch", "Play from here"]);
    session.until_shown("24 mines · Fair");
}

#[test]
fn a_hint_in_a_fair_game_says_that_the_guess_is_safe() {
    let mut session = Session::at_menu();
    session.start_by(FAIR, dense());
    session.open_all_safe_tiles();
    session.press(&[KeyCode::KeyT]);
    session.until_shown("A fair game then makes your guess safe");
}

#[test]
fn a_lucky_guess_loses_a_strict_game_and_undo_brings_back_the_no_guess_board() {
    let mut session = Session::at_menu();
    session.start_by(
        STRICT,
        Recipe { guessing: Guessing::Never(None), ..recipe(Level::Expert.spec(), 7) },
    );
    let before = session.grid();
    let lucky = session.unproven(false);
    session.open(lucky);
    session.until_shown("a needless guess is a mine. The ringed tile was safe.");
    let after = session.grid();
    assert!(after.tile(lucky).mine);
    assert_eq!(after.tiles().iter().filter(|tile| tile.mine).count(), 99);
    let open = before.size().positions().filter(|&at| before.tile(at).revealed);
    open.for_each(|at| assert_eq!(after.tile(at), before.tile(at)));
    session.activate("Why?");
    session.until_shown("1/");
    ["Back", "Undo"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("Expert · No guessing · Medium · Strict");
    session.until("the game", |session| session.page() == "playing");
    assert_eq!(session.grid(), before);
}

#[test]
fn the_menus_choice_holds_for_the_next_game_and_has_its_own_best_time() {
    let mut session = Session::at_menu();
    session.activate("Rules");
    assert!(session.shows("you guess right.") && session.shows("A needless guess always loses."));
    session.go(&["Fair", "Strict", "Back"]);
    session.activate("Beginner");
    session.open(START);
    session.win_by_bad_guesses();
    session.until_shown("New best time!");
    session.activate("Play again");
    session.until_shown("Beginner · Fair · Strict");
    session.activate("Menu");
    assert!(session.shows("Best "));
    session.choose_rules(&["Strict"]);
    assert!(!session.shows("Best "));
    session.activate("Daily");
    session.until_shown("Start from the ringed tile.");
    session.activate("Pause");
    assert!(!session.shows("Fair"));
}

#[test]
fn the_form_says_when_a_board_is_too_large_to_be_fair() {
    let mut session = Session::set_up("fair = true\n[custom]\nwidth = '101'\nheight = '100'");
    session.activate("Custom");
    assert!(session.shows("Fair and Strict are off"));
    session.activate("Play");
    assert!(session.shows("101×100") && !session.shows("· Fair"));
}

#[test]
fn a_recent_board_says_so_too() {
    let mut session = Session::set_up("fair = true\nrecent_boards = [[101, 100, 9]]");
    ["Custom", "101×100"].into_iter().for_each(|name| session.activate(name));
    assert!(session.page() == "playing" && session.shows("Fair and Strict are off"));
}

#[test]
fn a_true_fifty_fifty_is_forced_while_safe_tiles_are_left() {
    let corner = Position::new(0, 0);
    let mut session = Session::at_menu();
    session.start_by(FAIR, recipe(Level::Beginner.spec(), 331));
    assert!(session.grid().tile(corner).mine);
    assert!(!session.tiles_that_are(|chance| chance == Chance::Safe).is_empty());
    session.open(corner);
    assert_eq!(session.referee().status(), Status::Playing);

    session.start_by(GuessRules::CLASSIC, recipe(Level::Beginner.spec(), 331));
    session.open(corner);
    session.until_shown("Bad luck");
    assert!(session.control("Why?").is_none());
}

#[test]
fn a_new_game_from_the_menu_has_the_rules_that_it_shows() {
    let mut session = Session::set_up("strict = true");
    session.activate("Intermediate");
    assert!(session.shows("Intermediate · Strict"));
    ["Menu", "Rules", "Strict", "Fair", "Back"].into_iter().for_each(|name| session.activate(name));
    session.press(&[KeyCode::F2]);
    assert!(session.shows("Intermediate · Fair") && !session.shows("Strict"));
}

#[test]
fn an_unopened_board_takes_a_new_rule_for_its_first_click() {
    let spec = Level::Expert.spec();
    let mut session = Session::at_menu();
    session.start(recipe(spec, 7));
    for name in ["Pause", "Settings", "Is only safe", "Back", "Resume"] {
        session.activate(name);
    }
    session.open(START);
    let layout = random_layout(spec, Seed::new(7), FirstClick::Safe, START);
    assert_eq!(
        session.covered(true),
        Vec::from_iter(spec.size().positions().filter(|&at| layout.is_mine(at)))
    );
}
