//! The people who share a browser, and the browsers that share a player.

use askama::Template;
use axum::{Form, http::StatusCode, response::IntoResponse};
use serde::Deserialize;

use super::{Answer, Frame, frame::Visit, render};
use crate::{
    notation::{clean_name, is_same_name},
    service::{self, Error, LinkId, LinkedBrowser, MAX_NAME_CHARS, PlayerId, date},
};

#[derive(Clone, Copy)]
enum NameFault {
    Blank,
    TooLong,
    Taken,
}

#[derive(Template)]
#[template(path = "players.html")]
struct PlayersPage {
    frame: Frame,
    current: Option<PlayerId>,
    players: Vec<(PlayerId, Option<String>)>,
    browsers: Vec<LinkedBrowser>,
    refused: Option<(NameFault, String)>,
}

async fn page(visit: &Visit, refused: Option<(NameFault, String)>) -> Answer {
    let (service, browser, current) = (&visit.service, &visit.visitor.browser, visit.visitor.id());
    let browsers = match current {
        Some(player) => service.linked_browsers(player, browser).await?,
        None => Vec::new(),
    };
    let status = if refused.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let players = service.players_on(browser).await?;
    Ok((
        status,
        render(&PlayersPage { frame: visit.frame(), current, players, browsers, refused })?,
    )
        .into_response())
}

pub async fn show(visit: Visit) -> Answer {
    page(&visit, None).await
}

#[derive(Deserialize)]
pub struct NameForm {
    name: String,
}

impl NameForm {
    /// The player's own name is not taken, so the second half of a double click is no fault.
    async fn checked(&self, visit: &Visit) -> service::Result<Result<String, NameFault>> {
        let Some(name) = clean_name(&self.name) else { return Ok(Err(NameFault::Blank)) };
        if name.chars().count() > MAX_NAME_CHARS {
            return Ok(Err(NameFault::TooLong));
        }
        let players = visit.service.players_on(&visit.visitor.browser).await?;
        let others = players.into_iter().filter(|it| Some(it.0) != visit.visitor.id());
        let is_taken = others.filter_map(|it| it.1).any(|it| is_same_name(&it, &name));
        Ok(if is_taken { Err(NameFault::Taken) } else { Ok(name) })
    }
}

pub async fn add(visit: Visit, Form(form): Form<NameForm>) -> Answer {
    match form.checked(&visit).await? {
        Ok(name) if visit.visitor.name().is_some_and(|own| is_same_name(own, &name)) => {}
        Ok(name) => _ = visit.service.add_player(&visit.visitor.browser, Some(&name)).await?,
        Err(fault) => return page(&visit, Some((fault, form.name))).await,
    }
    visit.redirect("/")
}

pub async fn rename(visit: Visit, Form(form): Form<NameForm>) -> Answer {
    match form.checked(&visit).await? {
        Ok(name) => visit.service.rename(&visit.visitor, &name).await?,
        Err(fault) => return page(&visit, Some((fault, form.name))).await,
    }
    visit.redirect("/players")
}

#[derive(Deserialize)]
pub struct PlayerForm {
    player: PlayerId,
}

pub async fn switch(visit: Visit, Form(form): Form<PlayerForm>) -> Answer {
    visit.service.switch_player(&visit.visitor.browser, form.player).await?;
    visit.redirect("/")
}

/// The form names its player, or a double click would delete the next one on the browser too.
pub async fn delete(visit: Visit, Form(form): Form<PlayerForm>) -> Answer {
    if visit.visitor.id() == Some(form.player) {
        visit.service.delete_player(form.player).await?;
    }
    visit.redirect("/players")
}

#[derive(Deserialize)]
pub struct LinkForm {
    link: LinkId,
}

pub async fn sign_out(visit: Visit, Form(form): Form<LinkForm>) -> Answer {
    match visit.service.sign_out(visit.visitor.owner()?, form.link).await {
        Ok(()) | Err(Error::NotFound) => visit.redirect("/players"),
        Err(error) => Err(error.into()),
    }
}
