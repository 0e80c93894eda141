//! Carrying a player to another browser with a one-time code.

use axum::{http::StatusCode, response::IntoResponse};
use qrcode::QrCode;

use crate::{
    play::NameFault,
    service::{Error, LINK_CODE_MINUTES},
    web::pages::{prelude::*, request::Pressed},
};

#[derive(Template)]
#[template(path = "players/code.html")]
struct CodePage<'a> {
    frame: &'a Frame,
    code: String,
    instructions: Message,
    /// The address works only on the server's own machine.
    is_local: bool,
    qr_size: usize,
    /// SVG path data for the dark modules.
    qr_path: String,
}

#[derive(Serialize, Deserialize)]
pub struct Code {
    #[serde(default)]
    code: String,
}

pub async fn issue(Post { route, visit, .. }: Post<routes::Code, Pressed>) -> Answer {
    let player = visit.service.players.enrol(&visit.visitor).await?.player;
    visit.service.secrets.issue_link_code(player, &visit.key, visit.visitor.now).await?;
    visit.redirect(route)
}

pub async fn show_code(_: routes::Code, visit: Visit) -> Answer {
    let (player, now) = (visit.visitor.owner()?, visit.visitor.now);
    let Some(issued) = visit.service.secrets.link_code(player, &visit.key, now).await? else {
        return visit.announce(Notice::CodeSpent, routes::Players);
    };
    let filled_in = visit.full_url(routes::EnterCode.with(Code { code: issued.code.clone() }));
    let qr = QrCode::new(filled_in.0).map_err(Error::internal)?;
    let qr_size = qr.width();
    let dark = qr.into_colors().into_iter().enumerate().filter(|it| it.1 == qrcode::Color::Dark);
    let qr_path = dark
        .map(|(index, _)| format!("M{} {}h1v1h-1z", index % qr_size, index / qr_size))
        .collect();

    let link = visit.full_url(routes::EnterCode);
    let is_local = ["//localhost", "//127.", "//[::1]"].iter().any(|host| link.0.contains(host));
    let minutes_left = ((issued.expires_at.0 - visit.visitor.now.0) as f64 / 60.0).ceil();
    let instructions = Message::CodeInstructions { link, count: minutes_left.into() };
    let frame = &visit.frame;
    frame.render(&CodePage { frame, code: issued.code, instructions, is_local, qr_size, qr_path })
}

#[derive(Template)]
#[template(path = "players/link.html")]
struct LinkPage<'a> {
    frame: &'a Frame,
    code: String,
    refusal: Option<Message>,
}

/// Only fills in the form: a link preview must not use the code up.
pub async fn show(_: routes::EnterCode, visit: Visit, Query(Code { code }): Query<Code>) -> Answer {
    visit.frame.render(&LinkPage { frame: &visit.frame, code, refusal: None })
}

pub async fn redeem(Post { visit, form, .. }: Post<routes::EnterCode, Code>) -> Answer {
    let frame = &visit.frame;
    let refusal = match visit.service.secrets.redeem_link_code(&visit.visitor, &form.code).await {
        Ok(()) => return visit.redirect(routes::Board),
        Err(Error::WrongCode) => Message::CodeWrong { count: LINK_CODE_MINUTES.into() },
        Err(Error::Name(NameFault::Taken(name))) => {
            Message::CodeNameTaken { name, link: frame.url(routes::Players) }
        }
        Err(error) => return Err(error.into()),
    };
    let page = frame.render(&LinkPage { frame, code: form.code, refusal: Some(refusal) })?;
    Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
}
