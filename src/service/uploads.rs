//! Uploads of several games, kept for a while so that a person can choose among them, go back, and
//! choose again. They are in memory only, and the oldest make way for new ones.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::{
    notation::RecordList,
    store::{Browser, SecretHash},
};

/// This is room for about 100,000 whole games with their names.
const MOST_BYTES: usize = 16 << 20;
const MOST_UPLOADS: usize = 64;
const KEPT_FOR: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UploadId(pub u32);

/// The games that were read from some files, and the names of those files.
#[derive(Clone)]
pub struct Upload {
    pub list: Arc<RecordList>,
    pub files: Arc<[String]>,
}

struct KeptUpload {
    id: UploadId,
    sender: SecretHash,
    upload: Upload,
}

#[derive(Default)]
pub struct Uploads(Mutex<VecDeque<KeptUpload>>);

impl Uploads {
    pub fn keep(self: &Arc<Self>, browser: &Browser, upload: Upload) -> UploadId {
        let id = UploadId(fastrand::u32(..));
        let mut kept = self.0.lock();
        let bytes = |kept: &VecDeque<KeptUpload>| {
            kept.iter().map(|it| it.upload.list.bytes()).sum::<usize>()
        };
        while kept.len() >= MOST_UPLOADS
            || bytes(&kept) > MOST_BYTES.saturating_sub(upload.list.bytes())
        {
            kept.pop_front();
        }
        kept.push_back(KeptUpload { id, sender: browser.cookie.clone(), upload });
        let uploads = Arc::clone(self);
        tokio::spawn(async move {
            tokio::time::sleep(KEPT_FOR).await;
            uploads.0.lock().retain(|upload| upload.id != id);
        });
        id
    }

    /// Only the browser that sent an upload gets it back.
    pub fn get(&self, browser: &Browser, id: UploadId) -> Option<Upload> {
        let kept = self.0.lock();
        Some(kept.iter().find(|it| it.id == id && it.sender == browser.cookie)?.upload.clone())
    }
}
