//! Studies, each stored as its PGN, and the schedules of their drills.

use std::collections::HashMap;

use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{damaged, from_row},
};
use crate::{
    notation::{Annotated, parse_annotated, write_annotated},
    play::{PlayerId, StudyId, Time},
    practice::Schedule,
    rules::{Color, Position},
    study::Study,
};

#[derive(Clone, Debug)]
pub struct SavedStudy {
    pub id: StudyId,
    /// Rises with every change.
    pub revision: i64,
    pub study: Study,
}

pub struct ListedStudy {
    pub id: StudyId,
    pub title: Option<String>,
    pub moves: u32,
    pub repertoire: Option<Color>,
    pub updated_at: Time,
}
from_row!(ListedStudy { id, title, moves, repertoire, updated_at });

fn saved(row: SqliteRow) -> Result<SavedStudy> {
    let read = |pgn: &str| parse_annotated(pgn).map_err(damaged);
    let before = row.try_get::<Option<&str>, _>("before_deletion")?.map(read).transpose()?;
    let study = Study {
        content: read(row.try_get("pgn")?)?,
        repertoire: row.try_get("repertoire")?,
        before_deletion: before.map(|before| before.tree),
    };
    Ok(SavedStudy { id: row.try_get("id")?, revision: row.try_get("revision")?, study })
}

impl Store {
    /// A study that the player already has is not added again. `None` if they have `most` others.
    pub async fn add_study(
        &self,
        player: PlayerId,
        content: &Annotated,
        most: usize,
        now: Time,
    ) -> Result<Option<StudyId>> {
        let (pgn, mut transaction) = (write_annotated(content), self.begin().await?);
        let same = sqlx::query_scalar("SELECT id FROM studies WHERE player_id = ? AND pgn = ?");
        if let Some(id) = same.bind(player).bind(&pgn).fetch_optional(&mut *transaction).await? {
            return Ok(Some(id));
        }
        let insert = sqlx::query_scalar(
            "INSERT INTO studies (player_id, updated_at, title, moves, pgn) SELECT ?1, ?2, ?3, ?4, ?5
             WHERE (SELECT count(*) FROM studies WHERE player_id = ?1) < ?6 RETURNING id",
        );
        let insert = insert
            .bind(player)
            .bind(now)
            .bind(&content.title)
            .bind(content.tree.root().moves() as i64);
        let id = insert.bind(pgn).bind(most as i64).fetch_optional(&mut *transaction).await?;
        transaction.commit().await.map(|()| id)
    }

    pub async fn study(&self, player: PlayerId, id: StudyId) -> Result<Option<SavedStudy>> {
        let query = sqlx::query("SELECT * FROM studies WHERE id = ? AND player_id = ?");
        query.bind(id).bind(player).try_map(saved).fetch_optional(&self.readers).await
    }

    pub async fn repertoires(&self, player: PlayerId) -> Result<Vec<SavedStudy>> {
        let query = sqlx::query(
            "SELECT * FROM studies WHERE player_id = ? AND repertoire NOT NULL ORDER BY id",
        );
        query.bind(player).try_map(saved).fetch_all(&self.readers).await
    }

    /// The one that was changed last comes first.
    pub async fn studies(&self, player: PlayerId) -> Result<Vec<ListedStudy>> {
        let query = sqlx::query_as(
            "SELECT id, title, moves, repertoire, updated_at FROM studies WHERE player_id = ?
             ORDER BY updated_at DESC, id DESC",
        );
        query.bind(player).fetch_all(&self.readers).await
    }

    /// Saves the study as its next revision. False if another change came first.
    pub async fn save_study(
        &self,
        SavedStudy { id, revision, study }: &SavedStudy,
        now: Time,
    ) -> Result<bool> {
        let before =
            study.before_deletion.clone().map(|tree| Annotated { tree, ..Annotated::default() });
        let update = sqlx::query(
            "UPDATE studies SET revision = revision + 1, repertoire = ?, updated_at = ?, title = ?, moves = ?,
                 pgn = ?, before_deletion = ?
             WHERE id = ? AND revision = ?",
        )
        .bind(study.repertoire)
        .bind(now)
        .bind(&study.content.title)
        .bind(study.content.tree.root().moves() as i64)
        .bind(write_annotated(&study.content))
        .bind(before.as_ref().map(write_annotated))
        .bind(id)
        .bind(revision);
        Ok(update.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// False if the player had no such study.
    pub async fn delete_study(&self, player: PlayerId, id: StudyId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM studies WHERE id = ? AND player_id = ?");
        Ok(delete.bind(id).bind(player).execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn drill_schedules(&self, study: StudyId) -> Result<HashMap<Position, Schedule>> {
        let query =
            sqlx::query_as("SELECT position, successes, due_at FROM drills WHERE study_id = ?");
        let rows: Vec<(_, _, _)> = query.bind(study).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(position, successes, due_at)| (position, Schedule { successes, due_at }))
            .collect())
    }

    /// Changes nothing if another answer has moved the position since it stood at `before`.
    pub async fn reschedule_drill(
        &self,
        study: StudyId,
        position: Position,
        before: Schedule,
        after: Schedule,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO drills SELECT id, ?, ?, ? FROM studies WHERE id = ?
             ON CONFLICT DO UPDATE SET successes = excluded.successes, due_at = excluded.due_at WHERE due_at IS ?",
        );
        let insert = insert.bind(position).bind(after.successes).bind(after.due_at).bind(study);
        insert.bind(before.due_at).execute(&self.writer).await.map(drop)
    }
}
