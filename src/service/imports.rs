//! Adding a record's games to a player's history, each at most once.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Error, Result,
    claims::Claims,
    records::{BATCH, Records},
    reviews::Reviews,
    visitor::Actor,
};
use crate::{
    notation::RecordList,
    play::{
        GameId, Identity, ImportId, KnownGames, Name, PlayerId, Sighting, Table, Time, side_called,
    },
    rules::ByColor,
    store::Store,
};

/// Looking for games that a player has takes a pass over their history, so many share each pass.
const GAMES_PER_LOOKUP: usize = 2000;

#[derive(Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Games that were left out because the player already had them.
    pub known: usize,
    /// Games that were left out because they came earlier in the same record.
    pub repeated: usize,
    /// Games, added or known, that have become the player's own.
    pub claimed: usize,
    /// `None` if no game was added.
    pub id: Option<ImportId>,
    /// The last of the games, whether it was added or known.
    pub last: Option<GameId>,
    /// Why the import stopped part way, if it did. The games that were added stay.
    pub failure: Option<Error>,
}

#[derive(Clone)]
pub struct Imports {
    store: Store,
    records: Records,
    claims: Claims,
    reviews: Reviews,
}

/// One import, as it goes on.
struct Job {
    imports: Imports,
    player: PlayerId,
    list: Arc<RecordList>,
    own_names: Vec<Name>,
    now: Time,
    known: KnownGames,
    imported: Imported,
}

impl Imports {
    pub(super) fn new(
        store: &Store,
        records: &Records,
        claims: &Claims,
        reviews: &Reviews,
    ) -> Self {
        Self {
            store: store.clone(),
            records: records.clone(),
            claims: claims.clone(),
            reviews: reviews.clone(),
        }
    }

    /// Adds the games at the `chosen` indexes, claims those in which one of `own_names` plays, and
    /// remembers the names. It goes on to the end even if the caller leaves. A failure is an error
    /// only if no game was added.
    pub async fn import(
        &self,
        Actor { player, now, .. }: Actor<'_>,
        list: Arc<RecordList>,
        chosen: Vec<usize>,
        own_names: Vec<Name>,
    ) -> Result<Imported> {
        let permit = self.records.incoming.permit().await?;
        let (known, imported) = Default::default();
        let mut job = Job { imports: self.clone(), player, list, own_names, now, known, imported };
        let import = async move {
            let _permit = permit;
            match job.run(&chosen).await {
                Err(error) if job.imported.added == 0 => Err(error),
                outcome => Ok(Imported { failure: outcome.err(), ..job.imported }),
            }
        };
        tokio::spawn(import).await.map_err(Error::internal)?
    }
}

impl Job {
    async fn run(&mut self, chosen: &[usize]) -> Result<()> {
        let (store, mut with_same_moves) = (self.imports.store.clone(), BTreeSet::new());
        for indexes in chosen.chunks(GAMES_PER_LOOKUP) {
            let transcripts = indexes.iter().map(|&index| self.list.transcript(index)).collect();
            with_same_moves.extend(store.games_with_moves(self.player, transcripts).await?);
        }
        for ids in Vec::from_iter(with_same_moves).chunks(BATCH) {
            for game in store.games_among(self.player, ids).await? {
                self.known.add(Identity::of_saved(&game.table, game.created_at), Some(game.id));
            }
        }
        for batch in chosen.chunks(BATCH) {
            self.add(batch).await?;
            // A batch of known games does not wait for the database, and must still let others run.
            tokio::task::yield_now().await;
        }
        for name in self.own_names.iter().filter(|_| self.imported.claimed > 0) {
            store.remember_name(self.player, name).await?;
        }
        Ok(())
    }

    async fn add(&mut self, batch: &[usize]) -> Result<()> {
        let (store, imported) = (&self.imports.store, &mut self.imported);
        let (mut tables, mut own_seats, mut claims) = (Vec::new(), Vec::new(), Vec::new());
        for record in batch.iter().map(|&index| self.list.get(index)) {
            let names = ByColor { black: record.black.as_deref(), white: record.white.as_deref() };
            let own_seat = side_called(&self.own_names, names);
            match self.known.meet(Identity::of(&record)) {
                Sighting::Repeat if !self.list.is_archive() => imported.repeated += 1,
                Sighting::Saved { id, says_more } => {
                    if says_more && record.given > 0 {
                        let saved = store.games_among(self.player, &[id]).await?;
                        if saved.iter().any(|it| it.table.can_be_marked_xot()) {
                            store.set_given_moves(id, record.given).await?;
                            self.imports.reviews.wake();
                        }
                    }
                    if says_more {
                        store.complete_game(id, &Table::imported(record)).await?;
                    }
                    (imported.known, imported.last) = (imported.known + 1, Some(id));
                    claims.push((id, own_seat));
                }
                Sighting::New | Sighting::Repeat => {
                    tables.push(Table::imported(record));
                    own_seats.push(own_seat);
                }
            }
        }
        let ids = store.import_games(self.player, &tables, &mut imported.id, self.now).await?;
        (imported.added, imported.last) =
            (imported.added + ids.len(), ids.last().copied().or(imported.last));
        claims.extend(ids.into_iter().zip(own_seats));
        claims.retain(|(_, seat)| seat.is_some());
        imported.claimed += self.imports.claims.set(self.player, &claims).await?;
        Ok(())
    }
}
