//! Finding games in a history, without keeping other players' turns waiting.

use std::io;

use serde_json::Value;
use tokio::sync::Semaphore;

use super::{
    Result, Store,
    games::{SavedGame, select_games},
};
use crate::play::{GameId, PlayerId, Search};

/// Reads that may walk a whole history take one of these permits. There are fewer permits than
/// reading connections, so searches never keep a turn from its short reads.
static LONG_READS: Semaphore = Semaphore::const_new(2);

/// Which of a player's games to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    All,
    /// This leaves out the boards that were set up and never played on.
    Played,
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

    /// The games that `search` finds, newest first, starting after `before`.
    pub async fn games(
        &self,
        player: PlayerId,
        listing: Listing,
        search: &Search,
        before: Option<GameId>,
        limit: u32,
    ) -> Result<Vec<SavedGame>> {
        let (is_plain_list, search) = (*search == Search::default(), search.clone());
        let find =
            async move |store: Self| store.find_games(player, listing, search, before, limit).await;
        // A plain list stops at `limit` games, but a search may look at every one.
        if is_plain_list { find(self.clone()).await } else { self.long_read(find).await }
    }

    async fn find_games(
        &self,
        player: PlayerId,
        listing: Listing,
        search: Search,
        before: Option<GameId>,
        limit: u32,
    ) -> Result<Vec<SavedGame>> {
        // Names are compared here, because SQLite knows the case of ASCII letters only.
        let names = match search.name_test() {
            Some(is_sought) => {
                let names = self.names_in_history(player).await?.into_iter();
                let sift = move || Value::from_iter(names.filter(|it| is_sought(it))).to_string();
                Some(tokio::task::spawn_blocking(sift).await.map_err(io::Error::other)?)
            }
            None => None,
        };
        sqlx::query_as(select_games!(
            from "histories h JOIN games g ON g.id = h.game_id",
            "WHERE h.player_id = +?1 AND h.game_id < +?2 AND (?7 OR h.always_listed OR g.touched)
             AND CASE ?3 WHEN 'anyone' THEN 1
                         WHEN 'imported' THEN g.origin = 'imported'
                         WHEN 'people' THEN g.origin != 'imported' AND coalesce(b.level, w.level) IS NULL
                         ELSE ?3 IN (b.level, w.level) END
             AND CASE ?4 WHEN 'any' THEN 1
                         WHEN 'unfinished' THEN b.standing IS NULL
                         WHEN 'drawn' THEN b.standing = ?4
                         ELSE (?1, ?4) IN ((b.player_id, b.standing), (w.player_id, w.standing)) END
             AND (?5 IS NULL OR black_name IN (SELECT value FROM json_each(?5))
                             OR white_name IN (SELECT value FROM json_each(?5))
                             OR g.event IN (SELECT value FROM json_each(?5)))
             ORDER BY h.game_id DESC LIMIT ?6"
        ))
        .bind(player)
        .bind(before.unwrap_or(GameId(i64::MAX)))
        .bind(search.against.to_string())
        .bind(search.result.to_string())
        .bind(names)
        .bind(limit)
        .bind(listing == Listing::All)
        .fetch_all(&self.readers)
        .await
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

    /// The names of the people and the events in the player's games.
    async fn names_in_history(&self, player: PlayerId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(s.guest_name, p.name) AS name FROM histories h JOIN seats s USING (game_id)
             LEFT JOIN players p ON p.id = s.player_id WHERE h.player_id = ?1 AND coalesce(s.guest_name, p.name) NOT NULL
             UNION SELECT g.event FROM histories h JOIN games g ON g.id = h.game_id
             WHERE h.player_id = ?1 AND g.event NOT NULL",
        );
        query.bind(player).fetch_all(&self.readers).await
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
