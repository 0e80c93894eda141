//! PGN: chess-style tags, then numbered moves with comments and variations among them.

mod game;
mod pieces;
mod tags;

use game::PgnGame;
use pieces::{Piece, Pieces};
pub use tags::find_start;

use super::intake::Intake;
use crate::notation::error::RecordError;

/// Whether `text` begins with an annotated game that was copied without its tags. Anything that
/// other formats would read differently, such as a `;`, rules it out.
pub fn recognise_untagged(text: &str) -> bool {
    let is_shared = |piece| !matches!(piece, Err(_) | Ok(Piece::LineComment(_)));
    text.trim_start().starts_with(['1', '{'])
        && text.contains(['{', '('])
        && Pieces::new(text).all(is_shared)
        && PgnGame::take(&mut Pieces::new(text)).is_ok_and(|game| game.is_pgn())
}

pub fn read(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    let mut pieces = Pieces::new(text);
    while !pieces.is_at_end() {
        PgnGame::take(&mut pieces)?.add_to(games)?;
    }
    Ok(())
}
