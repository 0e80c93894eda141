//! Games coming in from records, and going out to them.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use sha2::{Digest, Sha256};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::spawn_blocking,
};

use super::{Error, Result, heap::on_one_heap, history::History, uploads::Uploads};
use crate::{
    notation::{self, Format, MAX_BYTES, MAX_GAMES, Record},
    play::{GameId, PlayerId, Search, Table},
    store::{Listing, Store},
};

/// Games are read and saved this many at a time, so that turns are saved in between.
const BATCH: u8 = u8::MAX;

/// Files that are read together, such as WTHOR's games and its names.
pub type Files = Arc<[Vec<u8>]>;

/// The games of a record, and the turn at the one worker that large records share. Two would not
/// fit in a small host's memory, and two imports could each miss the other's games.
pub struct Reading {
    pub records: Vec<Record>,
    slot: OwnedSemaphorePermit,
}

impl Reading {
    /// Turns the games into an answer, which for a large record is too slow for an async thread.
    pub async fn digest<T: Send + 'static>(
        self,
        digest: impl FnOnce(Vec<Record>) -> T + Send + 'static,
    ) -> Result<T> {
        let Self { records, slot } = self;
        spawn_blocking(move || (digest(records), slot).0).await.map_err(Error::internal)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Games that the player already had, or that came twice.
    pub known: usize,
    /// Where the last of the games is, whether it was added or known.
    pub last: Option<GameId>,
}

/// As many games as one import can take back.
pub struct Export {
    pub text: String,
    /// Where the next part starts, if this one is full.
    pub older: Option<GameId>,
}

/// Games are the same if they would be written the same, whether or not both say what was given.
fn fingerprint(record: &Record) -> [u8; 32] {
    Sha256::digest(Format::Pgn.write(&Record { given: 0, ..record.clone() })).into()
}

#[derive(Clone)]
pub struct Records {
    store: Store,
    worker: Arc<Semaphore>,
    pub(super) uploads: Arc<Uploads>,
}

impl Records {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone(), worker: Arc::new(Semaphore::new(1)), uploads: Arc::default() }
    }

    async fn slot(&self) -> Result<OwnedSemaphorePermit> {
        Arc::clone(&self.worker).acquire_owned().await.map_err(Error::internal)
    }

    pub async fn read_records(&self, files: Files) -> Result<Reading> {
        let slot = self.slot().await?;
        let read =
            move || notation::read_files(&files.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let read = spawn_blocking(move || Ok(Reading { records: on_one_heap(read)??, slot }));
        read.await.map_err(Error::internal)?
    }

    /// For games that were read earlier.
    pub async fn hold_records(&self, records: Vec<Record>) -> Result<Reading> {
        Ok(Reading { records, slot: self.slot().await? })
    }

    /// Adds the games that the player does not have yet. It goes on to the end even if the caller
    /// leaves, and if it fails part way, sending the same games again adds the rest.
    pub async fn import(&self, player: PlayerId, reading: Reading) -> Result<Imported> {
        let service = self.clone();
        let import = async move { service.add_unknown(player, reading).await };
        tokio::spawn(import).await.map_err(Error::internal)?
    }

    async fn add_unknown(
        &self,
        player: PlayerId,
        Reading { records, slot: _held }: Reading,
    ) -> Result<Imported> {
        let transcripts = records.iter().map(|record| record.game.transcript()).collect();
        let mut known = HashMap::new();
        for id in self.store.games_with_moves(player, transcripts).await? {
            known.extend(
                self.store
                    .game(player, id)
                    .await?
                    .map(|game| (fingerprint(&game.record()), Some(id))),
            );
        }

        let (mut imported, mut records) = (Imported::default(), records.into_iter());
        while records.len() > 0 {
            let mut tables = Vec::new();
            for record in records.by_ref().take(BATCH.into()) {
                match known.entry(fingerprint(&record)) {
                    Entry::Occupied(twin) => {
                        (imported.known, imported.last) = (imported.known + 1, *twin.get())
                    }
                    Entry::Vacant(place) => {
                        place.insert(None);
                        tables.push(Table::imported(record));
                    }
                }
            }
            imported.added += tables.len();
            imported.last = self.store.import_games(player, &tables).await?.or(imported.last);
        }
        Ok(imported)
    }

    /// The latest of the player's games from before `before`, as PGN. They are written oldest first,
    /// so that importing them keeps their order.
    pub async fn export(&self, player: PlayerId, mut before: Option<GameId>) -> Result<Export> {
        let (mut games, mut bytes) = (Vec::new(), 0);
        let older = 'filling: loop {
            let page = History::new(&self.store)
                .page(player, Listing::Played, &Search::default(), before, BATCH)
                .await?;
            for game in &page.games {
                let written = Format::Pgn.write(&game.record());
                bytes += written.len();
                if games.len() == MAX_GAMES || bytes > MAX_BYTES {
                    break 'filling before;
                }
                games.push(written);
                before = Some(game.id);
            }
            if page.older.is_none() {
                break None;
            }
        };
        Ok(Export { text: games.into_iter().rev().collect(), older })
    }
}
