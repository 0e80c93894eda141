//! Anything that can play in a match.

use std::time::Duration;

use anyhow::{Context, bail};
use fastrand::Rng;

use super::peer::Peer;
use crate::{
    engine::{Engines, Limits, Memory},
    opponent::{Dial, DialChange, Level, Opponent},
    rules::{Game, Square},
};

enum Kind {
    Random,
    Level(Opponent),
    /// Expert's search alone: one thread and no book.
    Search(Duration),
    /// Match me, moving its dial after each game as it would for a person.
    Following(Opponent, Vec<DialChange>),
    Peer(Peer),
}

pub struct Contestant {
    kind: Kind,
    rng: Rng,
    engines: Engines,
}

impl Contestant {
    pub fn named(name: &str, seed: u64) -> anyhow::Result<Self> {
        let level = |level| Opponent::new(level, seed);
        let number = |text: &str| {
            text.parse::<u16>().with_context(|| format!("\"{text}\" in {name} is not a number"))
        };
        let kind = match (name.split_once(':'), Level::named(name)) {
            (_, Some(Level::Adaptive)) => Kind::Following(level(Level::Adaptive), Vec::new()),
            (_, Some(named)) => Kind::Level(level(named)),
            (None, _) if name == "random" => Kind::Random,
            (Some(("expert", ms)), _) => Kind::Level(Opponent {
                time: Duration::from_millis(number(ms)?.into()),
                ..level(Level::Expert)
            }),
            (Some(("search", ms)), _) => Kind::Search(Duration::from_millis(number(ms)?.into())),
            (Some(("dial", setting)), _) => Kind::Level(Opponent {
                dial: Dial::new(number(setting)?.try_into()?),
                ..level(Level::Adaptive)
            }),
            (Some(("gtp", command)), _) => Kind::Peer(Peer::gtp(command)?),
            (Some(("nboard", rest)), _) => {
                let (depth, command) =
                    rest.split_once(':').context("expected nboard:DEPTH:COMMAND")?;
                Kind::Peer(Peer::nboard(command, number(depth)?.try_into()?)?)
            }
            _ => bail!("there is no contestant named {name}"),
        };
        Ok(Self { kind, rng: Rng::with_seed(seed), engines: Engines::default() })
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        // Each opening is played twice, and the first game must not prepare the second.
        self.engines = Engines::default();
        match &mut self.kind {
            Kind::Random | Kind::Search(_) => {}
            Kind::Level(opponent) | Kind::Following(opponent, _) => {
                opponent.seed = self.rng.u64(..)
            }
            Kind::Peer(peer) => peer.new_game()?,
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> anyhow::Result<Square> {
        let board = game.position().board();
        let square = match &mut self.kind {
            Kind::Random => self.rng.choice(board.moves().into_iter().collect::<Vec<_>>()),
            Kind::Level(opponent) | Kind::Following(opponent, _) => {
                opponent.choose(board, &self.engines)
            }
            Kind::Search(_) if board.moves().len() == 1 => board.moves().first(),
            Kind::Search(time) => {
                let analysis = self.engines.with_lasting(Memory::for_time(*time), |engine| {
                    engine.best_move(board, &Limits::time(*time))
                });
                analysis.best().map(|best| best.square)
            }
            Kind::Peer(peer) => Some(peer.choose(game)?),
        };
        square.context("there is no legal move")
    }

    /// `lead` is this contestant's, at the end of a game.
    pub fn game_over(&mut self, lead: i32) {
        if let Kind::Following(opponent, changes) = &mut self.kind
            && lead != 0
        {
            changes.push(if lead > 0 { DialChange::Down } else { DialChange::Up });
            opponent.dial = Dial::after(changes.iter().copied());
        }
    }
}
