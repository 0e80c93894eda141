//! Reading and setting cookies. The `cookie` crate orders attributes in a way that lynx misreads.

use std::fmt::Display;

use axum::http::{HeaderMap, HeaderValue, header};

use crate::web::site::Site;

pub struct Cookie {
    name: &'static str,
    /// With none, it goes when the browser closes.
    seconds: Option<u32>,
}

/// Names the browser. It lasts the most that browsers allow, and every page renews it.
pub const BROWSER: Cookie = Cookie { name: "reversi_browser", seconds: Some(400 * 24 * 60 * 60) };
/// The time of the visit's last request.
pub const VISIT: Cookie = Cookie { name: "reversi_visit", seconds: None };
/// What a post leaves for the next page to say.
pub const NOTICE: Cookie = Cookie { name: "reversi_notice", seconds: Some(60) };

impl Cookie {
    pub fn read<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        // As bytes, because other programs on this host may have set cookies that are not ASCII.
        let lines = headers.get_all(header::COOKIE).into_iter();
        lines
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
            .filter_map(|pair| str::from_utf8(pair).ok())
            .find_map(|pair| pair.trim().strip_prefix(self.name)?.strip_prefix('='))
    }

    pub fn set(&self, headers: &mut HeaderMap, site: &Site, value: impl Display) {
        let age = self.seconds.map(|seconds| format!("; Max-Age={seconds}")).unwrap_or_default();
        let path = if site.root().is_empty() { "/" } else { site.root() };
        let secure = if site.is_https() { "; Secure" } else { "" };
        // lynx gives whatever follows `SameSite` to a cookie of that name, so it goes last.
        let line =
            format!("{}={value}{age}; Path={path}; HttpOnly{secure}; SameSite=Lax", self.name);
        if let Ok(line) = HeaderValue::try_from(line) {
            headers.append(header::SET_COOKIE, line);
        }
    }

    pub fn clear(&self, headers: &mut HeaderMap, site: &Site) {
        Self { seconds: Some(0), ..*self }.set(headers, site, "");
    }
}
