//! Learning: the course of lessons, practice in each pattern, and drills from the player's games.
//!
//! Each is a series of exercises. `attempt` judges the moves at one, and `training` leads on to the
//! next.

mod attempt;
mod course;
mod course_page;
mod drawing;
mod help;
mod lesson_page;
mod patterns_table;
mod picture;
mod progress;
mod training;
mod ways_in;

use crate::basics::*;
use crate::view::no_spotlight;

/// An exercise is on the board. Only sound moves are played.
const LESSON: Screen = Screen::Added { name: "lesson", takes_moves: true };
/// The course, practice and drills.
const LEARN: Panel = Panel::named("learn");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attempt::plugin,
        course_page::plugin,
        help::plugin,
        lesson_page::plugin,
        patterns_table::plugin,
        progress::plugin,
        training::plugin,
        ways_in::plugin,
    ));
    app.add_systems(Update, drawing::draw_attempt.in_set(Phase::Highlights).run_if(no_spotlight));
}
