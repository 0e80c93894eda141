//! Reading records, and writing a player's games as one. A large record or history is only ever
//! played out a batch of games at a time, which keeps memory small and lets turns in between.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

use super::{Result, uploads::Uploads, worker::Worker};
use crate::{
    notation::{self, Format, MAX_BYTES, MAX_GAMES, Record, RecordList},
    play::{GameId, PlayerId, Words},
    store::Store,
};

pub(super) const BATCH: usize = 100;

/// What to do about a game that cannot be read.
#[derive(Clone, Copy)]
pub enum Strictness {
    RefuseAll,
    /// The list says which were left out. It may hold at most this many games.
    KeepTheRest(usize),
}

#[derive(Clone)]
pub struct Records {
    store: Store,
    pub uploads: Arc<Uploads>,
    /// One record at a time is read or imported. Reading takes a few times a record's size in
    /// memory, and two imports at once could each miss the other's games.
    pub(super) incoming: Worker,
    /// One batch at a time is written, so that any number of downloads use about one core.
    outgoing: Worker,
    searching: Worker,
}

/// The stretch of a history that one downloaded file holds.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub first: GameId,
    pub last: GameId,
}

impl Part {
    const WHOLE: Self = Self { first: GameId(0), last: GameId(i64::MAX) };

    fn after(self, GameId(done): GameId) -> Self {
        Self { first: GameId(done + 1), ..self }
    }
}

impl Records {
    pub(super) fn new(store: &Store) -> Self {
        let store = store.clone();
        Self {
            store,
            uploads: Arc::default(),
            incoming: Worker::new(),
            outgoing: Worker::new(),
            searching: Worker::new(),
        }
    }

    /// Several files are read together, as WTHOR's games and its names must be. The reader's
    /// `language` helps to tell a file's encoding.
    pub async fn read(
        &self,
        files: Vec<impl AsRef<[u8]> + Send + 'static>,
        language: &'static str,
        strictness: Strictness,
    ) -> Result<RecordList> {
        let read = move || {
            let files = Vec::from_iter(files.iter().map(AsRef::as_ref));
            match strictness {
                Strictness::RefuseAll => notation::read_files(&files, language),
                Strictness::KeepTheRest(most) => notation::read_good_games(&files, language, most),
            }
        };
        Ok(self.incoming.run(read).await??)
    }

    /// The indexes of the games that `words` find, which on a long list is too slow for an async thread.
    pub async fn search(&self, list: &Arc<RecordList>, words: &str) -> Result<Vec<usize>> {
        let (list, words) = (Arc::clone(list), Words::of(words));
        let finds = move || {
            (0..list.len())
                .filter(|&it| words.is_empty() || words.find(&list.summary(it)))
                .collect()
        };
        self.searching.run(finds).await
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
