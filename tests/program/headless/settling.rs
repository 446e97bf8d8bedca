//! What a test can rely on from `Headless`: its time, and the end of all work.

use minesweeper::{GameClock, Redraw};

use super::*;

/// A plugin's request, made in each of so many frames.
#[derive(Resource)]
struct Asking(Redraw, u32);

fn ask(mut asking: ResMut<Asking>, mut redraw: MessageWriter<Redraw>) {
    if let Some(left) = asking.1.checked_sub(1) {
        asking.1 = left;
        redraw.write(asking.0);
    }
}

impl Session {
    fn ask_for(&mut self, redraw: Redraw, frames: u32) {
        self.insert_resource(Asking(redraw, frames)).add_systems(Update, ask);
    }

    fn clock(&mut self) -> Duration {
        self.world_mut().query::<&GameClock>().single(self.world()).unwrap().read()
    }
}

#[test]
#[should_panic(expected = "a system asks for every frame")]
fn settling_gives_up_on_a_plugin_that_asks_for_every_frame() {
    let mut session = Session::at_menu();
    session.settle();
    session.ask_for(Redraw::NextFrame, u32::MAX);
    session.set_patience(Duration::from_millis(100));
    session.settle();
}

#[test]
fn settling_waits_for_a_plugin_s_work_and_the_clock_does_not_count_that() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let before = session.clock();
    session.ask_for(Redraw::ToCheckOnWork(Duration::from_secs(1)), 100);
    session.settle();
    assert_eq!(session.world().resource::<Asking>().1, 0);
    assert!(session.clock() - before < Duration::from_millis(100));
}

#[test]
fn settling_waits_for_a_file_to_be_read_and_for_storage() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.lose();
    ["Menu", "Records", "Beginner", "Lost at"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.page(), "replay");
    session.drop_file("board.txt", "*..\n..*\n");
    session.settle();
    assert_eq!(session.covered(true), [Position::new(0, 0), Position::new(1, 2)]);
}

#[test]
fn waiting_moves_the_clock_by_just_that_much() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let before = session.clock();
    session.wait(Duration::from_secs(3600));
    assert_eq!(session.clock() - before, Duration::from_secs(3600));
}
