//! Measuring the ladder: each rung against the one below.

use std::fmt;

use indicatif::ProgressBar;

use super::{Contestant, matches::Tally, play_match};
use crate::{
    opponent::{LADDER, Level, Rung},
    rules::Game,
};

/// Expert has a ninth of its usual time, or its match would take hours. It is rated so too.
fn name(rung: Rung) -> String {
    match rung.level {
        Level::Expert => "expert:100".to_owned(),
        level => level.to_string(),
    }
}

pub struct Gap {
    rung: Rung,
    below: Rung,
    tally: Tally,
}

/// Plays each of `openings` with both colours, for every rung but the lowest.
pub fn climb(
    openings: &[Game],
    progress: &dyn Fn(String) -> ProgressBar,
) -> impl Iterator<Item = anyhow::Result<Gap>> {
    LADDER.array_windows().map(move |&[below, rung]| {
        let mut sides = [Contestant::named(&name(rung), 1)?, Contestant::named(&name(below), 2)?];
        let bar = progress(name(rung));
        let tally = play_match(&mut sides, openings, 0, 2 * openings.len(), &bar)?;
        bar.finish_and_clear();
        Ok(Gap { rung, below, tally })
    })
}

/// The result, then the gap in rating that it shows, beside the gap that the levels' files give.
impl fmt::Display for Gap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rung, below, tally } = self;
        // A clean sweep would show an infinite gap.
        let share = tally.points().clamp(0.01, 0.99);
        let measured = 400.0 * (share / (1.0 - share)).log10();
        let listed = rung.rating - below.rating;
        write!(
            formatter,
            "{}: {tally}; {measured:.0} above {}, listed as {listed}",
            name(*rung),
            name(*below)
        )
    }
}
