//! Files of several games, held for a while so that a person can choose among them, go back, and
//! choose again. They are in memory only, and the oldest make way for new ones.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::records::{Files, Records};
use crate::{
    notation::MAX_BYTES,
    store::{Browser, SecretHash},
};

const MOST_BYTES: usize = 2 * MAX_BYTES;
const MOST_FILES: usize = 32;
const KEPT_FOR: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UploadId(pub u32);

struct HeldFiles {
    id: UploadId,
    sender: SecretHash,
    files: Files,
}

#[derive(Default)]
pub struct Uploads(Mutex<VecDeque<HeldFiles>>);

impl Uploads {
    fn held(&self) -> MutexGuard<'_, VecDeque<HeldFiles>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Records {
    pub fn hold_upload(&self, browser: &Browser, files: Files) -> UploadId {
        let id = UploadId(fastrand::u32(..));
        let mut held = self.uploads.held();
        held.push_back(HeldFiles { id, sender: browser.cookie.clone(), files });
        while held.len() > MOST_FILES
            || held.iter().flat_map(|it| it.files.iter()).map(Vec::len).sum::<usize>() > MOST_BYTES
        {
            held.pop_front();
        }
        let uploads = Arc::clone(&self.uploads);
        tokio::spawn(async move {
            tokio::time::sleep(KEPT_FOR).await;
            uploads.held().retain(|upload| upload.id != id);
        });
        id
    }

    /// Only the browser that sent a file gets it back.
    pub fn held_upload(&self, browser: &Browser, id: UploadId) -> Option<Files> {
        let held = self.uploads.held();
        let upload = held.iter().find(|it| it.id == id && it.sender == browser.cookie)?;
        Some(Arc::clone(&upload.files))
    }
}
