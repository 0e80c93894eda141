//! Finding games in a history, without keeping other players' turns waiting.

use std::io;

use serde_json::Value;
use tokio::sync::Semaphore;

use super::{
    Result, Store,
    games::{SavedGame, select_games},
};
use crate::{
    notation::Heading,
    play::{GameId, PlayerId, Search, Words},
};

/// Reads that may walk a whole history take one of these permits. There are fewer permits than
/// reading connections, so searches never keep a turn from its short reads.
static LONG_READS: Semaphore = Semaphore::const_new(2);

/// A search by words reads this many games at a time, which other requests then wait for.
const SIFTED_AT_ONCE: usize = 200;

/// Which of a player's games to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    All,
    /// This leaves out the boards that were set up and never played on.
    Played,
}

fn has_words(game: &SavedGame, words: &Words) -> bool {
    words.is_empty() || {
        let record = game.record();
        let moves: Vec<_> = record.game.squares().collect();
        let [black, white, event] =
            [&record.black, &record.white, &record.event].map(Option::as_deref);
        words.find(&Heading {
            black,
            white,
            event,
            date: record.date,
            start: record.game.start(),
            moves: &moves,
        })
    }
}

impl Store {
    /// Runs `read` when its turn among the long reads comes.
    pub async fn long_read<T: Send + 'static, F: Future<Output = Result<T>> + Send + 'static>(
        &self,
        read: impl FnOnce(Self) -> F,
    ) -> Result<T> {
        let permit = LONG_READS.acquire().await.map_err(io::Error::other)?;
        let read = read(self.clone());
        // SQLite finishes a query even if the caller has gone, so the permit must outlive the caller.
        let task = tokio::spawn(async move {
            let _permit = permit;
            read.await
        });
        task.await.map_err(io::Error::other)?
    }

    /// The games that `search` finds, newest first, starting after `before`, each as `keep` makes it.
    pub async fn find_games<T: Send + 'static>(
        &self,
        (player, listing): (PlayerId, Listing),
        search: &Search,
        mut before: Option<GameId>,
        limit: usize,
        keep: fn(SavedGame) -> T,
    ) -> Result<Vec<T>> {
        let (is_short, search) =
            (*search == Search::default() && limit <= SIFTED_AT_ONCE, search.clone());
        let mut find = async move |store: Self| {
            // Words are compared here, because SQLite knows the case of ASCII letters only.
            let (words, mut found) = (Words::of(&search.words), Vec::new());
            let size = if words.is_empty() { limit.min(SIFTED_AT_ONCE) } else { SIFTED_AT_ONCE };
            loop {
                let games = store.filtered_games(player, listing, &search, before, size).await?;
                let is_last = games.len() < size;
                before = games.last().map(|game| game.id);
                found.extend(games.into_iter().filter(|game| has_words(game, &words)).map(keep));
                if is_last || found.len() >= limit {
                    found.truncate(limit);
                    return Ok(found);
                }
            }
        };
        // A plain list stops at `limit` games, but a search may look at every one.
        if is_short { find(self.clone()).await } else { self.long_read(find).await }
    }

    /// Applies all of `search` but its words.
    async fn filtered_games(
        &self,
        player: PlayerId,
        listing: Listing,
        search: &Search,
        before: Option<GameId>,
        limit: usize,
    ) -> Result<Vec<SavedGame>> {
        sqlx::query_as(select_games!(
            from "histories h JOIN games g ON g.id = h.game_id",
            "WHERE h.player_id = +?1 AND h.game_id < +?2 AND (?3 OR h.always_listed OR g.touched)
             AND CASE ?4 WHEN 'all' THEN 1
                         WHEN 'here' THEN g.origin != 'imported'
                         ELSE g.origin = 'imported' AND (?4 = 'claimed') = (b.for_player OR w.for_player) END
             AND CASE ?5 WHEN 'black' THEN b.player_id = ?1 WHEN 'white' THEN w.player_id = ?1 ELSE 1 END
             AND CASE ?6 WHEN 'anyone' THEN 1
                         WHEN 'people' THEN g.origin != 'imported' AND coalesce(b.level, w.level) IS NULL
                         ELSE ?6 IN (b.level, w.level) END
             AND CASE ?7 WHEN 'any' THEN 1
                         WHEN 'unfinished' THEN b.standing IS NULL
                         WHEN 'drawn' THEN b.standing = ?7
                         ELSE (?1, ?7) IN ((b.player_id, b.standing), (w.player_id, w.standing)) END
             AND (?8 IS NULL OR h.import_id = ?8)
             ORDER BY h.game_id DESC LIMIT ?9"
        ))
        .bind(player)
        .bind(before.unwrap_or(GameId(i64::MAX)))
        .bind(listing == Listing::All)
        .bind(search.whose.to_string())
        .bind(search.color.to_string())
        .bind(search.against.to_string())
        .bind(search.result.to_string())
        .bind(search.import)
        .bind(limit as i64)
        .fetch_all(&self.readers)
        .await
    }

    /// The game to review after `game`: the next older one that has ended, and is as much the
    /// player's own.
    pub async fn next_to_review(
        &self,
        player: PlayerId,
        game: &SavedGame,
    ) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT g.id FROM histories h JOIN games g ON g.id = h.game_id
             WHERE h.player_id = ?1 AND h.game_id < ?2
                 AND EXISTS (SELECT 1 FROM seats WHERE game_id = g.id AND (player_id = ?1 OR ?3)
                             AND (standing NOT NULL OR g.origin = 'imported'))
             ORDER BY h.game_id DESC LIMIT 1",
        );
        let query = query.bind(player).bind(game.id).bind(game.table.seat_of(player).is_none());
        query.fetch_optional(&self.readers).await
    }

    /// The player's games whose moves are one of `transcripts`.
    pub async fn games_with_moves(
        &self,
        player: PlayerId,
        transcripts: Vec<String>,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT g.id FROM histories h JOIN games g ON g.id = h.game_id
             WHERE h.player_id = ? AND g.moves IN (SELECT value FROM json_each(?))",
        );
        let query = query.bind(player).bind(Value::from(transcripts).to_string());
        self.long_read(async move |store: Self| query.fetch_all(&store.readers).await).await
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use futures_util::FutureExt;
    use tokio::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn long_reads_leave_a_connection_free_even_when_their_callers_leave() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("reversi.db")).await.unwrap();
        let (begun, mut running) = mpsc::unbounded_channel();
        for _ in 0..12 {
            let begun = begun.clone();
            let endless = async move |store: Store| {
                let _connection = store.readers.acquire().await?;
                begun.send(()).unwrap();
                pending::<Result<()>>().await
            };
            // Each caller gives up at once.
            assert!(store.long_read(endless).now_or_never().is_none());
        }
        running.recv().await.unwrap();
        running.recv().await.unwrap();
        assert!(store.game(PlayerId(1), GameId(1)).await.unwrap().is_none());
    }
}
