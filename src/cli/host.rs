//! The commands for whoever looks after the server.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{TcpStream, ToSocketAddrs},
    path::Path,
    time::Duration,
};

use anyhow::{Context, bail, ensure};

use super::serve::{Address, reachable};
use crate::{
    play::{Name, Time},
    service::{Key, LINK_CODE_MINUTES, Service},
    store::{self, PlayerSummary, Store},
    web::Site,
};

pub async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    store::backup(database, file).await?;
    println!("Copied {} to {}, and checked the copy.", database.display(), file.display());
    Ok(())
}

pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<()> {
    let kept = store::restore(database, file).await?;
    println!("Restored {} from {}.", database.display(), file.display());
    if let Some(kept) = kept {
        println!("The database that it replaced is kept as {}.", kept.display());
    }
    Ok(())
}

/// A mistyped path must not leave an empty database behind.
async fn open_existing(database: &Path) -> anyhow::Result<Store> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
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

pub async fn issue_code(database: &Path, player: &str) -> anyhow::Result<()> {
    let store = open_existing(database).await?;
    let players = store.all_players().await?;
    let asked = Name::recorded(player.to_owned());
    let is_named =
        |it: &&PlayerSummary| it.name.as_ref().is_some_and(|name| name.reads_like(&asked));
    let by_number = players.iter().find(|it| it.id.to_string() == player);
    let id = match (by_number, &players.iter().filter(is_named).collect::<Vec<_>>()[..]) {
        (Some(found), _) | (None, &[found]) => found.id,
        (None, []) => bail!("there is no player {player}; `reversi players` lists them"),
        (None, _) => {
            bail!("several players are named {player}; give the number from `reversi players`")
        }
    };
    let code = Service::new(store.clone()).issue_link_code(id, &Key::random()?).await?;
    store.close().await;
    println!("{code}");
    eprintln!(
        "Enter it within {LINK_CODE_MINUTES} minutes under Settings, Players and devices, Enter a code."
    );
    Ok(())
}

/// One request by hand, so that a container needs no curl and the binary no HTTP client.
pub fn check_health(Address { listen, public_url }: &Address) -> anyhow::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(5);
    let ask = || {
        let address =
            reachable(listen.to_socket_addrs()?.next().context("the name has no address")?);
        let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let site = Site::new(public_url.clone(), Vec::new());
        write!(stream, "GET {}/readyz HTTP/1.0\r\nHost: {address}\r\n\r\n", site.root())?;
        let mut status = String::new();
        BufReader::new(stream).read_line(&mut status)?;
        ensure!(status.split(' ').nth(1) == Some("200"), "it answered {}", status.trim());
        Ok(())
    };
    ask().with_context(|| format!("no server is ready at {listen}"))?;
    println!("ok");
    Ok(())
}
