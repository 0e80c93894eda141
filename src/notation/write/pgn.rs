//! A game, or a tree of variations and notes, as PGN.

use std::fmt::Write;

use super::turns::turns;
use crate::{
    notation::{
        annotated::Annotated,
        board::start_text,
        comment,
        date::GameDate,
        record::{Loss, Record, XOT_MOVES},
    },
    rules::{Color, Node, Position, Square},
};

const TURNS_PER_LINE: usize = 12;

pub fn write(record: &Record) -> String {
    let mut movetext = Movetext::default();
    for (index, (_, square)) in (first_index(record.game.start())..).zip(turns(&record.game)) {
        movetext.turn(index, square);
    }
    document(record, None, &movetext)
}

/// Writes every variation and note, in a form that [`crate::notation::read_studies`] gives back
/// unchanged.
pub fn write_annotated(Annotated { title, black, white, event, date, tree }: &Annotated) -> String {
    let [black, white, event] = [black, white, event].map(Clone::clone);
    let record =
        Record { game: tree.main_line(), black, white, event, date: *date, ..Record::default() };
    let mut movetext = Movetext::default();
    movetext.note(&tree.root().note);
    movetext.line(tree.root(), tree.start(), first_index(tree.start()));
    document(&record, title.as_deref(), &movetext)
}

fn document(record: &Record, title: Option<&str>, movetext: &Movetext) -> String {
    let Record { game, black, white, event, date, given, .. } = record;
    let result = result(record);
    let known = date.map(GameDate::dotted).unwrap_or_default();
    let date = format!("{known}{}", &"????.??.??"[known.len().min(10)..]);
    let mut text = tag("Event", event.as_deref().unwrap_or("?"));
    text += &tag("Site", "?");
    text += &tag("Date", &date);
    text += &tag("Black", black.as_deref().unwrap_or("?"));
    text += &tag("White", white.as_deref().unwrap_or("?"));
    text += &tag("Result", &result);
    // NBoard needs these, the site and the date, and reads only lower-case moves.
    text += "[Time \"?\"]\n[BlackElo \"0\"]\n[WhiteElo \"0\"]\n";
    text.extend(start_text(game.start()).map(|start| tag("FEN", &start)));
    match *given {
        0 => {}
        XOT_MOVES => text += &tag("Variant", "xot"),
        given => text += &tag("GivenMoves", &given.to_string()),
    }
    if let Some((_, Loss::Time)) = record.loss() {
        text += &tag("Termination", "time forfeit");
    }
    text.extend(title.map(|title| tag("StudyName", title)));
    let line_end = if movetext.text.is_empty() { "" } else { "\n" };
    format!("{text}\n{}{line_end}{result}\n\n", movetext.text)
}

fn tag(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

fn result(record: &Record) -> String {
    let end = record.game.position();
    match (record.loss(), end.turn()) {
        (Some((loser, _)), _) => loser.pick("0-1", "1-0").to_owned(),
        (None, Some(_)) => "*".to_owned(),
        // By the tournament rule, empty squares go to the winner, and are shared in a draw.
        (None, None) => {
            let black = 32 + end.board_for(Color::Black).final_score() / 2;
            format!("{black}-{}", 64 - black)
        }
    }
}

/// Turns are counted from zero with their passes, so that Black's are even.
fn first_index(start: Position) -> usize {
    usize::from(start.turn() == Some(Color::White))
}

/// Numbered pairs of turns. An export writes millions of moves, so they go straight into one string.
#[derive(Default)]
struct Movetext {
    text: String,
    /// White's turn needs a number of its own unless it comes straight after Black's.
    follows_turn: bool,
}

impl Movetext {
    fn separate(&mut self, separator: char) {
        if !self.text.is_empty() && !self.text.ends_with('(') {
            self.text.push(separator);
        }
    }

    /// A `square` of `None` is a pass.
    fn turn(&mut self, index: usize, square: Option<Square>) {
        self.separate(if index.is_multiple_of(TURNS_PER_LINE) { '\n' } else { ' ' });
        // Writing to a string cannot fail.
        let _ = match (index % 2, self.follows_turn) {
            (0, _) => write!(self.text, "{}. ", index / 2 + 1),
            (_, false) => write!(self.text, "{}... ", index / 2 + 1),
            (_, true) => Ok(()),
        };
        let _ = match square {
            Some(square) => write!(self.text, "{square}"),
            None => write!(self.text, "--"),
        };
        self.follows_turn = true;
    }

    fn note(&mut self, note: &str) {
        if !note.is_empty() {
            self.separate(' ');
            self.text.extend(["{", &comment::escape(note), "}"]);
            self.follows_turn = false;
        }
    }

    /// Writes all that follows `node`, whose position this is. A variation stands after the move
    /// that it replaces.
    fn line(&mut self, node: &Node, position: Position, mut index: usize) {
        let Some((main, variations)) = node.branches().split_first() else { return };
        if position.turn() != Some(Color::BOTH[index % 2]) {
            self.turn(index, None);
            index += 1;
        }
        let after = |square| position.play(square).expect("every line of a tree is legal").0;
        self.branch(main, index);
        for variation in variations {
            self.text += " (";
            self.follows_turn = false;
            self.branch(variation, index);
            self.line(&variation.1, after(variation.0), index + 1);
            self.text.push(')');
            self.follows_turn = false;
        }
        self.line(&main.1, after(main.0), index + 1);
    }

    fn branch(&mut self, (square, node): &(Square, Node), index: usize) {
        self.turn(index, Some(*square));
        self.note(&node.note);
    }
}
