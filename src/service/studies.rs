//! A player's studies, which are saved as they are changed.

use futures_util::{Stream, StreamExt, TryStreamExt, stream};

use super::{Error, MOST_STUDIES, Result, records::Records, visitor::Actor};
use crate::{
    notation::{self, Annotated, RecordError, write_annotated},
    play::{PlayerId, StudyId},
    store::{ListedStudy, SavedStudy, Store},
    study::{Change, Study},
};

pub struct Studies {
    store: Store,
    records: Records,
}

impl Studies {
    pub(super) fn new(store: &Store, records: &Records) -> Self {
        Self { store: store.clone(), records: records.clone() }
    }

    /// The one that was changed last comes first.
    pub async fn list(&self, player: Option<PlayerId>) -> Result<Vec<ListedStudy>> {
        let Some(player) = player else { return Ok(Vec::new()) };
        Ok(self.store.studies(player).await?)
    }

    pub async fn get(&self, player: PlayerId, id: StudyId) -> Result<SavedStudy> {
        self.store.study(player, id).await?.ok_or(Error::NotFound)
    }

    /// Adding a study that the player already has gives that one.
    pub async fn add(&self, actor: Actor<'_>, content: Annotated) -> Result<StudyId> {
        let content = Study::new(content, actor.now.date()).content;
        let id = self.store.add_study(actor.player, &content, MOST_STUDIES, actor.now).await?;
        id.ok_or(Error::TooManyStudies)
    }

    pub async fn add_all(&self, actor: Actor<'_>, studies: Vec<Annotated>) -> Result<Vec<StudyId>> {
        stream::iter(studies).then(|content| self.add(actor, content)).try_collect().await
    }

    /// A record with its variations and comments. It is several studies if it names several.
    pub async fn read(
        &self,
        bytes: impl AsRef<[u8]> + Send + 'static,
        language: &'static str,
    ) -> Result<Vec<Annotated>> {
        Ok(self
            .records
            .incoming
            .run(move || notation::read_studies(bytes.as_ref(), language))
            .await??)
    }

    /// Makes a change that was meant for the study at `revision`. One that has been made already,
    /// as by the first half of a double click, is no error.
    pub async fn change(
        &self,
        actor: Actor<'_>,
        id: StudyId,
        revision: i64,
        change: Change,
    ) -> Result<()> {
        loop {
            let saved = self.get(actor.player, id).await?;
            let study = saved.study.changed(change.clone()).map_err(RecordError::from)?;
            if study == saved.study {
                return Ok(());
            }
            if saved.revision != revision {
                return Err(Error::Stale);
            }
            if self.store.save_study(&SavedStudy { study, ..saved }, actor.now).await? {
                return Ok(());
            }
        }
    }

    /// False if the player had no such study.
    pub async fn delete(&self, player: PlayerId, id: StudyId) -> Result<bool> {
        Ok(self.store.delete_study(player, id).await?)
    }

    /// All the player's studies as one PGN, which imports as the same studies.
    pub async fn export(
        &self,
        player: PlayerId,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let (store, listed) = (self.store.clone(), self.store.studies(player).await?);
        Ok(stream::iter(listed.into_iter().rev()).then(move |ListedStudy { id, .. }| {
            let store = store.clone();
            async move {
                let saved = store.study(player, id).await?;
                Ok(saved
                    .map(|saved| write_annotated(&saved.study.content) + "\n")
                    .unwrap_or_default())
            }
        }))
    }
}
