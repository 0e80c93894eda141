//! Collections of games for the explorer. One is added and deleted a chunk at a time, so that turns
//! get in between, and it is hidden until it is whole.

use futures_util::TryStreamExt;
use sqlx::{QueryBuilder, Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{from_row, game_in, start_column},
};
use crate::{
    notation::Record,
    play::{CollectionId, Name, PlayerId},
    rules::Game,
    study::Chunk,
};

#[derive(Clone, Debug)]
pub struct Collection {
    pub id: CollectionId,
    pub name: Name,
    pub games: u32,
    pub digest: i64,
}
from_row!(Collection { id, name, games, digest });

/// One chunk's headers, and its columns for one depth and the next.
pub struct ScannedChunk<'a> {
    pub id: i64,
    pub headers: &'a [u8],
    pub keys: &'a [u8],
    pub next_keys: &'a [u8],
}

impl Store {
    /// The oldest first.
    pub async fn collections(&self, player: PlayerId) -> Result<Vec<Collection>> {
        let query = sqlx::query_as(
            "SELECT id, name, games, digest FROM collections WHERE player_id = ? AND games NOT NULL ORDER BY id",
        );
        query.bind(player).fetch_all(&self.readers).await
    }

    pub async fn begin_collection(
        &self,
        player: PlayerId,
        name: &Name,
        digest: i64,
    ) -> Result<CollectionId> {
        let insert =
            sqlx::query("INSERT INTO collections (player_id, name, digest) VALUES (?, ?, ?)");
        Ok(CollectionId(
            insert
                .bind(player)
                .bind(name)
                .bind(digest)
                .execute(&self.writer)
                .await?
                .last_insert_rowid(),
        ))
    }

    /// `chunk` is made from `records`.
    pub async fn add_chunk(
        &self,
        collection: CollectionId,
        chunk: &Chunk,
        records: &[Record],
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let insert = sqlx::query("INSERT INTO chunks (collection_id, headers) VALUES (?, ?)");
        let id = insert
            .bind(collection)
            .bind(&chunk.headers)
            .execute(&mut *transaction)
            .await?
            .last_insert_rowid();

        let mut columns = QueryBuilder::new("INSERT INTO chunk_positions (chunk_id, depth, keys) ");
        columns.push_values((0..).zip(&chunk.columns), |mut row, (depth, keys): (i64, _)| {
            row.push_bind(id).push_bind(depth).push_bind(keys);
        });
        columns.build().execute(&mut *transaction).await?;

        let mut games = QueryBuilder::new(
            "INSERT INTO collected_games (chunk_id, slot, start, moves, resigned, out_of_time, black, white, event, played_on) ",
        );
        games.push_values((0..).zip(records), |mut row, (slot, record): (i64, _)| {
            row.push_bind(id)
                .push_bind(slot)
                .push_bind(start_column(&record.game))
                .push_bind(record.game.transcript())
                .push_bind(record.resigned)
                .push_bind(record.out_of_time)
                .push_bind(&record.black)
                .push_bind(&record.white)
                .push_bind(&record.event)
                .push_bind(record.date);
        });
        games.build().persistent(false).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub async fn finish_collection(
        &self,
        id: CollectionId,
        games: usize,
        names: &str,
    ) -> Result<()> {
        let update = sqlx::query("UPDATE collections SET games = ?, names = ? WHERE id = ?");
        update.bind(games as i64).bind(names).bind(id).execute(&self.writer).await.map(drop)
    }

    pub async fn delete_collection(&self, id: CollectionId) -> Result<()> {
        let hide = sqlx::query("UPDATE collections SET games = NULL WHERE id = ?");
        hide.bind(id).execute(&self.writer).await?;
        let chunk =
            "DELETE FROM chunks WHERE id = (SELECT id FROM chunks WHERE collection_id = ? LIMIT 1)";
        while sqlx::query(chunk).bind(id).execute(&self.writer).await?.rows_affected() > 0 {}
        sqlx::query("DELETE FROM collections WHERE id = ?")
            .bind(id)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    /// Those that the server was adding or deleting when it stopped.
    pub async fn unfinished_collections(&self) -> Result<Vec<CollectionId>> {
        sqlx::query_scalar("SELECT id FROM collections WHERE games IS NULL")
            .fetch_all(&self.readers)
            .await
    }

    /// The text of its [`crate::study::NameList`].
    pub async fn names_in_collection(&self, id: CollectionId) -> Result<String> {
        let query = sqlx::query_scalar("SELECT names FROM collections WHERE id = ?");
        Ok(query.bind(id).fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    pub async fn scan_collection(
        &self,
        id: CollectionId,
        depth: usize,
        mut visit: impl FnMut(ScannedChunk),
    ) -> Result<()> {
        let query = sqlx::query(
            "SELECT c.id, c.headers, here.keys, next.keys FROM chunks c
             JOIN chunk_positions here ON here.chunk_id = c.id AND here.depth = ?2
             JOIN chunk_positions next ON next.chunk_id = c.id AND next.depth = ?2 + 1
             WHERE c.collection_id = ?1",
        );
        let mut rows = query.bind(id).bind(depth as i64).fetch(&self.readers);
        while let Some(row) = rows.try_next().await? {
            visit(ScannedChunk {
                id: row.try_get(0)?,
                headers: row.try_get(1)?,
                keys: row.try_get(2)?,
                next_keys: row.try_get(3)?,
            });
        }
        Ok(())
    }

    /// Up to `limit` games at random, from one chunk of the player's collections.
    pub async fn some_collected_games(&self, player: PlayerId, limit: u8) -> Result<Vec<Game>> {
        let query = sqlx::query(
            "SELECT start, moves FROM collected_games WHERE chunk_id = (
                 SELECT chunks.id FROM chunks JOIN collections ON collections.id = collection_id
                 WHERE player_id = ? AND games NOT NULL ORDER BY random())
             ORDER BY random() LIMIT ?",
        );
        query.bind(player).bind(limit).try_map(|row| game_in(&row)).fetch_all(&self.readers).await
    }

    pub async fn collected_game(&self, chunk: i64, slot: usize) -> Result<Option<Record>> {
        let query = sqlx::query("SELECT * FROM collected_games WHERE chunk_id = ? AND slot = ?");
        let record = |row: SqliteRow| {
            Ok(Record {
                game: game_in(&row)?,
                black: row.try_get("black")?,
                white: row.try_get("white")?,
                event: row.try_get("event")?,
                date: row.try_get("played_on")?,
                resigned: row.try_get("resigned")?,
                out_of_time: row.try_get("out_of_time")?,
                given: 0,
            })
        };
        query.bind(chunk).bind(slot as i64).try_map(record).fetch_optional(&self.readers).await
    }
}
