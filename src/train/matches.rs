//! A match, and what can be concluded from it.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;

use super::contestant::Contestant;
use crate::rules::{Color, Game};

/// Results from the first contestant's side.
#[derive(Default)]
pub struct Tally {
    /// The lead in discs at the end of each game.
    leads: Vec<i32>,
    thinking: [Duration; 2],
    moves: [u32; 2],
}

impl Tally {
    /// The share of the points, from 0 to 1. A draw is half a point.
    pub fn points(&self) -> f64 {
        let halves: i32 = self.leads.iter().map(|lead| lead.signum() + 1).sum();
        f64::from(halves) / 2.0 / self.leads.len() as f64
    }

    /// Wilson's 95% interval, which stays sensible near 0 and 1.
    fn interval(&self) -> (f64, f64) {
        let (share, games) = (self.points(), self.leads.len() as f64);
        let spread = 1.96_f64.powi(2) / games;
        let radius = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
        let centre = share + spread / 2.0;
        ((centre - radius) / (1.0 + spread), (centre + radius) / (1.0 + spread))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |sign| self.leads.iter().filter(|lead| lead.signum() == sign).count();
        let (low, high) = self.interval();
        let [first, second] = [0, 1]
            .map(|side| self.thinking[side].as_secs_f64() * 1e3 / f64::from(self.moves[side]));
        write!(
            formatter,
            "{:.1}% of the points (95%: {:.1} to {:.1}); ",
            100.0 * self.points(),
            100.0 * low,
            100.0 * high
        )?;
        write!(formatter, "won {}, drew {}, lost {}; ", count(1), count(0), count(-1))?;
        write!(formatter, "{first:.1} ms a move against {second:.1}")
    }
}

/// Plays each opening twice, once with each colour. The first `warm_up` games are not counted.
pub fn play_match(
    sides: &mut [Contestant; 2],
    openings: &[Game],
    warm_up: usize,
    games: usize,
    bar: &ProgressBar,
) -> anyhow::Result<Tally> {
    ensure!(!openings.is_empty() && games > 0, "a match needs an opening and a game");
    let mut tally = Tally::default();
    let pairings =
        openings.iter().cycle().flat_map(|opening| Color::BOTH.map(|color| (opening, color)));
    bar.set_length((warm_up + games) as u64);
    for (number, (opening, first_color)) in pairings.take(warm_up + games).enumerate() {
        if number == warm_up {
            tally = Tally::default();
        }
        sides.iter_mut().try_for_each(Contestant::new_game)?;
        let mut game = opening.clone();
        while let Some(turn) = game.position().turn() {
            let (side, started) = (usize::from(turn != first_color), Instant::now());
            let played = sides[side].choose(&game).and_then(|square| Ok(game.play(square)?));
            played.with_context(|| format!("game {}, after {}", number + 1, game.transcript()))?;
            tally.thinking[side] += started.elapsed();
            tally.moves[side] += 1;
        }
        let lead = game.position().board_for(first_color).final_score();
        sides[0].game_over(lead);
        sides[1].game_over(-lead);
        tally.leads.push(lead);
        bar.inc(1);
    }
    Ok(tally)
}
