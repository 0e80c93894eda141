//! Other programs, as opponents over GTP or the NBoard protocol.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, bail, ensure};

use crate::{
    notation::{Format, Record},
    rules::{Game, Square},
};

enum Protocol {
    /// Holds the number of the game's moves that the peer has been told of.
    Gtp {
        told: usize,
    },
    NBoard,
}

pub struct Peer {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    protocol: Protocol,
}

impl Peer {
    pub fn gtp(command: &str) -> anyhow::Result<Self> {
        let mut peer = Self::spawn(command, Protocol::Gtp { told: 0 })?;
        peer.ask_gtp("boardsize 8")?;
        Ok(peer)
    }

    pub fn nboard(command: &str, depth: u8) -> anyhow::Result<Self> {
        let mut peer = Self::spawn(command, Protocol::NBoard)?;
        // Waiting for the pong keeps the peer's start-up out of its first move's time.
        peer.send(&format!("nboard 2\nset depth {depth}\nping 1"))?;
        while !peer.receive()?.starts_with("pong") {}
        Ok(peer)
    }

    fn spawn(command: &str, protocol: Protocol) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {command}"))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        Ok(Self { process, input, output: BufReader::new(output), protocol })
    }

    fn send(&mut self, text: &str) -> anyhow::Result<()> {
        self.input.write_all(format!("{text}\n").as_bytes()).context("the peer has stopped")
    }

    fn receive(&mut self) -> anyhow::Result<String> {
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "the peer has stopped");
        Ok(line.trim().to_owned())
    }

    fn ask_gtp(&mut self, command: &str) -> anyhow::Result<String> {
        self.send(command)?;
        loop {
            match self.receive()?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().to_owned()),
                Some(("?", reason)) => bail!("the peer refused \"{command}\":{reason}"),
                _ => {}
            }
        }
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        if let Protocol::Gtp { told } = &mut self.protocol {
            *told = 0;
            self.ask_gtp("clear_board")?;
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> anyhow::Result<Square> {
        let answer = match self.protocol {
            Protocol::Gtp { told } => {
                // Passes are never sent: some engines refuse even forced ones.
                for ply in &game.plies()[told..] {
                    self.ask_gtp(&format!("play {} {}", ply.color, ply.square))?;
                }
                self.protocol = Protocol::Gtp { told: game.len() + 1 };
                self.ask_gtp(&format!("genmove {}", game.position().turn().unwrap_or_default()))?
            }
            Protocol::NBoard => {
                let record = Record { game: game.clone(), ..Record::default() };
                self.send(&format!("set game {}go", Format::Ggf.write(&record)))?;
                loop {
                    if let Some(answer) = self.receive()?.strip_prefix("===") {
                        break answer.trim().chars().take(2).collect();
                    }
                }
            }
        };
        Ok(answer.parse()?)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Both fail only if the peer has already gone.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
