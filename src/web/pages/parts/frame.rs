//! What every template needs: its links, its forms, its look and whose page it is.

use std::{any::Any, fmt::Write, sync::Arc};

use askama::Template;
use axum::{
    http::{HeaderMap, header::ACCEPT_LANGUAGE},
    response::{Html, IntoResponse},
};

use super::{assets::Asset, icon::Icon, portrait::Portrait};
use crate::{
    play::{Player, Settings},
    service::Visitor,
    web::{
        pages::{
            error::Answer,
            routes::{self, Address, Destination},
        },
        site::Site,
        words::{Catalogue, Language, Link, Message, Who, filters},
    },
};

/// The field that names the player whose page a form was on. It is empty if there was none.
pub const PAGE_OF: &str = "page_of";
/// Room for a page with a board, which would otherwise be copied several times as it grows.
const USUAL_PAGE_BYTES: usize = 24 << 10;

pub struct Frame {
    site: Arc<Site>,
    pub catalogue: &'static Catalogue,
    pub player: Option<Player>,
    pub settings: Settings,
    /// Who is playing. `None` for someone who plays alone and unnamed.
    pub who: Option<Who>,
    pub banner: Vec<Message>,
}

/// Where a form posts to, and its hidden fields.
pub struct Form {
    pub action: Link,
    pub fields: Vec<(String, String)>,
}

/// A link that every page has.
#[derive(Template)]
#[template(path = "parts/tab.html")]
pub struct Tab {
    section: &'static str,
    icon: Icon,
    label: Message,
    link: Link,
}

impl askama::filters::HtmlSafe for Tab {}

impl Frame {
    /// For pages that must render without the database.
    pub fn plain(site: Arc<Site>, language: &'static Language) -> Self {
        let (catalogue, settings) = (language.catalogue(), Settings::default());
        Self { site, catalogue, player: None, settings, who: None, banner: Vec::new() }
    }

    pub fn of(site: Arc<Site>, visitor: &Visitor, headers: &HeaderMap) -> Self {
        let language = Language::for_reader(visitor.settings(), headers.get(ACCEPT_LANGUAGE));
        let named =
            visitor.chosen.as_ref().filter(|it| it.player.name.is_some() || it.link.has_company);
        Self {
            player: visitor.player().cloned(),
            settings: visitor.settings(),
            who: named.map(|chosen| Who::from(&chosen.player)),
            ..Self::plain(site, language)
        }
    }

    pub fn render(&self, page: &impl Template) -> Answer {
        let values = (Catalogue::KEY, &self.catalogue as &dyn Any);
        let mut html = String::with_capacity(USUAL_PAGE_BYTES);
        page.render_into_with_values(&mut html, &values)?;
        Ok(Html(html).into_response())
    }

    fn personalised(&self, address: Address) -> Address {
        match self.player.as_ref().filter(|_| address.is_personal) {
            Some(player) => address.with([("player", player.id)]),
            None => address,
        }
    }

    /// Every link is built here, so that the site can live under a path.
    pub fn url(&self, to: impl Destination) -> Link {
        let Address { path, query, fragment, .. } = self.personalised(to.address());
        let mut url = format!("{}{path}", self.site.root());
        if !query.is_empty() {
            _ = write!(url, "?{query}");
        }
        if let Some(fragment) = fragment {
            _ = write!(url, "#{fragment}");
        }
        Link(url)
    }

    /// With the public URL's scheme and host, if there is one.
    pub fn public_url(&self, to: impl Destination) -> Link {
        Link(self.site.public_origin().unwrap_or_default() + &self.url(to).0)
    }

    /// The one way to make a form that posts. Naming the player also gives every form a field,
    /// without which lynx would send it as a GET.
    pub fn form(&self, to: impl Destination) -> Form {
        let player = self.player.as_ref().map(|player| player.id.to_string()).unwrap_or_default();
        self.carrying(to.with([(PAGE_OF, player)]))
    }

    /// A form that only leads to another page.
    pub fn query_form(&self, to: impl Destination) -> Form {
        self.carrying(self.personalised(to.address()))
    }

    fn carrying(&self, Address { path, query, .. }: Address) -> Form {
        let fields = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Form { action: Link(format!("{}{path}", self.site.root())), fields }
    }

    pub fn tabs(&self) -> [Tab; 6] {
        [
            self.tab("play", Icon::Board, Message::Reversi, routes::Board),
            self.tab("learn", Icon::Book, Message::Learn, routes::Learn),
            self.tab("practice", Icon::Puzzle, Message::Practice, routes::Practice),
            self.tab("study", Icon::Lens, Message::StudyTab, routes::Studies),
            self.tab("games", Icon::History, Message::Games, routes::Games),
            self.tab("stats", Icon::Chart, Message::Stats, routes::Stats),
        ]
    }

    /// The globe is the way to the picker for someone who cannot read the page.
    pub fn footer_links(&self) -> [Tab; 2] {
        [
            self.tab("settings", Icon::Gear, Message::Settings, routes::Settings),
            self.tab("language", Icon::Globe, Message::Language, routes::Settings),
        ]
    }

    fn tab(&self, section: &'static str, icon: Icon, label: Message, to: impl Destination) -> Tab {
        Tab { section, icon, label, link: self.url(to) }
    }

    pub fn face(&self) -> Portrait {
        self.player.as_ref().map_or(Portrait::Player(None), Portrait::of_player)
    }

    /// Each file that every page links to, and what it is to the page.
    pub fn linked_files(&self) -> [(&'static str, Link); 4] {
        let files = [
            ("stylesheet", Asset::Style),
            ("icon", Asset::Icon),
            ("apple-touch-icon", Asset::TouchIcon),
            ("manifest", Asset::Manifest),
        ];
        files.map(|(relation, file)| (relation, self.asset(file)))
    }

    pub fn asset(&self, file: Asset) -> Link {
        self.url(file.route())
    }
}
