//! Which ideas cost a player most: in one game, and over their recent ones.

use std::collections::BTreeMap;

use super::Concept;

/// A family that did less harm than this, which is one mistake in a decided game, is no habit.
const LEAST_HARM: f64 = 0.03;
/// A trend needs this many games in each half of the recent ones.
const FEWEST_GAMES_A_HALF: usize = 3;
/// A cost that changes by less than this share is steady.
const LEAST_CHANGE: f64 = 0.25;

/// A move that cost something, and the idea that explains it.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub index: usize,
    pub concept: Concept,
    pub discs: f64,
    pub harm: f64,
}

/// Adds up the costs of each key, and puts the costliest first.
fn totals<K: Ord>(costs: impl Iterator<Item = (K, f64)>) -> Vec<(K, f64)> {
    let mut totals = BTreeMap::new();
    costs.for_each(|(key, cost)| *totals.entry(key).or_insert(0.0) += cost);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by(|one, other| other.1.total_cmp(&one.1));
    totals
}

/// The discs that each idea cost, the costliest first.
pub fn by_idea(slips: &[Slip]) -> Vec<(Concept, f64)> {
    totals(slips.iter().map(|slip| (slip.concept, slip.discs)))
}

/// The worst case of the habit that did most harm. Small slips of one family add up, so that a habit
/// can outweigh the one blunder that it led to.
pub fn lesson(slips: &[Slip]) -> Option<Slip> {
    // An idea with no family counts as a family of its own.
    let family_of =
        |it: &Slip| it.concept.idea().family.map(|(family, _)| family).ok_or(it.concept);
    let family = totals(slips.iter().map(|it| (family_of(it), it.harm)))
        .first()
        .filter(|it| it.1 >= LEAST_HARM)?
        .0;
    let kin = slips.iter().filter(|it| family_of(it) == family);
    let concept = totals(kin.map(|it| (it.concept, it.harm))).first()?.0;
    let cases = slips.iter().filter(|it| it.concept == concept);
    cases.max_by(|one, other| one.harm.total_cmp(&other.harm)).copied()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Improving,
    Steady,
    Worsening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IdeaCost {
    pub concept: Concept,
    pub discs_a_game: f64,
    /// Compares the later half of the games with the earlier. `None` while there are too few.
    pub trend: Option<Trend>,
}

impl IdeaCost {
    /// Takes each game's costs, the newest game first, and gives the costliest idea first.
    pub fn over(games: &[Vec<(Concept, f64)>]) -> Vec<Self> {
        let (later, earlier) = games.split_at(games.len() / 2);
        let cost = |(concept, total): (Concept, f64)| {
            let mean = |games: &[Vec<(Concept, f64)>]| {
                let costs = games.iter().flatten().filter(|it| it.0 == concept);
                costs.map(|it| it.1).sum::<f64>() / games.len() as f64
            };
            let trend =
                (later.len() >= FEWEST_GAMES_A_HALF).then(|| match (mean(earlier), mean(later)) {
                    (then, now) if now < then * (1.0 - LEAST_CHANGE) => Trend::Improving,
                    (then, now) if then < now * (1.0 - LEAST_CHANGE) => Trend::Worsening,
                    _ => Trend::Steady,
                });
            Self { concept, discs_a_game: total / games.len() as f64, trend }
        };
        totals(games.iter().flatten().copied()).into_iter().map(cost).collect()
    }
}
