//! The reader's language, for the pages that have no session: errors and the API's reference.

use axum::http::{HeaderMap, HeaderValue, header::ACCEPT_LANGUAGE};

use super::cookies::BROWSER;
use crate::{
    service::{Key, Service},
    web::words::Language,
};

pub struct LanguageChoice {
    key: Option<Key>,
    accepted: Option<HeaderValue>,
}

impl LanguageChoice {
    pub fn of(headers: &HeaderMap) -> Self {
        let key = BROWSER.read(headers).and_then(Key::read);
        Self { key, accepted: headers.get(ACCEPT_LANGUAGE).cloned() }
    }

    /// The browser decides if the database cannot say, which may be the very error to be shown.
    pub async fn language(self, service: &Service) -> &'static Language {
        let settings = async { service.players.settings_at(&self.key?.hash()).await.ok() };
        Language::for_reader(settings.await.unwrap_or_default(), self.accepted.as_ref())
    }
}
