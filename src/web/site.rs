//! Where the server is, as its visitors see it.

use std::{net::IpAddr, str::FromStr};

use axum::http::{HeaderMap, header::HOST};
use ipnet::IpNet;
use url::Url;

/// The address that people use, when that is not the one that the server listens on.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    /// This is empty, or a path with a slash before it and none after.
    root: String,
}

impl PublicUrl {
    pub fn root(&self) -> &str {
        &self.root
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("expected an address such as https://example.org/reversi")?;
        if url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
            return Err("the address may have a path, but no user name, query or fragment".into());
        }
        let root = url.path().trim_end_matches('/');
        if root.contains("//")
            || !root.chars().all(|c| c.is_ascii_alphanumeric() || "/-._~%".contains(c))
        {
            return Err("the path may hold only letters, digits and - . _ ~".into());
        }
        Ok(Self { origin: url.origin().ascii_serialization(), root: root.to_owned() })
    }
}

/// Reads a scheme, host and port, and spells them as a browser's `Origin` header does.
pub fn parse_origin(text: &str) -> Result<String, String> {
    let url = text.parse::<PublicUrl>().ok().filter(|url| url.root.is_empty());
    url.map(|url| url.origin).ok_or_else(|| "expected an origin such as https://example.org".into())
}

/// Reads one address, or a range of them.
pub fn parse_range(text: &str) -> Result<IpNet, &'static str> {
    let range = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "expected an address or a range, such as 172.18.0.2 or 172.18.0.0/16")
}

#[derive(Clone, Debug, Default)]
pub struct Site {
    public_url: Option<PublicUrl>,
    allowed_origins: Vec<String>,
    trusted_proxies: Vec<IpNet>,
}

impl Site {
    pub fn new(public_url: Option<PublicUrl>, allowed_origins: Vec<String>) -> Self {
        Self { public_url, allowed_origins, trusted_proxies: Vec::new() }
    }

    pub fn with_trusted_proxies(self, trusted_proxies: Vec<IpNet>) -> Self {
        Self { trusted_proxies, ..self }
    }

    /// The prefix of every route.
    pub fn root(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::root)
    }

    pub fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin.clone())
    }

    /// Unless the host names the proxies, only one on this machine is trusted. A private address
    /// is no sign of a proxy, since a whole house and Docker's gateway have one too.
    pub fn trusts_proxy(&self, address: IpAddr) -> bool {
        match &self.trusted_proxies[..] {
            [] => self.public_url.is_some() && address.is_loopback(),
            ranges => ranges.iter().any(|range| range.contains(&address)),
        }
    }

    /// Other sites whose scripts may call the API.
    pub fn allowed_origins(&self) -> &[String] {
        &self.allowed_origins
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.origin.starts_with("https:"))
    }

    /// The scheme and host by which a request's sender reaches the site.
    pub fn origin(&self, headers: &HeaderMap) -> String {
        let host = || headers.get(HOST).and_then(|it| it.to_str().ok()).unwrap_or("localhost");
        self.public_origin().unwrap_or_else(|| format!("http://{}", host()))
    }
}
