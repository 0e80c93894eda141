//! `reversi nboard`: the engine's side of the NBoard protocol, version 2.

use std::{
    io::{self, BufRead, Write},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use crate::{
    engine::{Cores, Engine, Limits, Memory, Score, StopFlag},
    notation::{ggf_turns, parse_moves},
    rules::{Board, Color, Position, Square},
};

const DEFAULT_DEPTH: u8 = 12;
/// A hint is shown again each time that its search has gone this much deeper.
const HINT_STEP: usize = 4;
/// A script sends `quit` straight after its request, and still wants the answer.
const TIME_TO_FINISH: Duration = Duration::from_secs(2);

struct Session<W> {
    engine: Engine,
    depth: u8,
    /// The board as each side saw it on its turn. A pass is a turn, and the last is yet to be taken.
    turns: Vec<Board>,
    first_to_move: Color,
    out: W,
}

/// Scored lines of play, best first, for the side to move even if it must pass.
struct Lines {
    lines: Vec<(String, Score)>,
    depth: u8,
    nodes: u64,
}

/// Near the end, solving costs about as much as the depth asked for.
fn limits(depth: u8, board: Board) -> Limits {
    let solves = board.empties() <= (2 * depth).min(depth + 6).min(26);
    if solves { Limits::default() } else { Limits::depth(depth) }
}

/// Who has the first of a game's `turns`. A board that the game sets up may give it to White.
fn first_to_move(game: &str, turns: &[Board]) -> Color {
    let set_up = game.split_once("BO[8").and_then(|it| it.1.split(']').next());
    let start = parse_moves(set_up, "").map_or(Position::START, |game| game.start());
    if turns.first() == Some(&start.board_for(Color::Black)) { Color::Black } else { Color::White }
}

impl<W: Write> Session<W> {
    /// The protocol has no error reply: what is not understood is ignored, or shown as a status.
    fn obey(&mut self, line: &str, stop: &StopFlag) -> io::Result<()> {
        self.engine.obey(stop);
        match *line.split_whitespace().take(3).collect::<Vec<_>>() {
            ["set", "depth", depth] if let Ok(depth) = depth.parse::<u32>() => {
                self.depth = u8::try_from(depth.clamp(1, 60)).unwrap_or(DEFAULT_DEPTH);
                writeln!(self.out, "set myname Reversi{}", self.depth)
            }
            ["set", "game", ..] => match ggf_turns(line) {
                Ok(turns) => {
                    (self.first_to_move, self.turns) = (first_to_move(line, &turns), turns);
                    Ok(())
                }
                Err(error) => writeln!(self.out, "status The game was not set: {error}"),
            },
            ["move", text, ..] => self.play(text.split('/').next().unwrap_or_default()),
            ["ping", number] => writeln!(self.out, "pong {number}"),
            ["go"] => self.go(),
            ["hint", count] if let Ok(count) = count.parse() => self.hint(count, stop),
            ["analyze"] => self.analyse(stop),
            ["learn"] => writeln!(self.out, "learned"),
            _ => Ok(()),
        }
    }

    fn board(&self) -> Board {
        self.turns.last().copied().unwrap_or(Position::START.board())
    }

    /// A forced pass may be sent or left out.
    fn play(&mut self, name: &str) -> io::Result<()> {
        let must_pass = self.board().moves().is_empty();
        let board = if must_pass { self.board().pass() } else { self.board() };
        match name.parse::<Square>() {
            Ok(square) if board.moves().contains(square) => {
                self.turns.extend(must_pass.then_some(board));
                self.turns.push(board.play(square));
            }
            _ if must_pass && ["pa", "pass"].contains(&&*name.to_lowercase()) => {
                self.turns.push(board);
            }
            _ => writeln!(self.out, "status {name} is not a legal move")?,
        }
        Ok(())
    }

    fn search(&mut self, board: Board, depth: u8, count: usize) -> Lines {
        if board.moves().is_empty() {
            if board.pass().moves().is_empty() {
                let lines = vec![("PA".to_owned(), Score::exact(board.final_score()))];
                return Lines { lines, depth: 0, nodes: 0 };
            }
            let reply = self.search(board.pass(), depth, 1);
            let lines = reply.lines.iter().map(|(line, score)| (format!("PA{line}"), -*score));
            return Lines { lines: lines.collect(), ..reply };
        }
        let limits = limits(depth, board);
        let analysis = match count {
            0 | 1 => self.engine.best_move(board, &limits),
            _ => self.engine.analyse(board, &limits),
        };
        let lines = analysis.moves.iter().take(count.max(1)).map(|it| {
            (it.line.iter().map(Square::to_string).collect::<String>().to_uppercase(), it.score)
        });
        Lines { lines: lines.collect(), depth: analysis.depth, nodes: analysis.nodes }
    }

    /// Chooses a move, and does not play it.
    fn go(&mut self) -> io::Result<()> {
        let started = Instant::now();
        writeln!(self.out, "status Thinking")?;
        let Lines { lines, nodes, .. } = self.search(self.board(), self.depth, 1);
        let seconds = started.elapsed().as_secs_f64();
        writeln!(self.out, "nodestats {nodes} {seconds:.3}")?;
        lines.iter().try_for_each(|(line, score)| {
            writeln!(self.out, "=== {}/{:.2}/{seconds:.3}", &line[..2], score.discs())
        })
    }

    fn hint(&mut self, count: usize, stop: &StopFlag) -> io::Result<()> {
        let (started, mut nodes) = (Instant::now(), 0);
        writeln!(self.out, "status Thinking")?;
        for (round, depth) in (1..=self.depth).rev().step_by(HINT_STEP).rev().enumerate() {
            let found = self.search(self.board(), depth, count);
            // Half a round may be shallower than the one before, but is better than no answer.
            if stop.is_raised() && round > 0 {
                break;
            }
            for (line, score) in &found.lines {
                let depth = if score.is_exact() { "100%".into() } else { found.depth.to_string() };
                writeln!(self.out, "search {line} {:.2} 0 {depth}", score.discs())?;
            }
            nodes += found.nodes;
            writeln!(self.out, "nodestats {nodes} {:.3}", started.elapsed().as_secs_f64())?;
            if found.lines.iter().all(|(_, score)| score.is_exact()) {
                break;
            }
        }
        writeln!(self.out, "status")
    }

    /// Works from the end backwards, so that each search is helped by what the last one stored.
    fn analyse(&mut self, stop: &StopFlag) -> io::Result<()> {
        writeln!(self.out, "status Analysing")?;
        for (turn, board) in self.turns.clone().into_iter().enumerate().rev() {
            let found = self.search(board, self.depth, 1);
            if stop.is_raised() {
                break;
            }
            let to_move = if turn % 2 == 0 { self.first_to_move } else { !self.first_to_move };
            for (_, score) in found.lines {
                // The GUI plots these as Black's lead. Every other score is the side to move's.
                let score = to_move.pick(score, -score);
                writeln!(self.out, "analysis {turn} {:.2}", score.discs())?;
            }
        }
        writeln!(self.out, "status")
    }
}

/// Reads each command, with a flag that is raised when the next arrives, since any input ends a search.
fn commands() -> mpsc::Receiver<(String, StopFlag)> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut stop = StopFlag::default();
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        let lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_owned());
        for line in lines.filter(|line| !line.is_empty()).take_while(|line| line != "quit") {
            std::mem::take(&mut stop).raise();
            if sender.send((line, stop.clone())).is_err() {
                return;
            }
        }
        drop(sender);
        thread::sleep(TIME_TO_FINISH);
        stop.raise();
    });
    receiver
}

pub fn run() -> anyhow::Result<()> {
    let cores = Cores::of_this_machine();
    let _own = cores.occupy();
    let mut session = Session {
        engine: Engine::new(Memory::Large).helped_by(&cores),
        depth: DEFAULT_DEPTH,
        turns: vec![Position::START.board()],
        first_to_move: Color::Black,
        // Standard output is flushed at the end of every line.
        out: io::stdout().lock(),
    };
    Ok(commands().into_iter().try_for_each(|(line, stop)| session.obey(&line, &stop))?)
}
