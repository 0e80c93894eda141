//! Another program that has the server's database open.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{Server, server::block_on};

/// It keeps its connection, and any transaction, until it is told to finish.
pub struct OtherProgram(Sender<()>, JoinHandle<sqlx::Result<()>>);

impl OtherProgram {
    /// This keeps later turns in the log alone.
    pub fn reading(server: &Server) -> Self {
        Self::begin(server, true, "BEGIN; SELECT count(*) FROM players")
    }

    /// This keeps anything from being saved.
    pub fn writing(server: &Server) -> Self {
        Self::begin(server, false, "BEGIN IMMEDIATE")
    }

    /// This could write, and would empty the log if it were the last to close.
    pub fn idle(server: &Server) -> Self {
        Self::begin(server, false, "SELECT count(*) FROM players")
    }

    fn begin(server: &Server, read_only: bool, sql: &'static str) -> Self {
        let options = SqliteConnectOptions::new().filename(server.database()).read_only(read_only);
        let ((begun, has_begun), (finish, must_finish)) = (mpsc::channel(), mpsc::channel());
        let run = async move {
            let mut connection = options.connect().await?;
            sqlx::raw_sql(sql).execute(&mut connection).await?;
            begun.send(()).unwrap();
            _ = must_finish.recv();
            connection.close().await
        };
        let thread = thread::spawn(|| block_on(run));
        has_begun.recv().unwrap();
        Self(finish, thread)
    }

    pub fn finish(self) {
        drop(self.0);
        self.1.join().unwrap().unwrap();
    }
}
