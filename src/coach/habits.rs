//! Which ideas have cost a player most over their recent games.

use std::collections::BTreeMap;

use super::Concept;

/// A trend needs this many games in each half of the recent ones.
const FEWEST_GAMES_A_HALF: usize = 3;
/// A cost that changes by less than this share is steady.
const LEAST_CHANGE: f64 = 0.25;

/// Adds up the costs of each idea, and puts the costliest first.
pub fn totals_by_idea(costs: impl Iterator<Item = (Concept, f64)>) -> Vec<(Concept, f64)> {
    let mut totals = BTreeMap::new();
    costs.for_each(|(key, cost)| *totals.entry(key).or_insert(0.0) += cost);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by(|one, other| other.1.total_cmp(&one.1));
    totals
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
        totals_by_idea(games.iter().flatten().copied()).into_iter().map(cost).collect()
    }
}
