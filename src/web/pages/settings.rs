//! Table settings, overlays and the API token.

use askama::Template;
use axum::{Form, extract::Query, http::HeaderMap};
use serde::Deserialize;
use strum::VariantArray;

use super::{Answer, Frame, frame::Visit, render};
use crate::{play::BoardColor, play::Settings};

/// Browsers send a checkbox only when it is ticked.
type Checkbox = Option<String>;

#[derive(Template)]
#[template(path = "settings.html")]
struct SettingsPage {
    frame: Frame,
    just_saved: bool,
    has_token: bool,
}

#[derive(Deserialize)]
pub struct Saved {
    saved: Option<String>,
}

pub async fn show(visit: Visit, Query(query): Query<Saved>) -> Answer {
    let has_token = match visit.visitor.id() {
        Some(player) => visit.service.api_token(player, &visit.key).await?.is_some(),
        None => false,
    };
    render(&SettingsPage { frame: visit.frame(), just_saved: query.saved.is_some(), has_token })
}

#[derive(Deserialize)]
pub struct TableForm {
    #[serde(default)]
    board: BoardColor,
    large_squares: Checkbox,
    letters: Checkbox,
    legal_marks: Checkbox,
    motion: Checkbox,
    auto_pause: Checkbox,
}

pub async fn save(visit: Visit, Form(form): Form<TableForm>) -> Answer {
    let settings = Settings {
        board: form.board,
        large_squares: form.large_squares.is_some(),
        letters: form.letters.is_some(),
        legal_marks: form.legal_marks.is_some(),
        motion: form.motion.is_some(),
        auto_pause: form.auto_pause.is_some(),
        ..visit.visitor.settings()
    };
    visit.service.save_settings(&visit.visitor, settings).await?;
    visit.redirect("/settings?saved")
}

#[derive(Deserialize)]
pub struct OverlayForm {
    values: Checkbox,
    stable: Checkbox,
    corner_gifts: Checkbox,
}

pub async fn save_overlays(visit: Visit, Form(form): Form<OverlayForm>) -> Answer {
    let settings = Settings {
        show_values: form.values.is_some(),
        show_stable: form.stable.is_some(),
        show_corner_gifts: form.corner_gifts.is_some(),
        ..visit.visitor.settings()
    };
    visit.service.save_settings(&visit.visitor, settings).await?;
    // The form is on the open board, which a reload may have paused behind the person's back.
    if let Some(game) = visit.visitor.game.as_ref().filter(|game| game.paused) {
        visit.service.resume(&visit.visitor, game.id).await?;
    }
    visit.redirect("/")
}

#[derive(Template)]
#[template(path = "token.html")]
struct TokenPage {
    frame: Frame,
    token: String,
    address: String,
}

/// Answers with a page rather than a redirect, because the token must not enter an address.
pub async fn issue_token(visit: Visit, headers: HeaderMap) -> Answer {
    let player = visit.service.enrol(&visit.visitor).await?.player;
    visit.service.issue_api_token(player, &visit.key, None).await?;
    let token = visit.service.api_token(player, &visit.key).await?.and_then(|it| it.secret);
    let token = token.ok_or(crate::service::Error::NotFound)?.as_str().to_owned();
    render(&TokenPage { frame: visit.frame(), token, address: visit.site.address(&headers) })
}

pub async fn revoke_token(visit: Visit) -> Answer {
    visit.service.revoke_api_token(visit.visitor.owner()?).await?;
    visit.redirect("/settings#token")
}
