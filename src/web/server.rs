//! Accepting connections. `axum::serve` has no timeout for headers, no cap on connections, and no
//! deadline for an answer or for shutdown.

use std::{pin::pin, time::Duration};

use axum::{Router, serve::Listener};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::net::TcpListener;

use super::{
    client::Peer,
    connections::{Activity, Connection, Connections, Phase},
};

/// Also how long an idle connection is kept. A proxy must let go of one sooner.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than the longest search, and shorter than systemd's patience.
const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(12);

/// Serves until `shutdown` completes, then lets the requests in flight finish.
pub async fn serve(mut listener: TcpListener, router: Router, shutdown: impl Future<Output = ()>) {
    let (graceful, mut connections) = (GracefulShutdown::new(), Connections::for_this_process());
    let mut sweeps = tokio::time::interval(Duration::from_secs(1));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(64 << 10);
    let mut shutdown = pin!(shutdown);
    loop {
        // axum's `accept` waits out errors such as having too many files open.
        let (stream, address) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            _ = sweeps.tick() => {
                connections.sweep();
                continue;
            }
            () = &mut shutdown => break,
        };
        // Only a matter of latency, so a refusal changes nothing.
        let _ = stream.set_nodelay(true);
        let (peer, activity) = (Peer(address.ip()), Activity::new());
        let (routes, watched) = (TowerToHyperService::new(router.clone()), activity.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer);
            let (answer, watched) = (routes.call(request), watched.clone());
            // hyper starts on this only once any earlier answer has been written.
            async move {
                watched.begin(Phase::Receiving);
                answer.await.inspect(|_| watched.begin(Phase::Answering))
            }
        });
        let served = graceful.watch(http.serve_connection(TokioIo::new(stream), service));
        connections.add(Connection { peer, activity, task: tokio::spawn(served) }).await;
    }
    drop(listener);
    if tokio::time::timeout(SHUTDOWN_DEADLINE, graceful.shutdown()).await.is_err() {
        tracing::warn!("stopping with requests still unfinished");
    }
}
