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

/// The lines of the answer to a GET.
fn get(address: SocketAddr, path: &str) -> io::Result<Vec<String>> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
    BufReader::new(stream).lines().collect()
}

pub fn run(Address { listen, public_url }: &Address) -> anyhow::Result<()> {
    let ask = || {
        let address = listen.to_socket_addrs()?.next().context("the name has no address")?;
        let address = reachable(address);
        let root = match public_url {
            Some(url) => url.root().to_owned(),
            // A container's check cannot see the server's flags, but `/` redirects to any prefix.
            None => {
                let answer = get(address, "/")?;
                let home = answer.iter().find_map(|line| line.strip_prefix("location: "));
                home.and_then(|it| it.rsplit_once('/')).unwrap_or_default().0.to_owned()
            }
        };
        let answer = get(address, &format!("{root}/readyz"))?;
        let (status, cause) = answer.first().zip(answer.last()).context("it did not answer")?;
        ensure!(status.split(' ').nth(1) == Some("200"), "it answered {status}: {cause}");
        Ok(())
    };
    ask().with_context(|| format!("no server is ready at {listen}"))?;
    report(io::stdout(), "ok");
    Ok(())
}
