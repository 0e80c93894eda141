//! One request from a browser, and the ways to answer it.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Redirect},
};

use super::{
    notice::Notice,
    session::{AtBoard, Session},
};
use crate::{
    play::{GameId, PlayerId, StudyId},
    service::{self, Acquaintance, Error, Key, SavedGame, SavedStudy, Service, Visitor},
    web::{
        app::App,
        pages::{
            error::{Answer, PageError},
            parts::Frame,
            routes::{Destination, WhichPlayer},
        },
        words::Link,
    },
};

pub struct Visit {
    pub service: Arc<Service>,
    pub visitor: Visitor,
    pub frame: Frame,
    pub key: Key,
    pub was_away: bool,
    pub notice: Option<Notice>,
    /// The site's scheme and host, as this browser reaches it.
    origin: String,
    is_at_board: bool,
}

/// For pages. A post's handler takes a `Post`, which also checks whose form it was.
impl FromRequestParts<App> for Visit {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, PageError> {
        if !parts.method.is_safe() {
            return Err(Error::internal("a post is routed without its form").into());
        }
        let visit = Self::begin(parts, app, false).await?;
        visit.verify_address(parts).await?;
        Ok(visit)
    }
}

impl Visit {
    pub(super) async fn begin(
        parts: &mut Parts,
        app: &App,
        is_at_board: bool,
    ) -> Result<Self, PageError> {
        let session = parts.extensions.remove();
        let Session { key, browser, arrived, was_away, notice } =
            session.ok_or_else(|| Error::internal("a page is routed without a session"))?;
        let client = parts.extensions.remove();
        let client =
            client.ok_or_else(|| Error::internal("a page is routed without its guards"))?;
        let visitor = app.service.players.visitor(browser, client, arrived).await?;
        let mut frame = Frame::of(Arc::clone(&app.site), &visitor, &parts.headers);
        frame.banner = notice.as_ref().map(Notice::banner).unwrap_or_default();
        let (service, origin) = (Arc::clone(&app.service), app.site.origin(&parts.headers));
        Ok(Self { service, visitor, frame, key, was_away, notice, origin, is_at_board })
    }

    /// Refuses what was meant for a player who is not the one now at this browser.
    pub async fn verify(&self, page_of: Option<PlayerId>) -> Result<(), PageError> {
        Err(PageError::OtherPlayer(match page_of {
            _ if self.visitor.owns_page_of(page_of) => return Ok(()),
            Some(player) => {
                Some(self.service.players.acquaintance(&self.visitor.browser, player).await?)
            }
            None => None,
        }))
    }

    pub(super) async fn verify_address(&self, parts: &Parts) -> Result<(), PageError> {
        match parts.uri.query().map(serde_urlencoded::from_str) {
            Some(Ok(WhichPlayer { player })) => self.verify(Some(player)).await,
            _ => Ok(()),
        }
    }

    pub async fn game(&self, id: GameId) -> Result<SavedGame, PageError> {
        self.own(|player| self.service.history.game(player, id)).await
    }

    pub async fn study(&self, id: StudyId) -> Result<SavedStudy, PageError> {
        self.own(|player| self.service.studies.get(player, id)).await
    }

    /// What `find` gives for the visitor's player. If it belongs to another player at this browser
    /// instead, the error offers to switch back.
    pub async fn own<T, F: Future<Output = service::Result<T>>>(
        &self,
        find: impl Fn(PlayerId) -> F,
    ) -> Result<T, PageError> {
        match find(self.visitor.owner()?).await {
            Err(Error::NotFound) => {}
            found => return Ok(found?),
        }
        for other in self.service.players.company(&self.visitor).await? {
            if find(other.id).await.is_ok() {
                return Err(PageError::OtherPlayer(Some(Acquaintance::Here(other))));
            }
        }
        Err(Error::NotFound.into())
    }

    /// The reader's language, as a tag.
    pub fn language(&self) -> &'static str {
        self.frame.catalogue.language
    }

    /// For a link that is to be passed on.
    pub fn full_url(&self, to: impl Destination) -> Link {
        Link(format!("{}{}", self.origin, self.frame.url(to)))
    }

    pub fn redirect(&self, to: impl Destination) -> Answer {
        let mut response = Redirect::to(&self.frame.url(to).0).into_response();
        if self.is_at_board {
            response.extensions_mut().insert(AtBoard);
        }
        Ok(response)
    }

    /// Redirects, and has the next page say what was done.
    pub fn announce(&self, notice: Notice, to: impl Destination) -> Answer {
        let mut response = self.redirect(to)?;
        response.extensions_mut().insert(notice);
        Ok(response)
    }
}
