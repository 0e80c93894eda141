//! The real binary, serving on loopback from a folder of its own.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::reversi;

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("gave up waiting until {what}");
}

pub(super) fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

pub struct Server {
    pub process: Child,
    /// Such as `http://127.0.0.1:41234`.
    pub origin: String,
    pub folder: TempDir,
    log: Log,
}

/// What the server has logged, in all its runs.
type Log = Arc<Mutex<String>>;

fn launch(mut command: Command, folder: &Path, log: Log) -> (Child, String) {
    command.args(["--listen", "127.0.0.1:0", "--db", "reversi.db"]).current_dir(folder);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
    thread::spawn(move || {
        for line in lines {
            eprintln!("{line}");
            log.lock().unwrap().extend([&line, "\n"]);
        }
    });
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.split('/').nth(2).expect("the server prints its address");
    (process, format!("http://{address}"))
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(arguments: &[&str]) -> Self {
        let mut command = reversi();
        command.args(arguments);
        Self::from_command(command)
    }

    /// Upgrades and serves a copy of a database that a release made.
    pub fn on_released(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::copy(format!("tests/released/{name}.db"), folder.path().join("reversi.db")).unwrap();
        Self::in_folder(reversi(), folder)
    }

    pub fn from_command(command: Command) -> Self {
        Self::in_folder(command, TempDir::new().unwrap())
    }

    pub fn in_folder(command: Command, folder: TempDir) -> Self {
        let log = Log::default();
        let (process, origin) = launch(command, folder.path(), log.clone());
        Self { process, origin, folder, log }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("reversi.db")
    }

    pub fn address(&self) -> &str {
        self.origin.trim_start_matches("http://")
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }

    /// As a service manager would.
    #[cfg(unix)]
    pub fn stop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
        assert!(self.process.wait().unwrap().success());
    }

    /// Starts again on the same database, and a new port.
    pub fn restart(&mut self) {
        self.restart_with(&[]);
    }

    pub fn restart_with(&mut self, arguments: &[&str]) {
        self.kill();
        let mut command = reversi();
        command.args(arguments);
        (self.process, self.origin) = launch(command, self.folder.path(), self.log.clone());
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub fn wait_for_log(&self, words: &str) {
        wait_until(&format!("the log says {words}"), || self.log().contains(words));
    }

    /// Runs SQL behind the server's back. Returns the first column of each row, which must be text.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        let database = self.database();
        let run = async || {
            let mut connection = SqliteConnectOptions::new().filename(&database).connect().await?;
            let rows =
                sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).fetch_all(&mut connection).await?;
            connection.close().await?;
            rows.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<_>>()
        };
        // On a thread of its own, because an async test cannot start a second runtime.
        thread::scope(|scope| scope.spawn(|| block_on(run())).join()).unwrap().unwrap()
    }

    pub fn count(&self, rows: &str) -> usize {
        self.sql(&format!("SELECT '' FROM {rows}")).len()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
