//! SGF and GGF, which share a syntax: `(;NAME[value]NAME[value]…)`.

use super::{
    Cause, Record, RecordError, Records,
    board::{self, Cells},
    clean_name,
    moves::Step,
    parse_start, pgn,
    replay::Replay,
};
use crate::rules::{Color, Position, Square};

/// Room for a variation at every move and pass of a game.
pub const MAX_NESTING: usize = 200;

/// The offset of the first game.
pub fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| {
        let Some(node) = text[offset + 1..].trim_start().strip_prefix(';') else { return false };
        let node = node.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        node.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start().starts_with('[')
    })
}

pub fn read(text: &str, records: &mut Records) -> Result<(), RecordError> {
    let (mut between, mut rest) = split_at_tree(text);
    loop {
        // Between trees there may be titles, or games in another format.
        super::read_lines(between, records)?;
        if rest.is_empty() {
            return Ok(());
        }
        let mut game = MainLine::default();
        (between, rest) = split_at_tree(read_main_line(rest, &mut game)?);
        if is_rest_of_tree(between) {
            return Err(Cause::ClosedEarly.into());
        }
        records.push(game.finish())?;
    }
}

fn split_at_tree(text: &str) -> (&str, &str) {
    text.split_at(find_start(text).unwrap_or(text.len()))
}

/// Whether the text after a tree holds the end of a value, or moves, that a stray `)` cut off.
fn is_rest_of_tree(text: &str) -> bool {
    let is_move = |before: &str| {
        before.strip_suffix(['B', 'W']).is_some_and(|it| !it.ends_with(char::is_alphanumeric))
    };
    let before_tags = &text[..pgn::find_start(text).unwrap_or(text.len())];
    before_tags.split('[').next().is_some_and(|it| it.contains(']'))
        || before_tags.match_indices('[').any(|(offset, _)| is_move(&before_tags[..offset]))
}

/// Hands `game` each property on the main line, and returns the text after the tree.
fn read_main_line<'a>(text: &'a str, game: &mut MainLine) -> Result<&'a str, RecordError> {
    let mut symbols = text.chars();
    let (mut depth, mut on_main_line) = (0, true);
    let (mut name, mut name_used) = (String::new(), false);
    loop {
        match symbols.next().ok_or(Cause::Unclosed(')'))? {
            '(' if depth == MAX_NESTING => return Err(Cause::TooDeep.into()),
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(symbols.as_str()),
            // The main line takes the first branch each time, so it ends where any branch does.
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let value = read_value(&mut symbols, !game.is_ggf)?;
                name_used = true;
                if on_main_line {
                    game.property(&name, value.trim())?;
                }
            }
            ']' => return Err(Cause::StrayBracket.into()),
            letter if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut name_used) {
                    name.clear();
                }
                name.push(letter);
            }
            _ => {}
        }
    }
}

fn read_value(symbols: &mut std::str::Chars, escapes: bool) -> Result<String, Cause> {
    let mut value = String::new();
    loop {
        match symbols.next().ok_or(Cause::Unclosed(']'))? {
            ']' => return Ok(value),
            '\\' if escapes => value.extend(symbols.next().filter(|&c| c != '\n')),
            symbol => value.push(symbol),
        }
    }
}

#[derive(Default)]
struct MainLine {
    is_ggf: bool,
    black: Option<String>,
    white: Option<String>,
    setup: Vec<(Square, Option<Color>)>,
    first_to_move: Option<Color>,
    /// Set by GGF's board, or at the first move.
    replay: Option<Replay>,
}

impl MainLine {
    fn property(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        // Old SGF spells names out and counts only the capitals: `AddBlack` is `AB`.
        let capitals: String = name.chars().take(16).filter(char::is_ascii_uppercase).collect();
        let name =
            if capitals.is_empty() && name.len() <= 2 { name.to_uppercase() } else { capitals };
        match name.as_str() {
            "GM" => self.is_ggf = check_game(value)?,
            "SZ" if value != "8" && value != "8:8" => Err(Cause::OtherSize(value.into()))?,
            "TY" => check_variant(value)?,
            "PB" => self.black = clean_name(value),
            "PW" => self.white = clean_name(value),
            "BO" | "AB" | "AW" | "AE" if self.replay.is_some() => Err(Cause::SetupDuringPlay)?,
            "BO" => self.replay = Some(ggf_board(value)?),
            "AB" => self.set_up(value, Some(Color::Black))?,
            "AW" => self.set_up(value, Some(Color::White))?,
            "AE" => self.set_up(value, None)?,
            "PL" => self.first_to_move = board::side(value),
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            _ => {}
        }
        Ok(())
    }

    /// `value` is a point, or two opposite corners of a rectangle.
    fn set_up(&mut self, value: &str, disc: Option<Color>) -> Result<(), Cause> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (point(from)?, point(to)?);
        let inside = |square: &Square| {
            (from.column()..=to.column()).contains(&square.column())
                && (from.row()..=to.row()).contains(&square.row())
        };
        self.setup.retain(|(square, _)| !inside(square));
        self.setup.extend(Square::all().filter(inside).map(|square| (square, disc)));
        Ok(())
    }

    /// A setup that leaves the centre alone adds to the standard start. Any other replaces it.
    fn start(&self, first_mover: Color) -> Replay {
        let standard = Position::START;
        let replaces = self.setup.iter().any(|&(square, _)| standard.disc_at(square).is_some());
        let mut cells: Cells = [None; 64];
        let centre = Square::all().filter(|_| !replaces).map(|it| (it, standard.disc_at(it)));
        for (square, disc) in centre.chain(self.setup.iter().copied()) {
            cells[square.index()] = disc;
        }
        let implied = if self.setup.is_empty() { Color::Black } else { first_mover };
        Replay::from_cells(cells, self.first_to_move.unwrap_or(implied))
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), RecordError> {
        // GGF may add an evaluation and a time.
        let value = value.split('/').next().unwrap_or_default().trim();
        let step = match value.to_ascii_lowercase().as_str() {
            "" | "pa" | "ps" | "pass" | "--" | "tt" => Step::Pass,
            _ => point(value).map_or_else(Step::Unreadable, Step::Place),
        };
        let replay = self.replay.take().unwrap_or_else(|| self.start(color));
        self.replay.insert(replay).step(&step, Some(color))
    }

    fn finish(mut self) -> Record {
        let game = self.replay.take().unwrap_or_else(|| self.start(Color::Black)).game;
        Record { game, black: self.black, white: self.white, resigned: None }
    }
}

/// Reads `f5`, or SGF's `fe`.
fn point(text: &str) -> Result<Square, Cause> {
    let square = match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::at(column - b'a', row - b'a'),
        [b'a'..=b'z', b'0'..=b'9', ..] => text.parse().ok(),
        _ => return Err(Cause::NotAMove(text.into())),
    };
    square.ok_or_else(|| Cause::OffBoard(text.into()))
}

/// Whether the record is GGF, which names its game where SGF numbers it.
fn check_game(value: &str) -> Result<bool, Cause> {
    let other = match value.to_ascii_lowercase().as_str() {
        "othello" | "reversi" => return Ok(true),
        "2" => return Ok(false),
        "1" => "Go".to_owned(),
        "3" => "chess".to_owned(),
        number if number.parse::<u32>().is_ok() => format!("SGF game number {number}"),
        _ => value.to_owned(),
    };
    Err(Cause::OtherGame(other.as_str().into()))
}

/// GGF's type is a size with letters round it. Paired games (`s`), random starts (`r`) and a
/// chosen colour (`b`, `w`) follow the standard rules.
fn check_variant(value: &str) -> Result<(), Cause> {
    let kind = value.to_ascii_lowercase();
    let sized = kind.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let size = sized.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    let variant = match kind.chars().find(|c| !c.is_ascii_digit() && !"srbw".contains(*c)) {
        _ if size != "8" => return Err(Cause::OtherSize(value.into())),
        None => return Ok(()),
        Some('a') => "anti-Reversi",
        Some('k') => "Reversi with komi",
        Some(_) => "the variant",
    };
    Err(Cause::OtherGame(format!("{variant} ({value})").as_str().into()))
}

fn ggf_board(value: &str) -> Result<Replay, Cause> {
    let start = value.trim_start_matches(|c: char| c.is_ascii_digit());
    match &value[..value.len() - start.len()] {
        "8" => parse_start(start),
        size => Err(Cause::OtherSize(size.into())),
    }
}
