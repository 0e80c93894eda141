//! WTHOR, the binary format of the French federation's archive. A `.wtb` file holds a year's games,
//! and refers by number to players in a `.jou` file and tournaments in a `.trn` file.

use encoding_rs::WINDOWS_1252;

use super::intake::Intake;
use crate::{
    notation::{
        date::GameDate,
        error::{Cause, OtherGame, RecordError},
        moves::Token,
        record::{Record, clean_name, given_at},
        replay::Replay,
    },
    rules::Square,
};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// A file of any of the three kinds, with its header read.
pub struct File<'a> {
    is_dated: bool,
    games: u32,
    names: usize,
    year: i16,
    board_size: u8,
    puzzles: u8,
    body: &'a [u8],
}

impl<'a> File<'a> {
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
        let [century, year, month, day] = [header[0], header[1], header[2], header[3]];
        (month <= 12 && day <= 31).then(|| Self {
            is_dated: (19..=21).contains(&century) && year < 100 && month > 0,
            games: u32::from_le_bytes([header[4], header[5], header[6], header[7]]),
            names: u16::from_le_bytes([header[8], header[9]]).into(),
            year: i16::from_le_bytes([header[10], header[11]]),
            board_size: header[12],
            puzzles: header[13],
            body,
        })
    }

    pub fn read(&self, names: &Names, games: &mut Intake) -> Result<(), RecordError> {
        games.note_archive();
        for bytes in self.body.as_chunks::<GAME_BYTES>().0 {
            let index = |at: usize| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
            let event = name(names.tournaments, TOURNAMENT_BYTES, index(0));
            games.add(replay(&bytes[8..]).map(|replay| Record {
                game: replay.game,
                given: event.as_deref().map_or(0, given_at),
                event,
                black: name(names.players, PLAYER_BYTES, index(2)),
                white: name(names.players, PLAYER_BYTES, index(4)),
                date: GameDate::year(self.year),
                ..Record::default()
            }))?;
        }
        Ok(())
    }
}

/// Recognises a file of games. WTHOR has no signature, so a file is known by a header that predicts
/// its length or, if it is damaged, by the date that it begins with.
pub fn recognise(bytes: &[u8]) -> Result<Option<File<'_>>, Cause> {
    let Some(file) = File::parse(bytes) else { return Ok(None) };
    let expected = HEADER_BYTES as u64 + u64::from(file.games) * GAME_BYTES as u64;
    let found = bytes.len() as u64;
    match (file.board_size, file.puzzles) {
        _ if expected != found && !file.is_dated => Ok(None),
        (10, _) => Err(Cause::OtherSize("10".into())),
        (_, 1) => Err(Cause::OtherGame(OtherGame::WthorPuzzles)),
        _ if file.names > 0 => Err(Cause::NamesOnly),
        (0 | 8, 0) if expected == found => Ok(Some(file)),
        (0 | 8, 0) => Err(Cause::WthorLength { expected, found }),
        _ => Ok(None),
    }
}

/// A move is ten times its row plus its column. Programs pad a short game with 0, or with 92.
fn replay(codes: &[u8]) -> Result<Replay, RecordError> {
    let square = |code: u8| Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
    let length = codes.iter().rposition(|&code| square(code).is_some()).map_or(0, |last| last + 1);
    let mut replay = Replay::default();
    for &code in &codes[..length] {
        let token = square(code).map_or_else(|| Token::not_a_move(&code.to_string()), Token::Place);
        replay.apply(&token, None)?;
    }
    Ok(replay)
}

#[derive(Default)]
pub struct Names<'a> {
    players: &'a [u8],
    tournaments: &'a [u8],
}

impl<'a> Names<'a> {
    /// Keeps `bytes` if they are a file of names, and says whether they were.
    pub fn take(&mut self, bytes: &'a [u8]) -> bool {
        let Some(File { games: 0, names: count @ 1.., body, .. }) = File::parse(bytes) else {
            return false;
        };
        match body.len() {
            length if length == count * PLAYER_BYTES => self.players = body,
            length if length == count * TOURNAMENT_BYTES => self.tournaments = body,
            _ => return false,
        }
        true
    }
}

/// Number 0 is nobody in particular, and a list older than the games lacks the newest names.
fn name(list: &[u8], width: usize, index: usize) -> Option<String> {
    let entry = list.chunks(width).nth(index).filter(|_| index > 0)?;
    let entry = entry.split(|&byte| byte == 0).next()?;
    clean_name(&WINDOWS_1252.decode_without_bom_handling(entry).0)
}
