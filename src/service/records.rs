//! Games coming in from records, and going out to them.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use sha2::{Digest, Sha256};

use super::{Error, Result, Service, lanes::Slot};
use crate::{
    notation::{self, Format, MAX_BYTES, MAX_GAMES, Record},
    play::{GameId, PlayerId, Table},
    store::{Listing, SavedGame},
};

/// Games are read and saved this many at a time, so that turns are saved in between.
const BATCH: u8 = u8::MAX;

/// Files that are read together, such as WTHOR's games and its names.
pub type Files = Arc<[Vec<u8>]>;

/// The games of a record, and the turn at the one worker that large records share. Two would not
/// fit in a small host's memory, and two imports could each miss the other's games.
pub struct Reading {
    pub records: Vec<Record>,
    slot: Slot,
}

impl Reading {
    /// Turns the games into an answer, which for a large record is too slow for an async thread.
    pub async fn digest<T: Send + 'static>(
        self,
        digest: impl FnOnce(Vec<Record>) -> T + Send + 'static,
    ) -> Result<T> {
        let Self { records, slot } = self;
        slot.run(move |_| digest(records)).await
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

/// Games are the same if they would be written the same.
fn fingerprint(record: &Record) -> [u8; 32] {
    Sha256::digest(Format::Pgn.write(record)).into()
}

impl Service {
    pub async fn read_records(&self, files: Files) -> Result<Reading> {
        let slot = self.lanes.records.enter().await?;
        let read =
            move |_: &_| notation::read_files(&files.iter().map(Vec::as_slice).collect::<Vec<_>>());
        Ok(Reading { records: slot.run(read).await??, slot })
    }

    /// For games that were read earlier.
    pub async fn hold_records(&self, records: Vec<Record>) -> Result<Reading> {
        Ok(Reading { records, slot: self.lanes.records.enter().await? })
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
        let mut known = HashMap::new();
        self.each_game(player, None, |game| {
            known.insert(fingerprint(&game.record()), Some(game.id));
            true
        })
        .await?;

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

    /// The player's games as PGN, newest first, starting after `before`.
    pub async fn export(&self, player: PlayerId, before: Option<GameId>) -> Result<Export> {
        let (mut text, mut games, mut last, mut is_full) = (String::new(), 0, None, false);
        self.each_game(player, before, |game| {
            let written = Format::Pgn.write(&game.record());
            is_full = games == MAX_GAMES || text.len() + written.len() > MAX_BYTES;
            if !is_full {
                text += &written;
                (games, last) = (games + 1, Some(game.id));
            }
            !is_full
        })
        .await?;
        Ok(Export { text, older: last.filter(|_| is_full) })
    }

    /// Shows `visit` each listed game, newest first, for as long as it returns true.
    async fn each_game(
        &self,
        player: PlayerId,
        mut before: Option<GameId>,
        mut visit: impl FnMut(&SavedGame) -> bool,
    ) -> Result<()> {
        loop {
            let page = self.history(player, before, BATCH, Listing::Played).await?;
            if !page.games.iter().all(&mut visit) || page.older.is_none() {
                return Ok(());
            }
            before = page.older;
        }
    }
}
