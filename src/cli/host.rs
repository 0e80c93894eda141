//! The commands for whoever looks after the server.

use std::{
    fmt,
    io::{self, BufRead, BufReader, Write},
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    path::Path,
    time::Duration,
};

use anyhow::{Context, ensure};

use super::{announce::reachable, serve::Address};
use crate::{
    play::{Name, Time},
    service::{Key, LINK_CODE_MINUTES, Service},
    store::{self, PlayerSummary, Shelf, Store},
    web::Site,
};

/// For news of work that is done, which stands whether or not anybody is reading.
fn report(mut out: impl Write, news: fmt::Arguments) {
    let _ = writeln!(out, "{news}");
}

pub async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    store::backup(database, file).await?;
    let (database, file) = (database.display(), file.display());
    report(io::stdout(), format_args!("Copied {database} to {file}, and checked the copy."));
    Ok(())
}

pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<()> {
    let kept = store::restore(database, file).await?;
    report(io::stdout(), format_args!("Restored {} from {}.", database.display(), file.display()));
    if let Some(kept) = kept {
        report(
            io::stdout(),
            format_args!("The database that it replaced is kept as {}.", kept.display()),
        );
    }
    Ok(())
}

/// A mistyped path must not leave an empty database behind.
async fn open_existing(database: &Path) -> anyhow::Result<Store> {
    Shelf::new(database, None, 0)?.refuse_a_lost_database()?;
    ensure!(!store::is_blank(database), "there is no database at {}", database.display());
    Store::open(database).await
}

pub async fn list_players(database: &Path) -> anyhow::Result<()> {
    let store = open_existing(database).await?;
    let players = store.all_players().await;
    store.close().await;
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{:>6}  {:<24}  {:>6}  {:<12}  Browsers",
        "Number", "Name", "Games", "Last played"
    )?;
    for PlayerSummary { id, name, games, last_played, browsers } in players? {
        let name = name.as_ref().map_or("-", Name::as_str);
        let day = |time: Time| time.date().strftime("%-d %b %Y").to_string();
        let date = last_played.map_or("-".into(), day);
        writeln!(
            out,
            "{id:>6}  {name:<24}  {games:>6}  {date:<12}  {}",
            browsers.unwrap_or_default()
        )?;
    }
    Ok(())
}

/// By number, or else by a name that only one player has.
async fn find_player(store: &Store, player: &str) -> anyhow::Result<PlayerSummary> {
    let mut players = store.all_players().await?;
    if let Some(index) = players.iter().position(|it| it.id.to_string() == player) {
        return Ok(players.swap_remove(index));
    }
    let asked = Name::recorded(player.to_owned());
    players.retain(|it| it.name.as_ref().is_some_and(|name| name.reads_like(&asked)));
    ensure!(
        players.len() < 2,
        "several players are named {player}; give the number from `reversi players`"
    );
    players
        .pop()
        .with_context(|| format!("there is no player {player}; `reversi players` lists them"))
}

pub async fn issue_code(database: &Path, player: &str) -> anyhow::Result<()> {
    let store = open_existing(database).await?;
    let id = find_player(&store, player).await?.id;
    let code = Service::new(store.clone()).secrets.issue_link_code(id, &Key::random()?).await?;
    store.close().await;
    writeln!(io::stdout(), "{code}").context("cannot print the code")?;
    let place = "Settings, Players and devices, Enter a code";
    report(
        io::stderr(),
        format_args!("Enter it within {LINK_CODE_MINUTES} minutes under {place}."),
    );
    Ok(())
}

pub async fn remove_player(database: &Path, player: &str) -> anyhow::Result<()> {
    let store = open_existing(database).await?;
    let PlayerSummary { id, games, .. } = find_player(&store, player).await?;
    Service::new(store.clone()).players.delete(id).await?;
    store.close().await;
    report(io::stdout(), format_args!("Removed player {id}. Games in their history: {games}."));
    Ok(())
}

/// One request by hand, so that a container needs no curl and the binary no HTTP client.
/// Returns the answer's status line and headers.
fn head_of(address: SocketAddr, path: &str) -> io::Result<Vec<String>> {
    const PATIENCE: Duration = Duration::from_secs(5);
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
    BufReader::new(stream)
        .lines()
        .take_while(|it| !it.as_ref().is_ok_and(String::is_empty))
        .collect()
}

pub fn check_health(Address { listen, public_url }: &Address) -> anyhow::Result<()> {
    let ask = || {
        let address =
            reachable(listen.to_socket_addrs()?.next().context("the name has no address")?);
        let root = match public_url {
            Some(_) => Site::new(public_url.clone(), Vec::new()).root().to_owned(),
            // A container's check cannot see the server's flags, but `/` redirects to any prefix.
            None => {
                let head = head_of(address, "/")?;
                let home = head.iter().find_map(|line| line.strip_prefix("location: "));
                home.unwrap_or_default().trim_end_matches('/').to_owned()
            }
        };
        let head = head_of(address, &format!("{root}/readyz"))?;
        let status = head.first().context("it did not answer")?;
        ensure!(status.split(' ').nth(1) == Some("200"), "it answered {status}");
        Ok(())
    };
    ask().with_context(|| format!("no server is ready at {listen}"))?;
    report(io::stdout(), format_args!("ok"));
    Ok(())
}
