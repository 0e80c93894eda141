//! Telling clients apart, so that the limits on one do not fall on the rest.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

use super::site::Site;
use crate::service::Client;

/// The other end of the connection, which may be a proxy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(pub IpAddr);

impl Peer {
    /// Anybody can send `X-Forwarded-For`. It is believed only if the host has said that there is a
    /// proxy and the peer is near enough to be it, and then only for the entry that the proxy added.
    pub fn client(self, site: &Site, headers: &HeaderMap) -> Client {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        };
        let may_be_proxy = site.has_proxy() && is_near(self.0);
        Client(match may_be_proxy.then(forwarded).flatten().unwrap_or(self.0).to_canonical() {
            // A subscriber has a whole /64 to choose addresses from.
            IpAddr::V6(far) if !is_near(far.into()) => {
                Ipv6Addr::from_bits(far.to_bits() & (u128::MAX << 64)).into()
            }
            address => address,
        })
    }
}

fn is_near(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_private(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_can_speak_for_a_client() {
        let proxied = Site::new("https://example.org".parse().ok(), Vec::new());
        for (site, peer, forwarded, expected) in [
            (&Site::default(), "127.0.0.1", "192.0.2.1", "127.0.0.1"),
            (&proxied, "192.0.2.7", "192.0.2.1", "192.0.2.7"),
            (&proxied, "::ffff:172.17.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
            (&proxied, "::1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::"),
            (&proxied, "127.0.0.1", "unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let client = Peer(peer.parse().unwrap()).client(site, &headers);
            assert_eq!(client, Client(expected.parse().unwrap()));
        }
    }
}
