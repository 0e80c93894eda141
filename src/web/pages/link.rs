//! Carrying a player to another browser with a one-time code.

use askama::Template;
use axum::{
    Form,
    extract::Query,
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use qrcode::QrCode;
use serde::Deserialize;

use super::{Answer, Frame, frame::Visit, render};
use crate::service::{Error, LINK_CODE_MINUTES};

#[derive(Template)]
#[template(path = "code.html")]
struct CodePage {
    frame: Frame,
    code: String,
    address: String,
    /// The address works only on the server's own machine.
    is_local: bool,
    qr_size: usize,
    /// SVG path data for the dark modules.
    qr_path: String,
}

pub async fn issue(visit: Visit, headers: HeaderMap) -> Answer {
    let code = visit
        .service
        .issue_link_code(visit.service.enrol(&visit.visitor).await?.player, &visit.key)
        .await?;
    let address = visit.site.address(&headers);
    let qr = QrCode::new(format!("{address}/link?code={code}")).map_err(Error::internal)?;
    let qr_size = qr.width();
    let dark = qr.into_colors().into_iter().enumerate().filter(|it| it.1 == qrcode::Color::Dark);
    let qr_path = dark
        .map(|(index, _)| format!("M{} {}h1v1h-1z", index % qr_size, index / qr_size))
        .collect();
    let is_local = ["//localhost", "//127.", "//[::1]"].iter().any(|host| address.contains(host));
    render(&CodePage { frame: visit.frame(), code, address, is_local, qr_size, qr_path })
}

#[derive(Deserialize)]
pub struct Code {
    #[serde(default)]
    code: String,
}

#[derive(Template)]
#[template(path = "link.html")]
struct LinkPage {
    frame: Frame,
    code: String,
    is_wrong: bool,
}

/// Only fills in the form: a link preview must not use the code up.
pub async fn show(visit: Visit, Query(Code { code }): Query<Code>) -> Answer {
    render(&LinkPage { frame: visit.frame(), code, is_wrong: false })
}

pub async fn redeem(visit: Visit, Form(Code { code }): Form<Code>) -> Answer {
    match visit.service.redeem_link_code(&visit.visitor.browser, &code).await {
        Ok(()) => visit.redirect("/"),
        Err(Error::WrongCode) => {
            let page = render(&LinkPage { frame: visit.frame(), code, is_wrong: true })?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
        }
        Err(error) => Err(error.into()),
    }
}
