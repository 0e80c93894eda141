//! A player's collections of games, which the explorer counts.

use std::sync::Arc;

use super::{Error, MOST_COLLECTED_GAMES, Result, worker::Worker};
use crate::{
    notation::RecordList,
    play::{CollectionId, Name, PlayerId},
    store::{Collection, Store},
    study::{CHUNK_GAMES, Chunk, NameList},
};

#[derive(Clone)]
pub struct Collections {
    store: Store,
    /// One is added at a time, which bounds memory and lets a second press find the first's.
    worker: Worker,
}

impl Collections {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone(), worker: Worker::new() }
    }

    /// The oldest first.
    pub async fn list(&self, player: Option<PlayerId>) -> Result<Vec<Collection>> {
        let Some(player) = player else { return Ok(Vec::new()) };
        Ok(self.store.collections(player).await?)
    }

    /// Adds all of `list` or none of it, even if the caller leaves. Adding the same games again gives
    /// the collection that holds them.
    pub async fn add(
        &self,
        player: PlayerId,
        name: Name,
        list: Arc<RecordList>,
    ) -> Result<Collection> {
        let (collections, permit) = (self.clone(), self.worker.permit().await?);
        let add = async move {
            let (_permit, store) = (permit, &collections.store);
            let (kept, games, digest) =
                (store.collections(player).await?, list.len(), list.digest());
            if let Some(same) = kept.iter().find(|it| it.digest == digest) {
                return Ok(same.clone());
            }
            if kept.iter().map(|it| it.games as usize).sum::<usize>() + games > MOST_COLLECTED_GAMES
            {
                return Err(Error::TooManyCollectedGames);
            }
            let id = store.begin_collection(player, &name, digest).await?;
            if let Err(error) = collections.fill(id, list).await {
                // What cannot be deleted now stays hidden, and goes at the next start.
                _ = store.delete_collection(id).await;
                return Err(error);
            }
            Ok(Collection {
                id,
                name,
                digest,
                games: u32::try_from(games).map_err(Error::internal)?,
            })
        };
        tokio::spawn(add).await.map_err(Error::internal)?
    }

    async fn fill(&self, id: CollectionId, list: Arc<RecordList>) -> Result<()> {
        let mut names = NameList::default();
        for first in (0..list.len()).step_by(CHUNK_GAMES) {
            let list = Arc::clone(&list);
            let index = move || {
                let records: Vec<_> =
                    (first..list.len()).take(CHUNK_GAMES).map(|it| list.get(it)).collect();
                (Chunk::of(&records, &mut names), records, names)
            };
            let (chunk, records, more_names) =
                tokio::task::spawn_blocking(index).await.map_err(Error::internal)?;
            self.store.add_chunk(id, &chunk, &records).await?;
            names = more_names;
        }
        Ok(self.store.finish_collection(id, list.len(), &names.text).await?)
    }

    /// False if the player had no such collection. It goes on to the end even if the caller leaves.
    pub async fn delete(&self, player: PlayerId, id: CollectionId) -> Result<bool> {
        if !self.store.collections(player).await?.iter().any(|it| it.id == id) {
            return Ok(false);
        }
        let store = self.store.clone();
        tokio::spawn(async move { store.delete_collection(id).await })
            .await
            .map_err(Error::internal)??;
        Ok(true)
    }

    /// Deletes, in the background, whatever a stop left half added or half deleted.
    pub(super) async fn delete_unfinished(&self) -> Result<()> {
        for id in self.store.unfinished_collections().await? {
            let store = self.store.clone();
            tokio::spawn(async move { store.delete_collection(id).await.map_err(Error::from) });
        }
        Ok(())
    }
}
