//! The screenshot reader, on boards that are drawn here. `scripts/bench screenshots` has real ones.

mod cuts;
mod doubts;
mod drawing;
mod reading;
mod refusals;
