//! `reversi serve`.

use std::{io, path::PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;
use tokio::net::TcpListener;

use super::{
    Database,
    announce::{Surroundings, announce},
};
use crate::{
    service::{self, Service},
    store::{Shelf, Store},
    web::{self, PublicUrl, Site},
};

#[derive(Args)]
pub struct Address {
    /// Where to listen. Use 0.0.0.0:8080 to let the whole house in
    #[arg(
        long,
        env = "REVERSI_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "HOST:PORT"
    )]
    pub listen: String,
    /// The address that people use, if a reverse proxy stands in front. Its path prefixes every route
    #[arg(long, env = "REVERSI_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    database: Database,
    /// Let web apps on this origin call the API. May be repeated
    #[arg(long, env = "REVERSI_ALLOW_ORIGIN", value_delimiter = ',', value_parser = web::parse_origin, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// Where the daily backups go [default: the database's name with .backups added]
    #[arg(long, env = "REVERSI_BACKUP_DIR", value_name = "FOLDER")]
    backup_dir: Option<PathBuf>,
    /// How many daily backups to keep. 0 switches them off
    #[arg(long, env = "REVERSI_KEEP_BACKUPS", default_value_t = 7, value_name = "COUNT")]
    keep_backups: usize,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    service::give_back_large_blocks();
    let Address { listen, public_url } = options.address;
    // First, so that a server that cannot start has not touched the database.
    let listener = TcpListener::bind(&listen).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "cannot listen on {listen}: the port is already in use; choose another with --listen"
        ),
        _ => anyhow!("cannot listen on {listen}: {error}"),
    })?;
    let path = options.database.path()?;
    let shelf = Shelf::new(&path, options.backup_dir, options.keep_backups)
        .with_context(|| format!("cannot open the database {}", path.display()))?;
    shelf.refuse_a_lost_database()?;
    let store = Store::open(&path).await?;
    let site = Site::new(public_url, options.allow_origin);
    let router = web::router(Service::new(store.clone()), site.clone())?;
    let shutdown = shutdown_signal().context("cannot listen for signals")?;

    let (bound, surroundings) = (listener.local_addr()?, Surroundings::of_this_process());
    // The server is still of use when nobody is reading its output.
    let _ = announce(&mut io::stdout().lock(), bound, &site, &path, surroundings);
    // Requests go to the runtime's workers, which leaves this thread free to wait for the disk.
    store.look_after(&shelf, tokio::spawn(web::serve(listener, router, shutdown))).await?;
    store.close().await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
