//! `reversi health`. It makes its request by hand, so that a container needs no curl and the binary
//! no HTTP client.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    time::Duration,
};

use anyhow::{Context, ensure};

use super::{announce::reachable, report, serve::Address};

const TIMEOUT: Duration = Duration::from_secs(5);

/// The status line and the headers of the answer to a GET.
fn head_of(address: SocketAddr, path: &str) -> io::Result<Vec<String>> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
    let lines = BufReader::new(stream).lines();
    lines.take_while(|it| !it.as_ref().is_ok_and(String::is_empty)).collect()
}

pub fn run(Address { listen, public_url }: &Address) -> anyhow::Result<()> {
    let ask = || {
        let address = listen.to_socket_addrs()?.next().context("the name has no address")?;
        let address = reachable(address);
        let root = match public_url {
            Some(url) => url.root().to_owned(),
            // A container's check cannot see the server's flags, but `/` redirects to any prefix.
            None => {
                let head = head_of(address, "/")?;
                let home = head.iter().find_map(|line| line.strip_prefix("location: "));
                home.and_then(|it| it.rsplit_once('/')).unwrap_or_default().0.to_owned()
            }
        };
        let head = head_of(address, &format!("{root}/readyz"))?;
        let status = head.first().context("it did not answer")?;
        ensure!(status.split(' ').nth(1) == Some("200"), "it answered {status}");
        Ok(())
    };
    ask().with_context(|| format!("no server is ready at {listen}"))?;
    report(io::stdout(), "ok");
    Ok(())
}
