//! Measuring the coach: how much it explains, whether its ideas are real reasons, and how long it takes.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use crate::{
    coach::{Assessment, Concept, Hint, Judgement, Reason, Verdict, review::Review},
    engine::Engines,
    opponent::{LADDER, Level, Opponent},
    rules::{ByColor, Color, Game, Position},
};

/// The mistakes for which an idea holds, and those for which it holds with the two moves swapped.
#[derive(Clone, Copy, Default)]
struct SwapTest {
    holds: usize,
    swapped: usize,
}

#[derive(Default)]
struct Counts {
    /// The mistakes for which the idea was the reason given.
    given: usize,
    as_reason: SwapTest,
    /// Without asking whether what the idea is about goes on to matter.
    bare: SwapTest,
}

#[derive(Default)]
struct Share {
    explained: usize,
    all: usize,
}

impl Share {
    fn add(&mut self, is_explained: bool) {
        self.explained += usize::from(is_explained);
        self.all += 1;
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.all.max(1) as f64
    }
}

#[derive(Default)]
pub struct Reach {
    mistakes: Share,
    moments: Share,
    /// Only where some move is wrong, since no other hint needs a reason.
    hints: Share,
    ideas: BTreeMap<Concept, Counts>,
    hint_times: Vec<Duration>,
    review_times: Vec<Duration>,
}

impl Reach {
    pub fn add_game(&mut self, game: &Game) {
        let (mut assessments, mut review_time) = (Vec::new(), Duration::ZERO);
        for position in (0..game.len()).map(|index| game.position_at(index)) {
            let started = Instant::now();
            let assessment = Assessment::of(position.board(), &Engines::default());
            review_time += started.elapsed();
            self.add_hint(position, &assessment);
            self.hint_times.push(started.elapsed());
            assessments.push(assessment);
        }
        self.review_times.push(review_time);

        let review = Review::from_assessments(game, 0, &assessments);
        for (index, ply) in review.plies.iter().enumerate() {
            if ply.verdict() >= Verdict::Mistake {
                self.add_mistake(game.position_at(index), ply);
            }
        }
        for index in Color::BOTH.into_iter().flat_map(|side| review.moments_to_show(&[side])) {
            self.moments.add(review.reason(index).is_some());
        }
    }

    fn add_hint(&mut self, position: Position, assessment: &Assessment) {
        let Some(hint) = Hint::with_any_trap(position, assessment, &Engines::default()) else {
            return;
        };
        if assessment.wrong_moves(position).next().is_some() {
            self.hints.add(hint.reason.is_some());
        }
    }

    fn add_mistake(&mut self, position: Position, Judgement { played, best, .. }: &Judgement) {
        let [reasons, swapped] = [(played, best), (best, played)]
            .map(|(worse, better)| Reason::all_between(position, worse, better));
        self.mistakes.add(!reasons.is_empty());
        for &concept in Concept::ALL {
            let count = |all: &[Reason]| all.iter().filter(|it| it.concept == concept).count();
            let counts = self.ideas.entry(concept).or_default();
            counts.given += usize::from(reasons.first().is_some_and(|it| it.concept == concept));
            counts.as_reason.holds += count(&reasons);
            counts.as_reason.swapped += count(&swapped);
            counts.bare.holds += usize::from(concept.idea().tells_apart(position, played, best));
            counts.bare.swapped += usize::from(concept.idea().tells_apart(position, best, played));
        }
    }
}

impl fmt::Display for SwapTest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:>7}{:>9}", self.holds, self.swapped)
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "idea               given  holds  swapped   bare  swapped")?;
        for (concept, Counts { given, as_reason, bare }) in &self.ideas {
            let share = self.mistakes.percent(*given);
            writeln!(formatter, "{concept:<17}{share:>6.1}%{as_reason}{bare}")?;
        }
        for (name, share) in [
            ("mistakes and blunders", &self.mistakes),
            ("moments", &self.moments),
            ("hints", &self.hints),
        ] {
            let percent = share.percent(share.explained);
            writeln!(formatter, "{percent:.1}% of {} {name} have a reason", share.all)?;
        }
        for (name, times) in [("hint", &self.hint_times), ("review", &self.review_times)] {
            let mut times = times.clone();
            times.sort();
            if let Some((median, most)) = times.get(times.len() / 2).zip(times.last()) {
                writeln!(
                    formatter,
                    "A {name} takes {median:.2?} at the median, and {most:.2?} at most"
                )?;
            }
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
