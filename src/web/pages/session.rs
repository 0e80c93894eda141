//! The two cookies: one names the browser, and one dates its current visit.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::IntoResponse,
};

use super::Answer;
use crate::{
    play::Time,
    service::{Browser, Key},
    web::{App, Failure, Site},
};

const BROWSER_COOKIE: &str = "reversi_browser";
/// Has no expiry, so it goes when the browser closes. Its value is the time of the last request.
const VISIT_COOKIE: &str = "reversi_visit";
/// The most that browsers allow. Every page renews it.
const BROWSER_COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const VISIT_SECONDS: i64 = 30 * 60;
/// The posts that show that someone is at the board, and so begin a visit.
const BOARD_POSTS: [&str; 6] = ["/move", "/resume", "/undo", "/hint", "/new", "/settings/overlays"];

#[derive(Clone)]
pub struct Session {
    pub browser: Browser,
    pub key: Key,
    /// The browser was closed, or idle for half an hour, and has not been at the board since.
    pub is_new_visit: bool,
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // As bytes, because other programs on this host may have set cookies that are not ASCII.
    let pairs = headers
        .get_all(header::COOKIE)
        .into_iter()
        .flat_map(|it| it.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok())
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

fn set_cookie(headers: &mut HeaderMap, site: &Site, cookie: std::fmt::Arguments) {
    let path = if site.root().is_empty() { "/" } else { site.root() };
    let secure = if site.is_https() { "; Secure" } else { "" };
    // lynx gives whatever follows `SameSite` to a cookie of that name, so it goes last.
    if let Ok(value) =
        HeaderValue::try_from(format!("{cookie}; Path={path}; HttpOnly{secure}; SameSite=Lax"))
    {
        headers.append(header::SET_COOKIE, value);
    }
}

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

/// Gives a new browser its cookie, without storing anything. A post that comes with no cookie is
/// from a browser that refuses them.
pub async fn keep(State(app): State<App>, mut request: Request, next: Next) -> Answer {
    let headers = request.headers();
    let presented = cookie(headers, BROWSER_COOKIE).and_then(Key::read);
    let last_seen = cookie(headers, VISIT_COOKIE).and_then(|time| time.parse::<i64>().ok());
    let (time, is_post) = (Time::now().0, !request.method().is_safe());
    let sits_down = presented.is_none() || (is_post && BOARD_POSTS.contains(&request.uri().path()));
    let is_new_visit =
        !sits_down && last_seen.is_none_or(|seen| time.saturating_sub(seen) >= VISIT_SECONDS);

    let refuses_cookies = is_post && presented.is_none();
    let key = presented.map_or_else(Key::random, Ok)?;
    let token = key.as_str().to_owned();
    let browser = Browser { cookie: key.hash(), label: label(headers) };
    request.extensions_mut().insert(Session { browser, key, is_new_visit });
    let mut response =
        if refuses_cookies { Failure::NoCookie.into_response() } else { next.run(request).await };

    let headers = response.headers_mut();
    set_cookie(
        headers,
        &app.site,
        format_args!("{BROWSER_COOKIE}={token}; Max-Age={BROWSER_COOKIE_SECONDS}"),
    );
    if !is_new_visit {
        set_cookie(headers, &app.site, format_args!("{VISIT_COOKIE}={time}"));
    }
    Ok(response)
}
