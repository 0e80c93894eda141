//! Games to text.

mod ggf;
mod pgn;
mod turns;

pub use pgn::write_annotated;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    board::{position_text, start_text},
    record::{Loss, Record},
};

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Txt,
    Pgn,
    Ggf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Txt, Self::Pgn, Self::Ggf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Txt => "txt",
            Self::Pgn => "pgn",
            Self::Ggf => "ggf",
        }
    }

    /// Writes one game, ending in a line break, so that several can be joined into one file.
    pub fn write(self, record: &Record) -> String {
        match self {
            Self::Txt => transcript(record),
            Self::Pgn => pgn::write(record),
            Self::Ggf => ggf::write(record),
        }
    }
}

fn transcript(record: &Record) -> String {
    let game = &record.game;
    // A game with no moves would be an empty line, so it is written as its board.
    let unplayed = (game.len() == 0).then(|| position_text(game.start()));
    let start = start_text(game.start()).or(unplayed).unwrap_or_default();
    let ending = match record.loss() {
        Some((loser, Loss::Time)) => loser.pick("Black lost on time\n", "White lost on time\n"),
        _ => "",
    };
    format!("{}\n{ending}", format!("{start} {}", game.transcript()).trim())
}
