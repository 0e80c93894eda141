//! A short round of practice, put together from what a player most needs.

use fastrand::Rng;

use super::{
    Error, Result,
    attempts::Attempts,
    drills::Drills,
    endgames::Endgames,
    mistakes::Mistakes,
    puzzles::{Puzzles, bank_puzzle},
    statistics::Statistics,
    visitor::Actor,
};
use crate::{
    notation::{parse_moves, position_text},
    play::{PlayerId, RoundId},
    practice::{
        ENDGAME_EMPTIES, Goal, Puzzle, Round, Status, Task, Tried, bank::Bank, insights::Group,
    },
    rules::Game,
    store::Store,
};

/// The round's endgame has one more empty square for so many points of puzzle rating.
const RATING_A_SQUARE: i32 = 200;

pub struct Rounds {
    pub(super) store: Store,
    pub(super) statistics: Statistics,
    pub(super) attempts: Attempts,
    pub(super) mistakes: Mistakes,
    pub(super) puzzles: Puzzles,
    pub(super) drills: Drills,
    pub(super) endgames: Endgames,
}

impl Rounds {
    /// Due mistakes, puzzles on the costliest habit, due opening lines and an endgame, in that order.
    pub async fn begin(&self, Actor { player, now, .. }: Actor<'_>) -> Result<RoundId> {
        let due = self.store.due_puzzles(player, now, Round::MISTAKES).await?;
        let mut tasks: Vec<_> = due.into_iter().map(Task::Mistake).collect();

        let (games, progress) =
            (self.statistics.own_games(player).await?, self.puzzles.progress(Some(player)).await?);
        let habits = Group(games.iter().collect()).ideas().into_iter().map(|cost| cost.concept);
        let theme = habits.into_iter().find(|&it| {
            Bank::embedded().themes().any(|theme| theme == it)
                && progress.next(Some(it), now).is_some()
        });
        let mut rated = Vec::new();
        for _ in 0..Round::RATED_PUZZLES {
            rated.extend(progress.next_but(&rated, theme, now).map(|entry| entry.id));
        }
        tasks.extend(rated.into_iter().map(Task::Rated));

        let drills = self.drills.all(Some(player)).await?;
        let lines = drills.iter().flat_map(|it| {
            let lines = it.drill.due_lines(now, &mut Rng::new());
            lines.into_iter().map(|line| Task::Opening(it.study, line.transcript()))
        });
        tasks.extend(lines.take(Round::OPENING_LINES));

        let rating_before = progress.history.rating().rounded();
        let empties = u8::try_from(2 + rating_before / RATING_A_SQUARE).unwrap_or_default();
        let empties = empties.clamp(*ENDGAME_EMPTIES.start(), *ENDGAME_EMPTIES.end());
        tasks.push(Task::Endgame(position_text(
            self.endgames.find(Some(player), empties, None).await?,
        )));

        let tasks = tasks.into_iter().map(|task| (task, None)).collect();
        Ok(self.store.begin_round(player, &Round { tasks, theme, rating_before }).await?)
    }

    /// Only a player's latest round is kept.
    pub async fn get(&self, player: PlayerId, id: RoundId) -> Result<Round> {
        self.store.round(player, id).await?.ok_or(Error::NotFound)
    }

    /// Answers the task at `step` as its own page would, and notes how it went. Returns whether that
    /// moved the player's rating.
    pub async fn answer(
        &self,
        actor: Actor<'_>,
        id: RoundId,
        step: usize,
        tried: &Tried,
    ) -> Result<bool> {
        let (round, mut is_rated) = (self.get(actor.player, id).await?, false);
        let credit = match &round.tasks.get(step).ok_or(Error::NotFound)?.0 {
            &Task::Mistake(puzzle) => {
                self.mistakes.answer(actor.player, puzzle, tried, actor.now).await?
            }
            &Task::Rated(puzzle) => {
                let (attempt, has_moved) =
                    self.puzzles.answer(actor, bank_puzzle(puzzle)?, tried).await?;
                is_rated = has_moved;
                attempt.credit()
            }
            Task::Opening(study, moves) => {
                let start = self.drills.get(actor.player, *study).await?.drill.repertoire.start();
                let line =
                    Game::starting_at(start).after_transcript(moves).map_err(Error::internal)?;
                self.drills.answer(actor, *study, &line, tried).await?
            }
            Task::Endgame(start) => {
                let puzzle =
                    Puzzle { start: parse_moves(Some(start), "")?.start(), goal: Goal::Win };
                self.attempts.mark_legal(puzzle, tried).await?.credit()
            }
        };
        if credit != Status::Open {
            self.store.end_task(id, step, credit == Status::Solved).await?;
        }
        Ok(is_rated)
    }
}
