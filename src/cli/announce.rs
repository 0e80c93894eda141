//! Telling the host where the server can be reached.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::Path,
};

use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::web::Site;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    Machine,
    /// A container's own addresses and port mean nothing outside it.
    Container,
}

impl Surroundings {
    /// Podman and systemd-nspawn set this variable, and so does our Dockerfile.
    pub fn of_this_process() -> Self {
        std::env::var_os("container").map_or(Self::Machine, |_| Self::Container)
    }
}

pub fn announce(
    out: &mut impl Write,
    bound: SocketAddr,
    site: &Site,
    database: &Path,
    surroundings: Surroundings,
) -> io::Result<()> {
    let (port, root) = (bound.port(), site.root());
    let local = format!("http://{}{root}/", reachable(bound));
    writeln!(out, "Reversi is ready at {local}")?;
    writeln!(out, "Games are kept in {}", database.display())?;
    if let Some(origin) = site.public_origin() {
        writeln!(out, "Players reach it at {origin}{root}/")?;
    }
    if bound.ip().is_loopback() {
        let how = format!("To open it to the house, add --listen 0.0.0.0:{port}");
        return writeln!(out, "Only this computer can connect. {how}");
    }

    let mut addresses = vec![local];
    if surroundings == Surroundings::Container {
        if site.public_origin().is_none() {
            let how = "For a QR code, set REVERSI_PUBLIC_URL to that address.";
            return writeln!(out, "Open the port that this container publishes on its host. {how}");
        }
    } else if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let lan = interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback());
        addresses = lan.map(|it| format!("http://{}:{port}{root}/", it.ip())).collect();
        addresses.push(format!("http://{}:{port}{root}/", gethostname::gethostname().display()));
        writeln!(
            out,
            "From other devices in the house, open one of:\n  {}",
            addresses.join("\n  ")
        )?;
    }
    let best = site
        .public_origin()
        .map_or_else(|| addresses[0].clone(), |origin| format!("{origin}{root}/"));
    let qr = QrCode::new(best).map_err(|error| io::Error::other(error.to_string()))?;
    // The colours are swapped, because most terminals draw light on dark.
    writeln!(out, "{}", qr.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

/// Where this machine can reach a server that is bound to `address`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => {}
        SocketAddr::V4(_) => address.set_ip(std::net::Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) => address.set_ip(std::net::Ipv6Addr::LOCALHOST.into()),
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_container_offers_no_address_but_the_public_one() {
        let said = |public_url: &str, surroundings| {
            let (mut out, site) = (Vec::new(), Site::new(public_url.parse().ok(), Vec::new()));
            announce(&mut out, ([0; 4], 8080).into(), &site, Path::new("db"), surroundings)
                .unwrap();
            let out = String::from_utf8(out).unwrap();
            (out.contains("open one of"), out.contains('█'))
        };
        assert_eq!(said("", Surroundings::Machine), (true, true));
        assert_eq!(said("", Surroundings::Container), (false, false));
        assert_eq!(said("http://pi.local:8080", Surroundings::Container), (false, true));
    }
}
