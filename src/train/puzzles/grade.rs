//! Giving a confirmed puzzle its themes and its rating.

use std::collections::{BTreeMap, BTreeSet};

use super::find::only_move;
use crate::{
    coach::{Concept, Judgement, Reason},
    engine::{Engine, Engines, Memory},
    opponent::{Opponent, Rung},
    practice::{Answer, Attempt, Goal, bank::Entry},
    rules::Square,
};

/// How often each rung tries each move of a puzzle.
const TRIES: u8 = 6;

/// The puzzle as the coach plays it. Where that differs from the solution, a deep search must
/// confirm each move afresh. It is cut short at a move that has a rival, and is `None` if that
/// leaves nothing.
pub fn graded(entry: &Entry, rungs: &[Rung]) -> Option<Entry> {
    let attempt = Attempt::solving(entry.puzzle(), &Engines::default());
    let goal = attempt.puzzle().goal;
    let is_confirmed = |answer: &&Answer| {
        let is_known = entry.solution.plies().starts_with(&attempt.game().plies()[..=answer.index]);
        let stands_out = || {
            only_move(answer.position.board(), &mut Engine::new(Memory::Medium))
                .is_some_and(|only| only.square == answer.ply.square)
        };
        right_moves(goal, answer).len() == 1 && (is_known || goal != Goal::Win && stands_out())
    };
    let confirmed = attempt.answers().iter().take_while(is_confirmed).count();
    let confirmed = &attempt.answers()[..confirmed];
    let solution = attempt.game().truncated(confirmed.last()?.index + 1);

    let asked = if goal == Goal::Win { attempt.answers() } else { confirmed };
    let trials: Vec<_> = asked.iter().map(|answer| Trial::of(goal, answer, rungs)).collect();
    let solves = |rung| trials.iter().map(|trial| trial.chance(rung)).product::<f64>();
    let rating = rating(rungs, (0..rungs.len()).map(solves).sum());
    Some(Entry { id: entry.id, solution, rating, themes: themes(confirmed, &trials[0]) })
}

fn right_moves(goal: Goal, answer: &Answer) -> Vec<Square> {
    let moves = answer.position.legal_moves().into_iter();
    moves.filter(|&square| goal.accepts(square, answer.position, &answer.assessment)).collect()
}

/// What each rung chooses at one move of a puzzle.
struct Trial {
    right: Vec<Square>,
    /// For each rung, its choice in each try.
    choices: Vec<Vec<Square>>,
}

impl Trial {
    fn of(goal: Goal, answer: &Answer, rungs: &[Rung]) -> Self {
        let tries = |rung: &Rung| {
            let players = (0..TRIES).map(|seed| Opponent::new(rung.level, seed.into()));
            players
                .filter_map(|it| it.choose(answer.position.board(), &Engines::default()))
                .collect()
        };
        Self { right: right_moves(goal, answer), choices: rungs.iter().map(tries).collect() }
    }

    fn chance(&self, rung: usize) -> f64 {
        let found = self.choices[rung].iter().filter(|square| self.right.contains(square));
        found.count() as f64 / f64::from(TRIES)
    }

    /// The wrong move that was chosen most often.
    fn temptation(&self) -> Option<Square> {
        let mut votes = BTreeMap::<Square, u32>::new();
        for &square in self.choices.iter().flatten().filter(|square| !self.right.contains(square)) {
            *votes.entry(square).or_default() += 1;
        }
        votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(square, _)| square)
    }
}

/// The rating at which Elo's formula expects as many of `rungs` to succeed as did.
fn rating(rungs: &[Rung], successes: f64) -> u16 {
    const HIGHEST: u16 = 3000;
    // If every rung succeeded, or none did, the rating would be infinite.
    let successes = successes.clamp(0.3, rungs.len() as f64 - 0.3);
    let expected = |rating: u16| -> f64 {
        let lead = |rung: &Rung| f64::from(rung.rating) - f64::from(rating);
        rungs.iter().map(|rung| 1.0 / (1.0 + 10_f64.powf(-lead(rung) / 400.0))).sum()
    };
    (100..HIGHEST).step_by(10).find(|&rating| expected(rating) <= successes).unwrap_or(HIGHEST)
}

/// The ideas that the coach gives for the right moves, and against the most tempting first move.
fn themes(answers: &[Answer], first: &Trial) -> Vec<Concept> {
    let Answer { position, assessment, .. } = &answers[0];
    let tempted =
        first.temptation().and_then(|square| Judgement::of(assessment, *position, square));
    let against = tempted.and_then(|judgement| Reason::against(*position, &judgement));
    let reasons = answers.iter().filter_map(Answer::reason).chain(against);
    reasons.map(|reason| reason.concept).collect::<BTreeSet<_>>().into_iter().collect()
}
