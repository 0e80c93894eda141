//! Telling clients apart, so that the limits on one do not fall on the rest.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

use super::site::Site;
use crate::service::Client;

/// The other end of the connection, which may be a proxy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(pub IpAddr);

impl Peer {
    /// Each proxy adds its own peer to the end of `X-Forwarded-For`, and anybody can forge the rest.
    /// So the client is the last address that a trusted proxy vouches for.
    pub fn client(self, site: &Site, headers: &HeaderMap) -> Client {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut hops = entries.map_while(|it| str::from_utf8(it).ok()?.trim().parse().ok());
        let mut address = self.0.to_canonical();
        while site.trusts_proxy(address)
            && let Some::<IpAddr>(hop) = hops.next()
        {
            address = hop.to_canonical();
        }
        Client(match address {
            // A subscriber on the internet has a whole /64 to choose addresses from.
            IpAddr::V6(it) if !is_local(it) => {
                Ipv6Addr::from_bits(it.to_bits() & (u128::MAX << 64)).into()
            }
            address => address,
        })
    }
}

fn is_local(address: Ipv6Addr) -> bool {
    address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::parse_range;

    #[test]
    fn only_a_trusted_proxy_can_speak_for_a_client() {
        let public = || Site::new("https://example.org".parse().ok(), Vec::new());
        let ranges = ["172.16.0.0/12", "10.0.0.1"].map(|it| parse_range(it).unwrap());
        let (local, docker) = (public(), public().with_trusted_proxies(ranges.into()));
        for (site, peer, forwarded, expected) in [
            (&Site::default(), "127.0.0.1", "192.0.2.1", "127.0.0.1"),
            (&local, "127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
            (&local, "127.0.0.1", "é, 192.0.2.1", "192.0.2.1"),
            (&local, "127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"),
            (&local, "::1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::"),
            (&local, "172.17.0.1", "192.0.2.1", "172.17.0.1"),
            (&local, "192.168.1.5", "192.0.2.1", "192.168.1.5"),
            (&local, "fd00::5", "192.0.2.1", "fd00::5"),
            (&docker, "::ffff:172.17.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.1", "192.0.2.1"),
            (&docker, "10.0.0.2", "192.0.2.1", "10.0.0.2"),
            (&docker, "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.as_bytes().try_into().unwrap());
            let client = Peer(peer.parse().unwrap()).client(site, &headers);
            assert_eq!(client, Client(expected.parse().unwrap()), "{peer} for {forwarded}");
        }
    }
}
