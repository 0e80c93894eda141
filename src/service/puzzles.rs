//! The puzzles of the bank, and the rating that they give a player.

use super::{Error, Result, attempts::Attempts, visitor::Actor};
use crate::{
    coach::Concept,
    play::{PlayerId, Time},
    practice::{
        Attempt, PuzzleHistory, Status, Tried,
        bank::{Bank, BankId, Entry},
    },
    rules::{Game, Square},
    store::Store,
};

/// Where a player stands with the bank. Someone who is not yet a player has done nothing.
pub struct PuzzleProgress {
    player: Option<PlayerId>,
    pub history: PuzzleHistory,
}

impl PuzzleProgress {
    /// `None` once every puzzle on the theme has been tried.
    pub fn next(&self, theme: Option<Concept>, now: Time) -> Option<&'static Entry> {
        self.next_but(&[], theme, now)
    }

    pub(super) fn next_but(
        &self,
        taken: &[BankId],
        theme: Option<Concept>,
        now: Time,
    ) -> Option<&'static Entry> {
        let daily = puzzle_of_the_day(now).map(|entry| entry.id);
        let others =
            Bank::embedded().on(theme).filter(|it| Some(it.id) != daily && !taken.contains(&it.id));
        self.history.next(others, self.player.map_or(0, |player| player.0.cast_unsigned()))
    }
}

/// The puzzle changes at midnight in the server's time zone.
pub fn puzzle_of_the_day(now: Time) -> Option<&'static Entry> {
    Bank::embedded().of_the_day(now.date())
}

pub fn bank_puzzle(id: BankId) -> Result<&'static Entry> {
    Bank::embedded().get(id).ok_or(Error::NoSuchPuzzle)
}

#[derive(Clone)]
pub struct Puzzles {
    store: Store,
    attempts: Attempts,
}

impl Puzzles {
    pub(super) fn new(store: &Store, attempts: &Attempts) -> Self {
        Self { store: store.clone(), attempts: attempts.clone() }
    }

    pub async fn progress(&self, player: Option<PlayerId>) -> Result<PuzzleProgress> {
        let history = match player {
            Some(player) => self.store.puzzle_history(player).await?,
            None => PuzzleHistory::default(),
        };
        Ok(PuzzleProgress { player, history })
    }

    /// The first attempt to end moves the rating, and no later one does. Also says whether this
    /// one did.
    pub async fn answer(
        &self,
        actor: Actor<'_>,
        entry: &Entry,
        tried: &Tried,
    ) -> Result<(Attempt, bool)> {
        let attempt = self.attempts.mark_legal(entry.puzzle(), tried).await?;
        let is_solved = attempt.credit() == Status::Solved;
        let is_rated = attempt.credit() != Status::Open
            && self.store.end_attempt(actor.player, entry, is_solved, actor.now).await?;
        Ok((attempt, is_rated))
    }

    /// The puzzle as far as [`Self::answer_next`] has taken it.
    pub async fn so_far(&self, player: PlayerId, entry: &Entry) -> Result<Game> {
        Ok(self.store.open_attempt(player, entry).await?)
    }

    /// As [`Self::answer`], for a caller that leaves its earlier moves to be remembered.
    pub async fn answer_next(
        &self,
        actor: Actor<'_>,
        entry: &Entry,
        answer: Square,
    ) -> Result<Attempt> {
        let player = actor.player;
        let so_far = self.so_far(player, entry).await?;
        if self.store.puzzle_history(player).await?.find(entry.id).is_some() {
            return Err(Error::PuzzleOver);
        }
        let tried = Tried { answer: Some(answer), ..Tried::after(&so_far) };
        let (attempt, _) = self.answer(actor, entry, &tried).await?;
        if attempt.status() == Status::Open {
            self.store.save_open_attempt(player, entry.id, attempt.game()).await?;
        }
        Ok(attempt)
    }
}
