//! Games coming in from records, and going out to them. A large record or history is only ever
//! played out a batch of games at a time, which keeps memory small and lets turns in between.

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use futures_util::{Stream, StreamExt, stream};
use sha2::{Digest, Sha256};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result, uploads::Uploads};
use crate::{
    notation::{self, Format, MAX_BYTES, MAX_GAMES, Record, RecordList},
    play::{GameId, PlayerId, Table, Time},
    store::Store,
};

const BATCH: usize = 100;
/// Looking for games that a player has takes a pass over their history, so many share each pass.
const GAMES_PER_LOOKUP: usize = 2000;
const LONGEST_WAIT: Duration = Duration::from_mins(1);

#[derive(Clone)]
pub struct Records {
    store: Store,
    pub uploads: Arc<Uploads>,
    /// One record at a time is read or imported. Reading takes a few times a record's size in
    /// memory, and two imports at once could each miss the other's games.
    incoming: Worker,
    /// One batch at a time is written, so that any number of downloads use about one core.
    outgoing: Worker,
}

/// Lets one job run at a time, in the order in which they came.
#[derive(Clone)]
struct Worker(Arc<Semaphore>);

impl Worker {
    fn new() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }

    async fn permit(&self) -> Result<OwnedSemaphorePermit> {
        let permit = tokio::time::timeout(LONGEST_WAIT, Arc::clone(&self.0).acquire_owned());
        permit.await.map_err(|_| Error::Busy)?.map_err(Error::internal)
    }

    /// A job runs on even if its caller has gone, so the job holds the permit.
    async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.permit().await?;
        let job = move || {
            let _permit = permit;
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(Error::internal)
    }
}

#[derive(Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Games that were left out, because the player already had them or they came twice.
    pub known: usize,
    /// The id of the last of the games, whether it was added or known.
    pub last: Option<GameId>,
    /// Why the import stopped part way, if it did. The games that were added stay.
    pub failure: Option<Error>,
}

/// The stretch of a history that one downloaded file holds.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub first: GameId,
    pub last: GameId,
}

impl Part {
    pub const WHOLE: Self = Self { first: GameId(0), last: GameId(i64::MAX) };

    fn after(self, GameId(done): GameId) -> Self {
        Self { first: GameId(done + 1), ..self }
    }
}

/// Two games are the same if they would be written the same, whether or not both records say how
/// many opening moves were given.
fn fingerprint(record: &Record) -> [u8; 32] {
    Sha256::digest(Format::Pgn.write(&Record { given: 0, ..record.clone() })).into()
}

impl Records {
    pub(super) fn new(store: &Store) -> Self {
        let store = store.clone();
        Self { store, uploads: Arc::default(), incoming: Worker::new(), outgoing: Worker::new() }
    }

    /// Several files are read together, as WTHOR's games and its names must be.
    pub async fn read(&self, files: Vec<impl AsRef<[u8]> + Send + 'static>) -> Result<RecordList> {
        let read = move || notation::read_files(&Vec::from_iter(files.iter().map(AsRef::as_ref)));
        Ok(self.incoming.run(read).await??)
    }

    /// As [`RecordList::search`], which on a long list is too slow for an async thread.
    pub async fn search(&self, list: &Arc<RecordList>, words: &str) -> Result<Vec<usize>> {
        let (list, words) = (Arc::clone(list), words.to_owned());
        self.incoming.run(move || list.search(&words)).await
    }

    /// Adds the games at the `chosen` indexes, except those that the player already has. It goes on
    /// to the end even if the caller leaves. A failure is an error only if no game was added.
    pub async fn import(
        &self,
        player: PlayerId,
        list: Arc<RecordList>,
        chosen: Vec<usize>,
        now: Time,
    ) -> Result<Imported> {
        let (records, permit) = (self.clone(), self.incoming.permit().await?);
        let import = async move {
            let (_permit, mut imported) = (permit, Imported::default());
            match records.add_games(player, &list, &chosen, now, &mut imported).await {
                Err(error) if imported.added == 0 => Err(error),
                outcome => Ok(Imported { failure: outcome.err(), ..imported }),
            }
        };
        tokio::spawn(import).await.map_err(Error::internal)?
    }

    async fn add_games(
        &self,
        player: PlayerId,
        list: &RecordList,
        chosen: &[usize],
        now: Time,
        imported: &mut Imported,
    ) -> Result<()> {
        let mut with_same_moves = BTreeSet::new();
        for indexes in chosen.chunks(GAMES_PER_LOOKUP) {
            let transcripts = indexes.iter().map(|&index| list.transcript(index)).collect();
            with_same_moves.extend(self.store.games_with_moves(player, transcripts).await?);
        }
        let mut known = HashMap::new();
        for id in with_same_moves {
            let game = self.store.game(player, id).await?;
            known.extend(game.map(|game| (fingerprint(&game.record()), Some(id))));
        }

        for batch in chosen.chunks(BATCH) {
            let mut tables = Vec::new();
            for record in batch.iter().map(|&index| list.get(index)) {
                match known.entry(fingerprint(&record)) {
                    Entry::Occupied(same) => {
                        imported.known += 1;
                        imported.last = *same.get();
                    }
                    Entry::Vacant(place) => {
                        place.insert(None);
                        tables.push(Table::imported(record));
                    }
                }
            }
            imported.last = self.store.import_games(player, &tables, now).await?.or(imported.last);
            imported.added += tables.len();
            // A batch of known games does not wait for the database, and must still let others run.
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    /// Divides the player's history, oldest first, so that each part can be imported again.
    pub async fn parts(&self, player: PlayerId) -> Result<Vec<Part>> {
        let (mut parts, mut rest) = (Vec::<Part>::new(), Part::WHOLE);
        let (mut games, mut bytes) = (0, 0);
        while let batch @ [.., (last, _)] = &self.next_batch(player, rest).await?[..] {
            for (id, text) in batch {
                (games, bytes) = (games + 1, bytes + text.len());
                match parts.last_mut() {
                    Some(part) if games <= MAX_GAMES && bytes <= MAX_BYTES => part.last = *id,
                    _ => {
                        parts.push(Part { first: *id, last: *id });
                        (games, bytes) = (1, text.len());
                    }
                }
            }
            rest = rest.after(*last);
        }
        Ok(parts)
    }

    /// The part's games as PGN, oldest first, so that importing them keeps their order.
    pub fn export(
        &self,
        player: PlayerId,
        part: Part,
    ) -> impl Stream<Item = Result<String>> + use<> {
        stream::try_unfold((self.clone(), part), move |(records, rest)| async move {
            let batch = records.next_batch(player, rest).await?;
            let rest = batch.last().map(|&(last, _)| rest.after(last));
            Ok(rest
                .map(|rest| (batch.into_iter().map(|(_, text)| text).collect(), (records, rest))))
        })
    }

    /// The first games of `part`, each as its id and its PGN.
    async fn next_batch(&self, player: PlayerId, part: Part) -> Result<Vec<(GameId, String)>> {
        let _permit = self.outgoing.permit().await?;
        let games = self.store.games_between(player, part.first..=part.last, BATCH).await?;
        Ok(games.iter().map(|game| (game.id, Format::Pgn.write(&game.record()))).collect())
    }

    /// Writes the list's games with `write`, which is also given each one's index.
    pub fn write_each(
        &self,
        list: RecordList,
        write: fn(usize, Record) -> Result<String>,
    ) -> impl Stream<Item = Result<String>> + use<> {
        let (worker, list) = (self.outgoing.clone(), Arc::new(list));
        stream::iter((0..list.len()).step_by(BATCH)).then(move |first| {
            let (worker, list) = (worker.clone(), Arc::clone(&list));
            let batch = (first..list.len()).take(BATCH);
            let job =
                move || batch.map(|index| write(index, list.get(index))).collect::<Result<_>>();
            async move { worker.run(job).await? }
        })
    }
}
