//! The commands that look after the database and its players.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, ensure};

use super::report;
use crate::{
    play::{Name, Time},
    service::{Key, LINK_CODE_MINUTES, Service},
    store::{self, BackupFolder, PlayerSummary, Store},
};

/// The file `-` is standard output.
pub async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    if file == "-" {
        ensure!(!io::stdout().is_terminal(), "a backup is not text; add `> FILE`, or name a file");
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let copy = folder.path().join("backup.db");
        store::backup(database, &copy).await?;
        let sent = io::copy(&mut File::open(copy)?, &mut io::stdout());
        return sent.and_then(|_| io::stdout().flush()).context("cannot write the backup");
    }
    store::backup(database, file).await?;
    let (database, file) = (database.display(), file.display());
    report(io::stdout(), format!("Copied {database} to {file}, and checked the copy."));
    Ok(())
}

/// The file `-` is standard input.
pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<()> {
    let restore = async {
        if file != "-" {
            return store::restore(database, file).await;
        }
        ensure!(!io::stdin().is_terminal(), "add `< FILE`, or name a file");
        let mut received = tempfile::NamedTempFile::new()?;
        io::copy(&mut io::stdin(), &mut received)?;
        store::restore(database, received.path()).await
    };
    let name = if file == "-" { "standard input".into() } else { file.to_string_lossy() };
    let kept = restore.await.with_context(|| format!("cannot restore {name}"))?;
    report(io::stdout(), format!("Restored {} from {name}.", database.display()));
    if let Some(kept) = kept {
        let news = format!("The database that it replaced is kept as {}.", kept.display());
        report(io::stdout(), news);
    }
    Ok(())
}

/// Closes the database however `work` ends, so that no log is left beside it.
async fn with_store<T>(
    database: &Path,
    work: impl AsyncFnOnce(&Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    BackupFolder::new(database, None, 0)?.refuse_a_lost_database(Time::now())?;
    let store = Store::open_existing(database).await?;
    let outcome = work(&store).await;
    store.close().await;
    outcome
}

pub async fn list_players(database: &Path) -> anyhow::Result<()> {
    let players = with_store(database, async |store| Ok(store.all_players().await?)).await?;
    let mut out = io::stdout().lock();
    writeln!(out, "Number  {:<24}   Games  Last played   Browsers", "Name")?;
    for PlayerSummary { id, name, games, last_played, browsers } in players {
        let name = name.as_ref().map_or("-", Name::as_str);
        let day = |time: Time| time.date().strftime("%-d %b %Y").to_string();
        let (date, browsers) = (last_played.map_or("-".into(), day), browsers.unwrap_or_default());
        writeln!(out, "{id:>6}  {name:<24}  {games:>6}  {date:<12}  {browsers}")?;
    }
    Ok(())
}

/// Finds a player by number, or else by a name that only one player has.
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
    let code = with_store(database, async |store| {
        let id = find_player(store, player).await?.id;
        Ok(Service::new(store.clone())
            .secrets
            .issue_link_code(id, &Key::random()?, Time::now())
            .await?)
    });
    writeln!(io::stdout(), "{}", code.await?).context("cannot print the code")?;
    let place = "Settings, Players and devices, Enter a code";
    report(io::stderr(), format!("Enter it within {LINK_CODE_MINUTES} minutes under {place}."));
    Ok(())
}

pub async fn remove_player(database: &Path, player: &str) -> anyhow::Result<()> {
    let removed = with_store(database, async |store| {
        let player = find_player(store, player).await?;
        Service::new(store.clone()).players.delete(player.id).await?;
        Ok(player)
    });
    let PlayerSummary { id, games, .. } = removed.await?;
    report(io::stdout(), format!("Removed player {id}. Games in their history: {games}."));
    Ok(())
}
