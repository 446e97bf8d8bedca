//! The measures of a game as they are written, each with the message that names it.

use minesweeper_core::replay::Performance;

use super::{Phrase, msg};

/// A message, which has its explanation under the same name and `-detail`, and a figure.
pub(crate) type Measure = (&'static str, Phrase);

pub(crate) fn figure(value: Option<f64>, decimals: usize) -> Phrase {
    value.map_or(Phrase::verbatim("–"), |value| Phrase::decimal(value, decimals))
}

/// The measures that follow from the mines as well as the clicks, from the most watched.
pub(crate) fn of_play(game: &Performance) -> [Measure; 7] {
    let estimate = game.estimated_time().map(|time| f64::from(time.0) / 1000.0);
    [
        ("measure-estimate", figure(estimate, 2)),
        ("efficiency", game.ioe().map_or(Phrase::verbatim("–"), |share| Phrase::percent(share, 1))),
        ("measure-correctness", figure(game.correctness(), 3)),
        ("measure-throughput", figure(game.throughput(), 3)),
        ("measure-effective-clicks", Phrase::count(game.effective_clicks)),
        ("measure-rqp", figure(game.rqp(), 2)),
        ("measure-stnb", figure(game.stnb(), 2)),
    ]
}

pub(crate) fn path(game: &Performance) -> Measure {
    ("measure-path", figure(game.path, 0))
}

pub(crate) fn no_flags(game: &Performance) -> Measure {
    ("measure-no-flags", msg!(if game.no_flags { "yes" } else { "no" }))
}
