//! A collection's games in the form in which the explorer scans them.
//!
//! Every move adds a disc, so a position can occur at only one depth of a game. A chunk therefore
//! keeps one column for each depth, which holds a key for each game's position there. A query reads
//! two columns: its own, and the next one to see where each game went. No index has to be built or
//! kept in order, and a filter costs nothing more. These bytes are stored, so their layout is fixed.

use std::collections::HashMap;

use crate::{
    notation::{GameDate, Record},
    play::{Table, Words, fold},
    rules::{ByColor, Color, Game, Outcome, Position, Symmetry},
};

/// Few enough that saving a chunk keeps no turn waiting.
pub const CHUNK_GAMES: usize = 500;
/// The explorer has moves for every position before this many moves.
pub const DEEPEST: usize = 40;

/// How many moves it takes to have so many discs. `None` with fewer discs than the start has.
pub fn depth_of(position: Position) -> Option<usize> {
    60_usize.checked_sub(position.empty_squares().len().into())
}

/// The finishing steps of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The same for all eight images of a position, and never zero.
pub fn key_of(position: Position) -> u64 {
    let (board, _) = Symmetry::canonical(position.board());
    let turn = position.turn().map_or(0, |side| side.pick(1, 2));
    mix(mix(mix(board.mover) ^ board.opponent) ^ turn) | 1
}

/// A column's keys. A game that has no position at that depth has zero.
pub fn read_keys(column: &[u8]) -> impl Iterator<Item = u64> {
    column.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
}

fn key_at(game: &Game, depth: usize) -> u64 {
    let moves = depth_of(game.start()).and_then(|first| depth.checked_sub(first));
    moves.filter(|&moves| moves <= game.len()).map_or(0, |moves| key_of(game.position_at(moves)))
}

/// What a filter and a count need to know of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Lines of the collection's [`NameList`].
    pub names: ByColor<u32>,
    pub year: Option<i16>,
    pub result: Option<Outcome>,
    /// Made from its moves, names and year, so that a game in two collections is counted once.
    pub fingerprint: u64,
}

impl Header {
    const BYTES: usize = 19;
    const RESULTS: [Option<Outcome>; 4] =
        [None, Some(Outcome::Black), Some(Outcome::Draw), Some(Outcome::White)];

    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.names.iter().flat_map(|name| name.to_le_bytes()));
        bytes.extend(self.year.unwrap_or_default().to_le_bytes());
        bytes.extend(self.fingerprint.to_le_bytes());
        bytes.extend((0..).zip(Self::RESULTS).find(|it| it.1 == self.result).map(|it| it.0));
    }

    /// The header of the game in `slot`, from all of a chunk's.
    pub fn read(headers: &[u8], slot: usize) -> Option<Self> {
        let (black, rest) = headers.get(slot * Self::BYTES..)?.split_first_chunk()?;
        let (white, rest) = rest.split_first_chunk()?;
        let (year, rest) = rest.split_first_chunk()?;
        let (fingerprint, rest) = rest.split_first_chunk()?;
        Some(Self {
            fingerprint: u64::from_le_bytes(*fingerprint),
            names: ByColor { black, white }.map(|&name| u32::from_le_bytes(name)),
            year: Some(i16::from_le_bytes(*year)).filter(|&year| year != 0),
            result: *Self::RESULTS.get(usize::from(*rest.first()?))?,
        })
    }
}

/// The names of a collection's players, folded for searching, a line each.
#[derive(Default)]
pub struct NameList {
    pub text: String,
    lines: HashMap<String, u32>,
}

impl NameList {
    fn line_of(&mut self, name: Option<&str>) -> u32 {
        let next = u32::try_from(self.lines.len()).unwrap_or(u32::MAX);
        *self.lines.entry(fold(name.unwrap_or_default())).or_insert_with_key(|name| {
            self.text.extend([name, "\n"]);
            next
        })
    }

    /// For each line of `text`, whether it is the player called `name`. If nobody has that very
    /// name, anyone will do who has all its words.
    pub fn matches(text: &str, name: &str) -> Vec<bool> {
        let (whole, words) = (fold(name), Words::of(name));
        let is_known = text.lines().any(|line| line == whole);
        text.lines().map(|line| if is_known { line == whole } else { words.are_in(line) }).collect()
    }
}

pub struct Chunk {
    pub headers: Vec<u8>,
    /// One for each depth from 0 to [`DEEPEST`].
    pub columns: Vec<Vec<u8>>,
}

impl Chunk {
    pub fn of(records: &[Record], names: &mut NameList) -> Self {
        let mut headers = Vec::new();
        for record in records {
            let line =
                |side: Color| names.line_of(side.pick(&record.black, &record.white).as_deref());
            let (year, result) =
                (record.date.map(GameDate::year_number), Table::imported(record.clone()).result());
            let [black, white] =
                [&record.black, &record.white].map(|name| name.as_deref().unwrap_or_default());
            let text = format!(
                "{} {black} {white} {}",
                record.game.transcript(),
                year.unwrap_or_default()
            );
            let fingerprint = text.bytes().fold(0, |sum, byte| mix(sum ^ u64::from(byte)));
            Header { names: ByColor::from_fn(line), year, result, fingerprint }.write(&mut headers);
        }
        let column =
            |depth| records.iter().flat_map(|it| key_at(&it.game, depth).to_le_bytes()).collect();
        Self { headers, columns: (0..=DEEPEST).map(column).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn stored_keys_never_change() {
        assert_eq!(key_of(game("f5d6").position()), key_of(game("c4e3").position()));
        assert_eq!(key_of(game("f5d6").position()), 18_145_616_900_144_694_813);
    }

    #[test]
    fn a_whole_name_is_not_taken_for_a_part_of_another() {
        let names = "ann\njoanna\ntanakayuki\n";
        assert_eq!(NameList::matches(names, "Ann"), [true, false, false]);
        assert_eq!(NameList::matches(names, "Yuki Tanaka"), [false, false, true]);
    }
}
