//! Carrying a player to another browser with a one-time code.

use axum::{http::StatusCode, response::IntoResponse};
use qrcode::QrCode;

use crate::{
    play::{Name, NameFault},
    service::{Error, LINK_CODE_MINUTES},
    web::pages::{
        prelude::*,
        request::{Both, Pressed, name_fault},
    },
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
    /// The player here who has the same name as the one that the code brings.
    namesake: Option<Name>,
}

/// A new name for the `namesake`, to be given before the code is tried again.
#[derive(Deserialize)]
pub struct Renaming {
    namesake: Option<Name>,
    #[serde(default)]
    name: String,
}

/// Only fills in the form: a link preview must not use the code up.
pub async fn show(_: routes::EnterCode, visit: Visit, Query(Code { code }): Query<Code>) -> Answer {
    visit.frame.render(&LinkPage { frame: &visit.frame, code, refusal: None, namesake: None })
}

pub async fn redeem(
    Post { visit, form: Both(form, renaming), .. }: Post<routes::EnterCode, Both<Code, Renaming>>,
) -> Answer {
    let (frame, players) = (&visit.frame, &visit.service.players);
    let refuse = |refusal, namesake| {
        let page = frame.render(&LinkPage {
            frame,
            code: form.code.clone(),
            refusal: Some(refusal),
            namesake,
        })?;
        Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
    };
    if let Some(namesake) = renaming.namesake
        && let Some(player) =
            players.on(&visit.visitor.browser).await?.iter().find(|it| it.is_called(&namesake))
    {
        match async { players.rename(player.id, &Name::typed(&renaming.name)?, None).await }.await {
            Err(Error::Name(fault)) => return refuse(name_fault(&fault), Some(namesake)),
            renamed => renamed?,
        }
    }
    match visit.service.secrets.redeem_link_code(&visit.visitor, &form.code).await {
        Ok(()) => visit.redirect(routes::Board),
        Err(Error::WrongCode) => {
            refuse(Message::CodeWrong { count: LINK_CODE_MINUTES.into() }, None)
        }
        Err(Error::Name(NameFault::Taken(name))) => {
            refuse(Message::CodeNameIsHere { name: name.clone() }, Some(name))
        }
        Err(error) => Err(error.into()),
    }
}
