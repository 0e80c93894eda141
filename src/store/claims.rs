//! Which seat of an imported game is its keeper's own.

use sqlx::{Row, sqlite::SqliteRow};

use super::{Result, Store, reviews::make_due};
use crate::{
    play::{GameId, Name, PlayerId},
    rules::{ByColor, Color},
};

/// An imported game, as far as claiming it goes.
pub struct ImportedSeats {
    pub id: GameId,
    pub names: ByColor<Option<Name>>,
    pub claimed: Option<Color>,
}

impl Store {
    /// Claims a seat in each game, or with `None` releases it, and returns how many changed. A game
    /// that is not one of the player's imported ones is left alone.
    pub async fn claim(
        &self,
        player: PlayerId,
        claims: &[(GameId, Option<Color>)],
    ) -> Result<usize> {
        let (mut transaction, mut changed) = (self.begin().await?, 0);
        for &(game, seat) in claims {
            let update = sqlx::query(
                "UPDATE seats SET player_id = iif(color IS ?3, ?1, NULL), for_player = color IS ?3, cleared = 0
                 WHERE game_id = +?2 AND (for_player != (color IS ?3) OR cleared) AND EXISTS (
                     SELECT 1 FROM histories JOIN games ON id = game_id
                     WHERE player_id = +?1 AND game_id = +?2 AND origin = 'imported')",
            );
            if update
                .bind(player)
                .bind(game)
                .bind(seat)
                .execute(&mut *transaction)
                .await?
                .rows_affected()
                == 0
            {
                continue;
            }
            changed += 1;
            for forget in [
                "DELETE FROM mistakes WHERE game_id = ?",
                "DELETE FROM reviews_due WHERE game_id = ?",
            ] {
                sqlx::query(forget).bind(game).execute(&mut *transaction).await?;
            }
            if seat.is_some() {
                make_due(&mut transaction, game).await?;
            }
        }
        transaction.commit().await.map(|()| changed)
    }

    pub async fn imported_seats(&self, player: PlayerId) -> Result<Vec<ImportedSeats>> {
        let query = sqlx::query(
            "SELECT g.id, b.guest_name AS black, w.guest_name AS white,
                    iif(b.for_player, 'black', iif(w.for_player, 'white', NULL)) AS claimed
             FROM histories h JOIN games g ON g.id = h.game_id
             JOIN seats b ON b.game_id = g.id AND b.color = 'black'
             JOIN seats w ON w.game_id = g.id AND w.color = 'white'
             WHERE h.player_id = ? AND g.origin = 'imported'",
        );
        let query = query.bind(player).try_map(|row: SqliteRow| {
            let names = ByColor { black: row.try_get("black")?, white: row.try_get("white")? };
            Ok(ImportedSeats { id: row.try_get("id")?, names, claimed: row.try_get("claimed")? })
        });
        self.long_read(async move |store: Self| query.fetch_all(&store.readers).await).await
    }

    /// The names under which the player plays elsewhere.
    pub async fn own_names(&self, player: PlayerId) -> Result<Vec<Name>> {
        let query =
            sqlx::query_scalar("SELECT name FROM own_names WHERE player_id = ? ORDER BY name");
        query.bind(player).fetch_all(&self.readers).await
    }

    pub async fn remember_name(&self, player: PlayerId, name: &Name) -> Result<()> {
        let insert =
            sqlx::query("INSERT OR IGNORE INTO own_names SELECT id, ? FROM players WHERE id = ?");
        insert.bind(name).bind(player).execute(&self.writer).await.map(drop)
    }

    pub async fn forget_name(&self, player: PlayerId, name: &Name) -> Result<()> {
        let delete = sqlx::query("DELETE FROM own_names WHERE player_id = ? AND name = ?");
        delete.bind(player).bind(name).execute(&self.writer).await.map(drop)
    }
}
