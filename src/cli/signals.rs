//! The signals that ask a server to stop.

use std::io;

/// Completes on Ctrl-C, Ctrl-\, a service manager's stop, or the closing of the terminal.
#[cfg(unix)]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind as Kind, signal};
    #[expect(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
    // SAFETY: ignoring a signal installs no handler, so no code can run at a bad moment.
    let is_under_nohup = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } == libc::SIG_IGN;
    let kinds = [Kind::interrupt(), Kind::quit(), Kind::terminate()].into_iter();
    let kinds = kinds.chain((!is_under_nohup).then(Kind::hangup));
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|it| it.poll_recv(context).is_ready());
        if has_come { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    }))
}

/// Completes on Ctrl-C, the closing of the console, or the system's shutdown.
#[cfg(windows)]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
