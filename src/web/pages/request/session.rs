//! What a browser carries from one request to the next.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::IntoResponse,
};
use jiff::Timestamp;

use super::{
    cookies::{BROWSER, NOTICE, VISIT},
    notice::Notice,
};
use crate::{
    play::Time,
    service::{self, Browser, Key},
    web::{
        app::App,
        pages::error::{Answer, PageError},
        site::Site,
    },
};

#[derive(Clone)]
pub struct Session {
    pub key: Key,
    pub browser: Browser,
    /// The clock is read once for each request.
    pub arrived: Timestamp,
    /// The browser was closed, or idle for half an hour, and has not been at the board since.
    pub was_away: bool,
    pub notice: Option<Notice>,
}

/// Marks the answer to a post that was made at the board.
#[derive(Clone, Copy)]
pub struct AtBoard;

/// Enough for a person to tell their devices apart. Browsers claim each other's names, so the
/// order of each list matters.
fn label(headers: &HeaderMap) -> String {
    const BROWSERS: [(&str, &str); 8] = [
        ("Edg", "Edge"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrome", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
        ("Lynx", "Lynx"),
        ("w3m", "w3m"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Macintosh", "Mac"),
        ("CrOS", "ChromeOS"),
        ("Linux", "Linux"),
    ];
    let agent = headers.get(header::USER_AGENT).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let find = |names: &[(&str, &'static str)]| {
        names.iter().find(|it| agent.contains(it.0)).map(|it| it.1)
    };
    find(&BROWSERS).into_iter().chain(find(&SYSTEMS)).collect::<Vec<_>>().join(", ")
}

/// Why a post came with no cookie. Over plain http, browsers drop those of an https site.
fn missing_cookie(site: &Site, headers: &HeaderMap) -> PageError {
    let origin = headers.get(header::ORIGIN).and_then(|it| it.to_str().ok());
    if site.is_https() && origin != site.public_origin().as_deref() {
        PageError::NotThePublicAddress
    } else {
        PageError::NoCookie
    }
}

/// Gives a new browser its cookie, without storing anything.
pub async fn keep(State(app): State<App>, mut request: Request, next: Next) -> Answer {
    let (headers, arrived, is_post) =
        (request.headers(), Timestamp::now(), !request.method().is_safe());
    let now = Time::from(arrived);
    let presented = BROWSER.read(headers).and_then(Key::read);
    let last_seen = VISIT.read(headers).and_then(|time| time.parse().ok().map(Time));
    let was_away = presented.is_some() && service::was_away(last_seen, now);
    let refusal = (is_post && presented.is_none()).then(|| missing_cookie(&app.site, headers));
    let key = presented.map_or_else(Key::random, Ok)?;
    let browser = Browser { cookie: key.hash(), label: label(headers) };
    let notice = NOTICE.read(headers).and_then(Notice::decode);
    let had_notice = notice.is_some();

    let session = Session {
        key: key.clone(),
        browser,
        arrived,
        was_away,
        notice: notice.filter(|_| !is_post),
    };
    request.extensions_mut().insert(session);
    let response = match refusal {
        Some(error) => error.into_response(),
        None => next.run(request).await,
    };

    let (mut parts, body) = response.into_parts();
    BROWSER.set(&mut parts.headers, &app.site, key.as_str());
    if !was_away || parts.extensions.get::<AtBoard>().is_some() {
        VISIT.set(&mut parts.headers, &app.site, now.0);
    }
    match parts.extensions.get::<Notice>() {
        Some(notice) => NOTICE.set(&mut parts.headers, &app.site, notice.encode()),
        None if had_notice => NOTICE.clear(&mut parts.headers, &app.site),
        None => {}
    }
    Ok((parts, body).into_response())
}
