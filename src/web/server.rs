//! Accepting connections. `axum::serve` has no timeout for headers, no cap on connections, and no
//! deadline for an answer or for shutdown.

use std::{net::SocketAddr, pin::pin, time::Duration};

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

use super::{
    client::Peer,
    connections::{Activity, Connection, Connections, Phase},
};

/// This is also how long an idle connection is kept, so a proxy must let go of one sooner.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// `docker stop` kills after ten seconds, and the database must be closed before then.
const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(6);

/// Serves until `shutdown` completes, then gives the requests in flight a little time to finish.
pub async fn serve<L>(mut listener: L, router: Router, shutdown: impl Future<Output = ()>)
where
    L: Listener<Addr = SocketAddr>,
{
    let (graceful, mut connections) = (GracefulShutdown::new(), Connections::for_this_process());
    let mut sweeps = tokio::time::interval(Duration::from_secs(1));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(64 << 10);
    let mut shutdown = pin!(shutdown);
    loop {
        // axum's `accept` waits out errors such as having too many files open.
        let (stream, address) = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = sweeps.tick() => {
                connections.sweep();
                continue;
            }
            () = &mut shutdown => break,
        };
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
        connections.close_all();
    }
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex},
        time::{Instant, sleep},
    };

    use super::*;

    /// One connection in memory. With a real socket, the paused clock could run ahead of its bytes.
    struct OneClient(Option<DuplexStream>);

    impl Listener for OneClient {
        type Io = DuplexStream;
        type Addr = SocketAddr;

        async fn accept(&mut self) -> (DuplexStream, SocketAddr) {
            let Some(stream) = self.0.take() else { return std::future::pending().await };
            (stream, self.local_addr().unwrap())
        }

        fn local_addr(&self) -> std::io::Result<SocketAddr> {
            Ok(([127, 0, 0, 1], 0).into())
        }
    }

    const LARGE: usize = 1 << 20;

    /// Sends `request` to a server that is told to stop after `uptime` seconds.
    async fn client_sending(request: &str, uptime: u64) -> DuplexStream {
        let router = Router::new()
            .route("/", get("hello"))
            .route("/large", get(async || "x".repeat(LARGE)))
            .route("/slow", get(async || sleep(Duration::from_secs(5)).await))
            .route("/endless", get(std::future::pending::<()>));
        let (mut client, server) = duplex(1024);
        tokio::spawn(serve(OneClient(Some(server)), router, sleep(Duration::from_secs(uptime))));
        client.write_all(request.as_bytes()).await.unwrap();
        client
    }

    #[tokio::test(start_paused = true)]
    async fn every_wait_for_a_client_or_a_request_has_an_end() {
        // The request, when the server is told to stop, whether it answers, and when it hangs up.
        for (request, uptime, is_answered, seconds) in [
            ("", 100, false, 10),
            ("GET / HTTP/1.1\r\nHost", 100, false, 10),
            ("GET / HTTP/1.1\r\n\r\n", 100, true, 10),
            ("GET /slow HTTP/1.1\r\n\r\n", 1, true, 5),
            ("GET /endless HTTP/1.1\r\n\r\n", 1, false, 7),
        ] {
            let (started, mut answer) = (Instant::now(), String::new());
            client_sending(request, uptime).await.read_to_string(&mut answer).await.unwrap();
            let outcome = (answer.starts_with("HTTP/1.1 200"), started.elapsed().as_secs());
            assert_eq!(outcome, (is_answered, seconds), "{request}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_answer_waits_half_a_minute_to_be_read() {
        for (seconds, is_whole) in [(29, true), (32, false)] {
            // Asking for more must not put the deadline off.
            let requests = "GET /large HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n";
            let (mut client, mut answer) = (client_sending(requests, 100).await, String::new());
            sleep(Duration::from_secs(seconds)).await;
            client.read_to_string(&mut answer).await.unwrap();
            assert_eq!(answer.len() > LARGE, is_whole, "after {seconds} seconds");
        }
    }
}
