//! Measuring the coach: how many mistakes it can name, and whether its ideas are real reasons.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use crate::{
    coach::{Concept, Judgement, Reason, Verdict, review::Review},
    engine::Engines,
    opponent::{LADDER, Level, Opponent},
    rules::{ByColor, Game, Position},
};

#[derive(Clone, Copy, Default)]
struct Counts {
    /// The mistakes for which the idea was the reason given.
    given: usize,
    holds: usize,
    /// The mistakes for which the idea holds with the two moves swapped.
    holds_swapped: usize,
}

#[derive(Default)]
pub struct Reach {
    mistakes: usize,
    ideas: BTreeMap<Concept, Counts>,
    review_times: Vec<Duration>,
}

impl Reach {
    pub fn add_game(&mut self, game: &Game) {
        let started = Instant::now();
        let review = Review::of(game, 0, &Engines::default());
        self.review_times.push(started.elapsed());
        for (index, ply) in review.plies.iter().enumerate() {
            self.add(game.position_at(index), ply);
        }
    }

    pub fn add(&mut self, position: Position, ply: &Judgement) {
        if ply.verdict() < Verdict::Mistake {
            return;
        }
        self.mistakes += 1;
        for (rank, reason) in
            Reason::all_between(position, &ply.played, &ply.best).iter().enumerate()
        {
            let counts = self.ideas.entry(reason.concept).or_default();
            counts.holds += 1;
            counts.given += usize::from(rank == 0);
        }
        for reason in Reason::all_between(position, &ply.best, &ply.played) {
            self.ideas.entry(reason.concept).or_default().holds_swapped += 1;
        }
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |count: usize| 100.0 * count as f64 / self.mistakes.max(1) as f64;
        writeln!(
            formatter,
            "{:<17}{:>7}{:>7}{:>9}{:>7}",
            "idea", "given", "holds", "swapped", "ratio"
        )?;
        for (concept, &Counts { given, holds, holds_swapped }) in &self.ideas {
            let (share, ratio) = (percent(given), holds as f64 / holds_swapped as f64);
            writeln!(
                formatter,
                "{concept:<17}{share:>6.1}%{holds:>7}{holds_swapped:>9}{ratio:>7.1}"
            )?;
        }
        let named = percent(self.ideas.values().map(|counts| counts.given).sum());
        writeln!(
            formatter,
            "{named:.1}% of {} mistakes and blunders have a named idea",
            self.mistakes
        )?;
        let mut times = self.review_times.clone();
        times.sort();
        if let Some((median, longest)) = times.get(times.len() / 2).zip(times.last()) {
            writeln!(
                formatter,
                "{} reviews took {median:.2?} at the median, and {longest:.2?} at most",
                times.len()
            )?;
        }
        Ok(())
    }
}

/// A game between two of the ladder's levels, from the weakest up to `strongest`.
pub fn game_between_levels(seed: u64, strongest: Level) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let top = LADDER.iter().position(|rung| rung.level == strongest).unwrap_or_default();
    let sides = ByColor::from_fn(|_| Opponent::new(LADDER[rng.usize(..=top)].level, rng.u64(..)));
    let mut game = Game::default();
    while let Some(side) = game.position().turn()
        && let Some(square) = sides[side].choose(game.position().board(), &Engines::default())
        && game.play(square).is_ok()
    {}
    game
}
