use crate::{
    notation::{Format, Record, RecordError, board_text, read_files},
    rules::{Game, Position, Square, testing::random_game},
};

pub const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";

pub fn transcripts(text: &str) -> Vec<String> {
    let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    records.iter().map(|record| record.game.transcript()).collect()
}

pub fn refusal(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

/// The same text as other systems save it.
pub fn savings(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace("\r\n", "\n").replace('\n', end)) {
        for text in [format!("\u{feff}{text}"), text] {
            if text.starts_with('\u{feff}') {
                files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            }
            files.extend(text.chars().map(|c| u8::try_from(c).ok()).collect::<Option<Vec<_>>>());
            files.push(text.into_bytes());
        }
    }
    files
}

pub fn only(text: &str) -> Record {
    let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let [record] = records.try_into().unwrap_or_else(|_| panic!("{text:?} is several games"));
    record
}

/// What a record says besides its moves: Black, White, the event, the date and who resigned
/// or ran out of time.
pub fn details(record: &Record) -> String {
    let Record { black, white, event, date, resigned, out_of_time, .. } = record.clone();
    let loser = resigned.map(|it| it.to_string()).or(out_of_time.map(|it| format!("{it} on time")));
    let parts = [black, white, event, date.map(|it| it.to_string()), loser];
    parts.map(Option::unwrap_or_default).join("|")
}

pub fn assert_round_trips(records: &[Record]) {
    for record in records {
        let again = only(&Format::Txt.write(record));
        assert_eq!((&again.game, again.out_of_time), (&record.game, record.out_of_time));
    }
    let again = |format: Format| {
        read(records.iter().map(|record| format.write(record)).collect::<String>().as_bytes())
    };
    assert!(again(Format::Pgn).unwrap() == records);
    // GGF has no place for an event.
    let no_events = records.iter().map(|record| Record { event: None, ..record.clone() });
    assert!(again(Format::Ggf).unwrap().into_iter().eq(no_events));
}

/// A game that starts where a random one stood after `skipped` moves.
pub fn game_from_later_start(seed: u64, skipped: usize, empties: u8) -> Game {
    let whole = random_game(seed, empties);
    let mut game = Game::starting_at(whole.position_at(skipped));
    for ply in whole.plies().iter().skip(skipped) {
        game.play(ply.square).unwrap();
    }
    game
}

/// As Edax's console draws it.
pub fn console(position: Position) -> String {
    let cells = board_text(position).replace('X', "*");
    let turn = position.turn().unwrap().pick('*', 'O');
    let row = |row: usize| {
        let spaced: String = cells[row * 8..][..8].chars().flat_map(|c| [c, ' ']).collect();
        let note = match row {
            1 => format!(" {turn} to move"),
            3 => " *: discs =  5    moves =  4".to_owned(),
            _ => String::new(),
        };
        format!("{0} {spaced}{0}{note}\n", row + 1)
    };
    format!("  A B C D E F G H\n{}  A B C D E F G H\n", (0..8).map(row).collect::<String>())
}

/// The rows of a score sheet, with `blank` on the squares that were not played.
pub fn sheet_rows(game: &Game, blank: &str, between: &str) -> Vec<String> {
    let cell = |square: Square| match game.plies().iter().position(|ply| ply.square == square) {
        Some(index) => format!("{:02}", index + 1),
        None => game.start().disc_at(square).map_or(blank, |it| it.pick("##", "()")).to_owned(),
    };
    let cells: Vec<_> = Square::all().map(cell).collect();
    cells.chunks(8).map(|row| row.join(between)).collect()
}

/// A `.wtb` file of 2024. Each game is at tournament 1, between players 1 and 2.
pub fn wthor(games: &[Game], padding: u8) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 31, games.len().try_into().unwrap(), 0, 0, 0, 0, 0];
    bytes.extend([2024_u16.to_le_bytes(), [8, 0], [24, 0]].concat());
    for game in games {
        bytes.extend([1, 0, 1, 0, 2, 0, 32, 32]);
        let code = |square: Square| 10 * (square.row() + 1) + square.column() + 1;
        bytes.extend(game.plies().iter().map(|ply| code(ply.square)).chain([padding; 60]).take(60));
    }
    bytes
}

/// A `.jou` file has a `width` of 20, and a `.trn` file of 26.
pub fn wthor_names(names: &[impl AsRef<[u8]>], width: usize) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 31, 0, 0, 0, 0];
    bytes.extend(u16::try_from(names.len()).unwrap().to_le_bytes());
    bytes.extend([0, 0, 124, 0, 0, 0]);
    for name in names {
        bytes.extend(name.as_ref().iter().copied().chain([0; 26]).take(width));
    }
    bytes
}

pub fn read(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    read_together(&[bytes])
}

pub fn read_together(files: &[&[u8]]) -> Result<Vec<Record>, RecordError> {
    read_files(files, "").map(|list| (0..list.len()).map(|index| list.get(index)).collect())
}
