//! What every handler is given, and what every template needs.

use std::{fmt::Display, sync::Arc};

use axum::{
    extract::{FromRequestParts, Query},
    http::request::Parts,
    response::{IntoResponse, Redirect},
};
use serde::Deserialize;

use super::{Answer, session::Session};
use crate::{
    play::PlayerId,
    play::Settings,
    service::Error,
    service::Key,
    service::Service,
    service::Visitor,
    web::{App, Failure, Site, assets},
};

/// The surroundings of a page: its links, its look and whose it is.
pub struct Frame {
    site: Arc<Site>,
    player: Option<PlayerId>,
    pub settings: Settings,
    pub player_name: Option<String>,
    /// Whether to say who is playing. Someone who plays alone and unnamed never sees that.
    pub names_player: bool,
}

impl Frame {
    /// For pages that must render without the database.
    pub fn plain(site: Arc<Site>) -> Self {
        let settings = Settings::default();
        Self { site, player: None, settings, player_name: None, names_player: false }
    }

    /// Every link is built here, so that the site can live under a path.
    pub fn url(&self, path: impl Display) -> String {
        format!("{}{path}", self.site.root())
    }

    /// For a form that changes the player. It is refused once another tab has switched players.
    pub fn own_url(&self, path: &str) -> String {
        match self.player {
            Some(player) => self.url(format_args!("{path}?player={player}")),
            None => self.url(path),
        }
    }

    pub fn stylesheet(&self) -> String {
        self.asset(&assets::STYLE)
    }

    pub fn script(&self) -> String {
        self.asset(&assets::SCRIPT)
    }

    pub fn icon(&self) -> String {
        self.asset(&assets::ICON)
    }

    fn asset(&self, asset: &assets::Asset) -> String {
        self.url(format_args!("/static/{}", asset.file))
    }
}

/// One request from a browser.
pub struct Visit {
    pub service: Service,
    pub visitor: Visitor,
    pub site: Arc<Site>,
    pub key: Key,
    pub is_new_visit: bool,
}

/// What [`Frame::own_url`] adds to an address.
#[derive(Deserialize)]
struct MeantFor {
    player: PlayerId,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Session { browser, key, is_new_visit } = parts
            .extensions
            .remove()
            .ok_or_else(|| Error::internal("a page is routed without a session"))?;
        let visitor = app.service.visitor(browser).await?;
        if let Ok(Query(MeantFor { player })) = Query::try_from_uri(&parts.uri)
            && !visitor.owns_page_of(Some(player))
        {
            return Err(Failure::OtherPlayer);
        }
        Ok(Self {
            service: app.service.clone(),
            visitor,
            key,
            site: Arc::clone(&app.site),
            is_new_visit,
        })
    }
}

impl Visit {
    pub fn frame(&self) -> Frame {
        let player = self.visitor.seated.as_ref();
        Frame {
            site: Arc::clone(&self.site),
            player: self.visitor.id(),
            settings: self.visitor.settings(),
            player_name: self.visitor.name().map(ToString::to_string),
            names_player: player.is_some_and(|it| it.player.name.is_some() || it.link.has_company),
        }
    }

    pub fn redirect(&self, path: impl Display) -> Answer {
        Ok(Redirect::to(&self.frame().url(path)).into_response())
    }
}

/// Encodes pairs for a link, leaving out those with no value.
pub fn query<'a>(pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let present = pairs.into_iter().filter_map(|(name, value)| Some((name, value?)));
    url::form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish()
}
