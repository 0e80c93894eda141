//! The page that lists a browser's players and a player's browsers, and its forms.

use axum::{http::StatusCode, response::IntoResponse};

use crate::{
    play::{Face, Name, NameFault, Player},
    service::{self, Acquaintance, Error, LinkedBrowser},
    web::pages::{
        parts::Portrait,
        prelude::*,
        request::{PageOf, name_fault},
        routes::{WhichBrowser, WhichPlayer},
    },
};

#[derive(Template)]
#[template(path = "players/list.html")]
struct PlayersPage<'a> {
    frame: &'a Frame,
    players: Vec<Player>,
    browsers: Vec<LinkedBrowser>,
    own: NameBox<'a>,
    other: NameBox<'a>,
}

/// What stands in a form that names a player, and why it was refused.
struct NameBox<'a> {
    name: &'a str,
    face: Face,
    refusal: Option<Message>,
}

impl<'a> NameBox<'a> {
    fn refusing(form: &'a NameForm, error: Error) -> Result<Self, Error> {
        let Error::Name(fault) = error else { return Err(error) };
        Ok(Self {
            name: &form.name,
            face: form.face.unwrap_or(Face(0)),
            refusal: Some(name_fault(&fault)),
        })
    }

    /// The usual faces, after the chosen one if that is none of them.
    fn faces(&self) -> impl Iterator<Item = Face> {
        let own = Some(self.face).filter(|&face| Face::choices().all(|it| it != face));
        own.into_iter().chain(Face::choices())
    }
}

/// Browsers that are of one kind are numbered in the order in which they were linked.
fn label_of(browser: &LinkedBrowser, all: &[LinkedBrowser]) -> Text {
    let alike: Vec<_> = all.iter().filter(|it| it.label == browser.label).collect();
    match alike
        .iter()
        .position(|it| it.id == browser.id)
        .filter(|_| alike.len() > 1 && !browser.label.is_empty())
    {
        Some(index) => Text(format!("{} #{}", browser.label, index + 1)),
        None => Text::of(&browser.label),
    }
}

/// A player's button.
struct Choice {
    face: Portrait,
    label: Message,
    is_chosen: bool,
    switch: Address,
}

impl PlayersPage<'_> {
    fn is_named(&self) -> bool {
        self.frame.player.as_ref().is_some_and(|player| player.name.is_some())
    }

    /// A code can bring a second player with no name, so those who would read alike are numbered.
    fn choices(&self) -> impl Iterator<Item = Choice> {
        self.players.iter().enumerate().map(|(index, player)| {
            let who = Who::from(player);
            let label =
                match self.players[..index].iter().filter(|&it| Who::from(it) == who).count() {
                    0 => Message::PlayerIs { who },
                    earlier => Message::PlayerNumbered { who, number: (earlier + 1).into() },
                };
            let switch = routes::Switch.with(WhichPlayer { player: player.id });
            let is_chosen = self.frame.player.as_ref() == Some(player);
            Choice { face: Portrait::of_player(player), label, is_chosen, switch }
        })
    }

    /// Each linked browser's name, its dates, and the way to sign it out.
    fn devices(&self) -> impl Iterator<Item = (Message, Vec<Message>, Address)> {
        self.browsers.iter().map(|browser| {
            let name = match (browser.label.as_str(), browser.is_this_one) {
                ("", true) => Message::BrowserUnknownThis,
                ("", false) => Message::BrowserUnknown,
                (_, true) => Message::BrowserThis { text: label_of(browser, &self.browsers) },
                (_, false) => Message::BrowserOther { text: label_of(browser, &self.browsers) },
            };
            let used = browser.last_used_at.map(|time| Message::BrowserUsedAt {
                date: time.date(),
                time: Text(time.of_day()),
            });
            let dates = used.into_iter().chain([Message::BrowserLinkedAt {
                date: browser.linked_at.date(),
                time: Text(browser.linked_at.of_day()),
            }]);
            (name, dates.collect(), routes::SignOut.with(WhichBrowser { link: browser.id }))
        })
    }
}

async fn page(visit: &Visit) -> service::Result<PlayersPage<'_>> {
    let players = visit.service.players.on(&visit.visitor.browser).await?;
    let mut free = Face::choices().filter(|&face| players.iter().all(|it| it.face != Some(face)));
    let own_face = visit.visitor.player().and_then(|player| player.face).or_else(|| free.next());
    let name_box =
        |name, face: Option<_>| NameBox { name, face: face.unwrap_or(Face(0)), refusal: None };
    Ok(PlayersPage {
        frame: &visit.frame,
        own: name_box(visit.visitor.name().map_or("", Name::as_str), own_face),
        other: name_box("", free.next()),
        browsers: visit.service.players.linked_browsers(&visit.visitor).await?,
        players: players.clone(),
    })
}

pub async fn show(_: routes::Players, visit: Visit) -> Answer {
    visit.frame.render(&page(&visit).await?)
}

fn refuse(page: &PlayersPage) -> Answer {
    Ok((StatusCode::UNPROCESSABLE_ENTITY, page.frame.render(page)?).into_response())
}

#[derive(Deserialize)]
pub struct NameForm {
    name: String,
    face: Option<Face>,
}

pub async fn add(Post { visit, form, page_of, .. }: Post<routes::Players, NameForm>) -> Answer {
    let add = async {
        let name = Name::typed(&form.name)?;
        match (page_of, visit.visitor.player()) {
            // From the page of the player before, the same name is a second press.
            (PageOf::Player(id), Some(own)) if own.id == id && own.is_called(&name) => {
                Err(NameFault::Taken(name).into())
            }
            _ => {
                visit.service.players.add(&visit.visitor, &name, form.face.unwrap_or(Face(0))).await
            }
        }
    };
    match add.await {
        Ok(()) => visit.redirect(routes::Board),
        Err(error) => {
            refuse(&PlayersPage { other: NameBox::refusing(&form, error)?, ..page(&visit).await? })
        }
    }
}

pub async fn rename(Post { visit, form, .. }: Post<routes::Rename, NameForm>) -> Answer {
    let rename = async {
        let name = Name::typed(&form.name)?;
        let player = visit.service.players.enrol(&visit.visitor).await?.player;
        visit.service.players.rename(player, &name, form.face).await
    };
    match rename.await {
        Ok(()) => visit.announce(Notice::NameSaved, routes::Players),
        Err(error) => {
            refuse(&PlayersPage { own: NameBox::refusing(&form, error)?, ..page(&visit).await? })
        }
    }
}

pub async fn switch(Post { visit, form, .. }: Post<routes::Switch, WhichPlayer>) -> Answer {
    match visit.service.players.switch(&visit.visitor.browser, form.player).await {
        Ok(()) => visit.redirect(routes::Board),
        // The player has left this browser since the page was shown, and this says how.
        Err(Error::NotFound) => {
            visit.verify(Some(form.player)).await.and(Err(Error::NotFound.into()))
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn delete(Post { visit, form, .. }: Post<routes::DeletePlayer, WhichPlayer>) -> Answer {
    match visit.verify(Some(form.player)).await {
        // A second press finds the player gone, and must not delete the next one.
        Err(PageError::OtherPlayer(Some(Acquaintance::Unknown))) => {
            return visit.announce(Notice::PlayerAlreadyGone, routes::Players);
        }
        verified => verified?,
    }
    visit.service.players.delete(form.player).await?;
    visit.announce(Notice::PlayerDeleted(visit.visitor.name().cloned()), routes::Players)
}

pub async fn sign_out(
    Post { visit, form, page_of, .. }: Post<routes::SignOut, WhichBrowser>,
) -> Answer {
    match page_of.verify(&visit).await {
        // A second press finds this browser signed out already.
        Err(PageError::OtherPlayer(Some(Acquaintance::SignedOut(player)))) => {
            return visit.announce(Notice::SignedOutHere(player.name), routes::Players);
        }
        verified => verified?,
    }
    let is_this_one = visit.visitor.chosen.as_ref().is_some_and(|it| it.link.link_id == form.link);
    let has_left = visit.service.players.sign_out(visit.visitor.owner()?, form.link).await?;
    let notice = match (has_left, is_this_one) {
        (true, true) => Notice::SignedOutHere(visit.visitor.name().cloned()),
        (false, true) => Notice::LastBrowserStays,
        (_, false) => Notice::SignedOutThere,
    };
    visit.announce(notice, routes::Players)
}

pub async fn confirm_delete(route: routes::DeletePlayer, visit: Visit) -> Answer {
    let Some(player) = visit.visitor.player() else { return visit.redirect(routes::Players) };
    let heading = player
        .name
        .clone()
        .map_or(Message::AskDeleteUnnamed, |name| Message::AskDeletePlayer { name });
    let link = visit.frame.url(routes::DownloadAll);
    Confirmation::new(
        &visit.frame,
        heading,
        vec![
            Message::DeletePlayerLoses { link },
            Message::DeletePlayerLeavesOthers,
            Message::DeletePlayerStaysInBackups,
        ],
    )
    .answer(Message::DeleteEverything, route.with(WhichPlayer { player: player.id }))
    .or(Message::KeepThisPlayer, routes::Players)
}

pub async fn confirm_sign_out(
    route: routes::SignOut,
    visit: Visit,
    Query(which): Query<WhichBrowser>,
) -> Answer {
    let browsers = visit.service.players.linked_browsers(&visit.visitor).await?;
    let browser = browsers.iter().find(|it| it.id == which.link && browsers.len() > 1);
    let Some(browser) = browser else { return visit.redirect(routes::Players) };
    let (heading, loss) = match browser.label.as_str() {
        _ if browser.is_this_one => (Message::AskSignOutHere, Message::SignOutHereLoses),
        "" => (Message::AskSignOutUnknown, Message::SignOutThereLoses),
        _ => (
            Message::AskSignOutThere { text: label_of(browser, &browsers) },
            Message::SignOutThereLoses,
        ),
    };
    Confirmation::new(&visit.frame, heading, vec![loss])
        .answer(Message::SignOut, route.with(which))
        .or(Message::StaySignedIn, routes::Players)
}
