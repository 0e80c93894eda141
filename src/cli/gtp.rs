//! `reversi gtp`: the engine's side of the Go Text Protocol, as Reversi programs speak it.

mod clock;

use std::{
    io::{self, BufRead, Write},
    time::{Duration, Instant},
};

use clap::Args;
use clock::Clock;

use crate::{
    engine::{Cores, Engines, StopFlag},
    notation::board_text,
    opponent::{LADDER, Level, Opponent},
    rules::{Color, Game, Square},
};

#[derive(Args)]
pub struct Options {
    /// beginner, easy, medium, hard, expert or a rung between them, such as fox
    #[arg(long, default_value = "expert", value_parser = fixed_level)]
    level: Level,
    /// How long Expert thinks about a move, unless its clock allows less
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    time_ms: u64,
    /// Makes play below Expert repeatable
    #[arg(long)]
    seed: Option<u64>,
}

fn fixed_level(name: &str) -> Result<Level, String> {
    let names = LADDER.map(|rung| rung.level.to_string());
    Level::named(name)
        .filter(|&level| level != Level::Adaptive)
        .ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

const COMMANDS: [&str; 18] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "set_game",
    "list_games",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
];

struct Session {
    opponent: Opponent,
    engines: Engines,
    game: Game,
    /// The game's length before each `play` and `genmove`, so that `undo` also takes back a pass.
    history: Vec<usize>,
    /// Each side's clock as a game begins.
    time_settings: Clock,
    /// Black's clock, then White's.
    clocks: [Clock; 2],
}

fn color(word: &str) -> Result<Color, String> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err("syntax error: expected black or white".into()),
    }
}

fn number(word: &str, expected: &str) -> Result<f32, String> {
    let number = word.parse::<f32>().ok().filter(|it| it.is_finite());
    number.ok_or_else(|| format!("syntax error: expected {expected}"))
}

/// A controller reports a side that has overstepped with a negative time.
fn seconds(word: &str) -> Result<Duration, String> {
    Ok(Duration::from_secs_f32(number(word, "a number of seconds")?.clamp(0.0, 1e9)))
}

fn integer(word: &str, expected: &str) -> Result<u32, String> {
    word.parse().map_err(|_| format!("syntax error: expected {expected}"))
}

impl Session {
    fn answer(&mut self, words: &[&str]) -> Result<String, String> {
        let position = self.game.position();
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            // Reversi has no komi, but controllers send one.
            ["komi", komi] => _ = number(komi, "a number")?,
            ["set_game", ..] => return Err("unsupported game".into()),
            ["boardsize", size] if integer(size, "a size")? != 8 => {
                return Err("unacceptable size".into());
            }
            ["boardsize", _] | ["clear_board"] => {
                // Each game gets another seed, so that a series of games is not one game repeated.
                self.opponent.seed = fastrand::Rng::with_seed(self.opponent.seed).u64(..);
                (self.game, self.history) = Default::default();
                self.clocks = [self.time_settings; 2];
            }
            ["play", side, "pass"] => self.play(color(side)?, None)?,
            ["play", side, square] => {
                self.play(
                    color(side)?,
                    Some(square.parse().map_err(|error| format!("syntax error: {error}"))?),
                )?;
            }
            ["genmove", side] => {
                let side = color(side)?;
                let square = self.choose(side);
                self.play(side, square)?;
                return Ok(square.map_or("pass".into(), |square| square.to_string()));
            }
            ["time_settings", main, period, moves] => {
                self.time_settings = Clock::new(
                    seconds(main)?,
                    seconds(period)?,
                    integer(moves, "a number of moves")?,
                );
                self.clocks = [self.time_settings; 2];
            }
            ["time_left", side, left, moves] => {
                self.clocks[color(side)?.pick(0, 1)]
                    .set(seconds(left)?, integer(moves, "a number of moves")?);
            }
            ["undo"] => self.game = self.game.truncated(self.history.pop().ok_or("cannot undo")?),
            ["showboard"] => {
                let cells = board_text(position);
                let rows = (0..8).map(|row| format!("\n{} {}", row + 1, &cells[row * 8..][..8]));
                return Ok(format!("\n  abcdefgh{}", rows.collect::<String>()));
            }
            ["final_score"] if position.turn().is_some() => return Err("cannot score".into()),
            ["final_score"] => {
                return Ok(match position.board_for(Color::Black).final_score() {
                    0 => "0".into(),
                    lead => format!("{}+{}", if lead > 0 { 'B' } else { 'W' }, lead.abs()),
                });
            }
            [name, ..] if COMMANDS.contains(&name) => return Err("syntax error".into()),
            _ => return Err("unknown command".into()),
        }
        Ok(String::new())
    }

    fn choose(&mut self, side: Color) -> Option<Square> {
        let (board, clock) =
            (self.game.position().board_for(side), &mut self.clocks[side.pick(0, 1)]);
        let usual = self.opponent.time;
        let time = clock.allowance(board.empties()).map_or(usual, |allowed| allowed.min(usual));
        let started = Instant::now();
        let square = Opponent { time, ..self.opponent }.choose(board, &self.engines);
        clock.spend(started.elapsed());
        square
    }

    /// A forced pass may be sent or left out: the game has made it already.
    fn play(&mut self, side: Color, square: Option<Square>) -> Result<(), String> {
        let (position, length) = (self.game.position(), self.game.len());
        match square {
            None if position.moves_for(side).is_empty() => {}
            None => return Err(format!("illegal move: {side} has a move, and cannot pass")),
            Some(_) if position.turn() == Some(!side) => {
                return Err(format!("illegal move: it is {}'s turn", !side));
            }
            Some(square) => {
                self.game.play(square).map_err(|error| format!("illegal move: {error}"))?;
            }
        }
        self.history.push(length);
        Ok(())
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let opponent = Opponent::new(options.level, options.seed.unwrap_or_else(|| fastrand::u64(..)));
    let opponent = Opponent { time: Duration::from_millis(options.time_ms), ..opponent };
    let cores = Cores::of_this_machine();
    let _own = cores.occupy();
    let mut session = Session {
        opponent,
        engines: Engines::new(StopFlag::default(), &cores),
        game: Game::default(),
        history: Vec::new(),
        time_settings: Clock::default(),
        clocks: Default::default(),
    };
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let mut line = String::from_utf8_lossy(&line?).to_lowercase();
        // GTP drops every control character but the tab, which counts as a space.
        line.retain(|symbol| symbol == '\t' || !symbol.is_control());
        let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.parse::<u32>().is_ok() => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        match session.answer(words) {
            Ok(text) => write!(out, "={id} {text}\n\n")?,
            Err(text) => write!(out, "?{id} {text}\n\n")?,
        }
        out.flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}
