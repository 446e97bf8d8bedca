//! How the wins have changed from the first to the last, and how their times are spread.

use bevy::math::{Vec2, vec2};
use minesweeper_core::history::PastGame;

use super::chart::Chart;
use super::{bars, points};
use crate::screens::parts::figures;
use crate::text::{Phrase, msg};

const MOST_BINS: usize = 16;

/// The charts of a board's wins. There are none until there are two wins to compare.
pub(super) fn charts(wins: &[PastGame]) -> Vec<Chart> {
    let [first, .., last] = wins else { return Vec::new() };
    let times = Vec::from_iter(wins.iter().map(|win| f64::from(win.time.0) / 1000.0));
    let speeds = Vec::from_iter(wins.iter().map(|win| win.speed().unwrap_or(0.0)));
    let three_bvs = Vec::from_iter(wins.iter().map(|win| f64::from(win.measures.three_bv)));
    let dates = [first, last].map(|win| figures::local_date(win.played_at()));
    vec![
        trend("chart-time", &times, seconds, &dates),
        trend("chart-speed", &speeds, |speed| figures::speed(Some(speed)), &dates),
        against_three_bv(&times, &three_bvs),
        spread(&times),
    ]
}

/// The values that an axis runs between.
#[derive(Clone, Copy)]
struct Span {
    least: f64,
    most: f64,
}

impl Span {
    /// Leaves out the highest twentieth, or one game left running would flatten the rest.
    fn of(values: &[f64]) -> Self {
        let sorted = sorted(values);
        Self { least: sorted[0], most: sorted[sorted.len() - 1 - sorted.len() / 20] }
    }

    /// Where a value lies, from 0 to 1.
    fn place(self, value: f64) -> f32 {
        let share = (value - self.least) / (self.most - self.least);
        if share.is_nan() { 0.5 } else { share.clamp(0.0, 1.0) as f32 }
    }
}

fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
}

/// Each win as a point, and their moving average: of five wins, or a twentieth of many.
fn trend(title: &'static str, values: &[f64], write: fn(f64) -> Phrase, dates: &[Phrase]) -> Chart {
    let span = Span::of(values);
    let window = (values.len() / 20).clamp(5, 100).min(values.len());
    let average_up_to = |end: usize| {
        let latest = &values[end.saturating_sub(window)..end];
        latest.iter().sum::<f64>() / latest.len() as f64
    };
    let averages = Vec::from_iter((1..=values.len()).map(|end| span.place(average_up_to(end))));
    let point = |(nth, &value)| vec2(nth as f32 / (values.len() - 1) as f32, span.place(value));
    let points: Vec<Vec2> = values.iter().enumerate().map(point).collect();
    Chart {
        title: msg!(title),
        remark: msg!("chart-average", wins = window, value = write(average_up_to(values.len()))),
        plot: points::plot(&points).with_all(points::line(&averages)),
        up: [span.most, span.least].map(write),
        across: dates.to_vec(),
    }
}

fn against_three_bv(times: &[f64], three_bvs: &[f64]) -> Chart {
    let up = Span::of(times);
    let across =
        Span { most: three_bvs.iter().copied().fold(0.0, f64::max), ..Span::of(three_bvs) };
    let point = |(&three_bv, &time)| vec2(across.place(three_bv), up.place(time));
    Chart {
        title: msg!("chart-against-three-bv"),
        remark: msg!("chart-latest-win", value = seconds(times[times.len() - 1])),
        plot: points::plot(&Vec::from_iter(three_bvs.iter().zip(times).map(point))),
        up: [up.most, up.least].map(seconds),
        across: [across.least, across.most].map(Phrase::exact).into(),
    }
}

fn seconds(seconds: f64) -> Phrase {
    let decimals = usize::from(seconds < 1000.0);
    Phrase::decimal(seconds, decimals)
}

fn spread(times: &[f64]) -> Chart {
    let span = Span::of(times);
    let times = sorted(times);
    let bins = times.len().clamp(4, MOST_BINS);
    let median = times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]);
    let bin = |time: f64| ((span.place(time) * bins as f32) as usize).min(bins - 1);
    let mut counts = vec![0; bins];
    times.iter().for_each(|&time| counts[bin(time)] += 1);
    let marks = [span.least, span.least.midpoint(span.most), span.most];
    Chart {
        title: msg!("chart-spread"),
        remark: msg!("chart-median", value = seconds(median)),
        plot: bars::plot(&counts, bin(median)),
        up: [counts.iter().copied().fold(0, u32::max), 0].map(Phrase::exact),
        across: marks.map(|time| msg!("seconds", number = seconds(time))).into(),
    }
}
