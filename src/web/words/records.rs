//! Why a record cannot be read, in words.

use super::{Message, Text, game};
use crate::notation::{
    Cause, FileKind, MAX_BYTES, MAX_NESTING, MAX_NOTE_CHARS, MAX_STUDY_MOVES, OtherGame,
    RecordError,
};

/// Where the fault is, if that is known, and then what it is.
pub fn error(error: &RecordError) -> Vec<Message> {
    let place = match (error.game.map(Into::into), error.move_number.map(Into::into)) {
        (Some(game), Some(number)) => Some(Message::RecordInGameAtMove { game, number }),
        (Some(game), None) => Some(Message::RecordInGame { game }),
        (None, Some(number)) => Some(Message::RecordAtMove { number }),
        (None, None) => None,
    };
    place.into_iter().chain([cause(&error.cause)]).collect()
}

fn cause(cause: &Cause) -> Message {
    match cause {
        Cause::NoGame => Message::RecordNoGame,
        Cause::TooLarge => Message::RecordTooLarge { limit: (MAX_BYTES >> 20).into() },
        Cause::TooManyGames(most) => Message::RecordTooManyGames { limit: (most / 1000).into() },
        Cause::TooManyMoves => {
            Message::RecordTooManyMoves { limit: (MAX_STUDY_MOVES / 1000).into() }
        }
        Cause::NoteTooLong => Message::RecordNoteTooLong { limit: (MAX_NOTE_CHARS / 1000).into() },
        Cause::DifferentStarts => Message::RecordDifferentStarts,
        Cause::TooDeep => Message::RecordTooDeep { limit: MAX_NESTING.into() },
        &Cause::Illegal(error) => game::illegal(error),
        &Cause::PassNotForced(side) => Message::RecordPassNotForced { side },
        &Cause::OutOfTurn { square, color } => {
            Message::RecordOutOfTurn { square, side: color, other: !color }
        }
        Cause::OffBoard(text) => Message::RecordOffBoard { text: Text::of(text) },
        Cause::NotAMove(text) => Message::RecordNotAMove { text: Text::of(text) },
        &Cause::BoardLength(cells) => Message::RecordBoardLength { count: cells.into() },
        Cause::NotACell(symbol) => Message::RecordNotACell { text: Text::of(symbol) },
        Cause::NoSideToMove => Message::RecordNoSide,
        Cause::OtherSize(text) => Message::RecordOtherSize { text: Text::of(text) },
        Cause::OtherGame(OtherGame::Go) => Message::RecordOfGo,
        Cause::OtherGame(OtherGame::Chess) => Message::RecordOfChess,
        Cause::OtherGame(OtherGame::Anti) => Message::RecordOfAnti,
        Cause::OtherGame(OtherGame::Komi) => Message::RecordWithKomi,
        Cause::OtherGame(OtherGame::WthorPuzzles) => Message::RecordOfPuzzles,
        Cause::OtherGame(OtherGame::Named(text)) => {
            Message::RecordOtherGame { text: Text::of(text) }
        }
        Cause::NotARecord(FileKind::Picture) => Message::RecordIsPicture,
        Cause::NotARecord(FileKind::Recording) => Message::RecordIsRecording,
        Cause::NotARecord(FileKind::Document) => Message::RecordIsDocument,
        Cause::NotARecord(FileKind::Workbook) => Message::RecordIsWorkbook,
        Cause::NotARecord(FileKind::Archive) => Message::RecordIsArchive,
        Cause::NotARecord(FileKind::Binary) => Message::RecordIsBinary,
        Cause::NamesOnly => Message::RecordNamesOnly,
        Cause::SavedGameLink => Message::RecordSavedGameLink,
        Cause::Unused(text) => Message::RecordUnused { text: Text::of(text) },
        Cause::BadRow(text) => Message::RecordBadRow { text: Text::of(text) },
        &Cause::SheetNumber(number) => Message::RecordSheetNumber { number: number.into() },
        Cause::BadJson => Message::RecordUnknownJson,
        &Cause::WthorLength { expected, found } => {
            Message::RecordWthorLength { count: expected.into(), instead: found.into() }
        }
        Cause::SetupDuringPlay => Message::RecordSetupDuringPlay,
        Cause::Unclosed(bracket) => Message::RecordUnclosed { text: Text::of(bracket) },
        Cause::StrayBracket => Message::RecordStrayBracket,
        Cause::ClosedEarly => Message::RecordClosedEarly,
        Cause::BadTag(text) => Message::RecordBadTag { text: Text::of(text) },
    }
}
