//! The people who share a browser, and the browsers that share a player.

use askama::Template;
use axum::{Form, http::StatusCode, response::IntoResponse};
use serde::Deserialize;

use super::{Answer, Frame, frame::Visit, render};
use crate::{
    play::LinkId,
    play::PlayerId,
    play::{Name, NameFault},
    service::Error,
    service::LinkedBrowser,
};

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
    let browsers = service.linked_browsers(&visit.visitor).await?;
    let status = if refused.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let players = service
        .players_on(browser)
        .await?
        .into_iter()
        .map(|it| (it.id, it.name.map(|name| name.to_string())))
        .collect();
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

pub async fn add(visit: Visit, Form(form): Form<NameForm>) -> Answer {
    match async { visit.service.add_player(&visit.visitor, &Name::typed(&form.name)?).await }.await
    {
        Err(Error::Name(fault)) => page(&visit, Some((fault, form.name))).await,
        result => result.map(|()| visit.redirect("/"))?,
    }
}

pub async fn rename(visit: Visit, Form(form): Form<NameForm>) -> Answer {
    match async { visit.service.rename(&visit.visitor, &Name::typed(&form.name)?).await }.await {
        Err(Error::Name(fault)) => page(&visit, Some((fault, form.name))).await,
        result => result.map(|()| visit.redirect("/players"))?,
    }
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
