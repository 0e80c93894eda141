//! `reversi serve`.

use std::{io, path::PathBuf};

use anyhow::{Context, anyhow};
use axum::serve::ListenerExt;
use clap::Args;
use ipnet::IpNet;
use tokio::net::TcpListener;

use super::{
    Database,
    announce::{Surroundings, announce},
    parse_path,
    signals::stop_requested,
};
use crate::{
    service::Service,
    store::{BackupFolder, ServedDatabase},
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
    /// The address that people use, behind a proxy or a container's port. Its path prefixes every route
    #[arg(long, env = "REVERSI_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    database: Database,
    /// Believe X-Forwarded-For from this address or range. May be repeated [default: loopback, if there is a public URL]
    #[arg(long, env = "REVERSI_TRUSTED_PROXY", value_delimiter = ',', value_parser = web::parse_range, value_name = "RANGE")]
    trusted_proxy: Vec<IpNet>,
    /// Let web apps on this origin call the API. May be repeated
    #[arg(long, env = "REVERSI_ALLOW_ORIGIN", value_delimiter = ',', value_parser = web::parse_origin, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// Where the daily backups go [default: the database's name with .backups added]
    #[arg(long, env = "REVERSI_BACKUP_DIR", value_parser = parse_path(), value_name = "FOLDER")]
    backup_dir: Option<PathBuf>,
    /// How many daily backups to keep. 0 switches them off
    #[arg(long, env = "REVERSI_KEEP_BACKUPS", default_value_t = 7, value_name = "COUNT")]
    keep_backups: usize,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    tokio::spawn(super::heap::keep_small());
    let stop = stop_requested().context("cannot listen for signals")?;
    let Address { listen, public_url } = options.address;
    // The port comes first, so that a server that cannot start has not touched the database.
    let listener = TcpListener::bind(&listen).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "cannot listen on {listen}: the port is already in use; choose another with --listen"
        ),
        _ => anyhow!("cannot listen on {listen}: {error}"),
    })?;
    let path = options.database.path()?;
    let backups = BackupFolder::new(&path, options.backup_dir, options.keep_backups)
        .with_context(|| format!("cannot open the database {}", path.display()))?;
    let mut database = ServedDatabase::open(&path, backups).await?;
    let site = Site::new(public_url, options.allow_origin);
    let site = site.with_trusted_proxies(options.trusted_proxy);
    let service = Service::new(database.store());
    service.start().await;
    let router = web::router(service, site.clone())?;

    let (bound, surroundings) = (listener.local_addr()?, Surroundings::of_this_process());
    // The server is still of use when nobody is reading its output.
    let _ = announce(&mut io::stdout().lock(), bound, &site, &path, surroundings);
    // A socket that refuses this is only a little slower.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    // Requests go to the runtime's workers, which leaves this thread free to wait for the disk.
    let served = tokio::select! {
        served = tokio::spawn(web::serve(listener, router, stop)) => served,
        never = database.maintain() => match never {},
    };
    database.close().await;
    tracing::info!("stopped");
    Ok(served?)
}
