//! Questions about positions. Asking stores nothing.

mod findings;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use self::findings::Findings;
use super::{Error, Result, Service, play::Seen, visitor::Visitor};
use crate::{
    coach::{
        openings::{LONGEST_NAMED, moves_to_reach},
        review::Review,
    },
    engine::{Analysis, Engines, Limits, Memory},
    play::{Help, PlayerId, Tally},
    rules::{Position, Symmetry},
    store::SavedGame,
};

/// The longest that anyone waits for a deeper look, counting their wait for a worker.
pub const DEEPER_TIME: Duration = Duration::from_secs(10);
/// With less time left than this, it is not worth beginning.
const LEAST_DEEPER_TIME: Duration = Duration::from_secs(1);
/// The nodes before a deeper look first reports. Each later report takes twice as many.
const FIRST_REPORT_NODES: u64 = 500_000;
/// How many of a player's latest games are searched for a position.
const GAMES_SEARCHED: u32 = 500;

/// Stops to report only between the engine's rounds, which its memory then replays at little cost.
fn deepen(position: Position, deadline: Instant, engines: &Engines, findings: &Findings) {
    let (mut engine, mut nodes) =
        (engines.parallel(Memory::for_time(DEEPER_TIME)), FIRST_REPORT_NODES);
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        let limits = Limits { enough_nodes: Some(nodes), ..Limits::time(left) };
        let found = engine.analyse(position.board(), &limits);
        let is_solved = found.moves.iter().all(|it| it.score.is_exact());
        findings.add(position, found);
        if is_solved || engines.are_stopped() {
            break;
        }
        nodes = nodes.saturating_mul(2);
    }
}

impl Service {
    pub async fn analyse(&self, position: Position, time: Duration) -> Result<Analysis> {
        let analyse = move |engines: &Engines| {
            engines.parallel(Memory::for_time(time)).analyse(position.board(), &Limits::time(time))
        };
        self.lanes.analysis.run(analyse).await
    }

    /// Searches until the position is solved, the time is up or the caller leaves.
    /// [`Self::deeper_look`] tells what has been found, meanwhile and afterwards.
    pub async fn look_deeper(&self, position: Position) -> Result<()> {
        let deadline = Instant::now() + DEEPER_TIME;
        let turn =
            tokio::time::timeout(DEEPER_TIME - LEAST_DEEPER_TIME, self.lanes.analysis.enter());
        let slot = turn.await.map_err(|_| Error::Busy)??;
        let findings = Arc::clone(&self.findings);
        slot.run(move |engines| deepen(position, deadline, engines, &findings)).await
    }

    pub fn deeper_look(&self, position: Position) -> Option<Analysis> {
        self.findings.about(position)
    }

    /// The game's review, if it has been made.
    pub async fn kept_review(&self, game: &SavedGame) -> Result<Option<Review>> {
        Ok(self.store.review(game).await?)
    }

    /// Counts analysing a game that is still in play as help for the seat to move.
    pub async fn take_analysis_as_help(&self, visitor: &Visitor, seen: Seen) -> Result<()> {
        let mut game = self.changeable_game(visitor.acting_as(visitor.owner()?), seen).await?;
        game.table.receive(Help::Advice);
        Ok(self.store.save_advice(&game).await?)
    }

    /// For each of `positions`, how the player's games that passed through it ended, however they
    /// were turned and in whatever order their moves came. Only the opening is searched.
    pub async fn results_through(
        &self,
        player: Option<PlayerId>,
        positions: &[Position],
    ) -> Result<Vec<Tally>> {
        let depth = |position| moves_to_reach(position).filter(|&moves| moves <= LONGEST_NAMED);
        let deepest = positions.iter().filter_map(|&position| depth(position)).max();
        let beginnings = match player.zip(deepest) {
            Some((player, moves)) => self.store.beginnings(player, moves, GAMES_SEARCHED).await?,
            None => Vec::new(),
        };
        let tally = |&position: &Position| {
            let (mut tally, images) = (Tally::default(), Symmetry::images(position.board()));
            for (game, standing, games) in &beginnings {
                if depth(position).is_some_and(|it| images.contains(&game.position_at(it).board()))
                {
                    tally.add(Some(*standing), false, *games, 0);
                }
            }
            tally
        };
        Ok(positions.iter().map(tally).collect())
    }
}
