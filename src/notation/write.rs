//! Games to text.

use std::fmt::Write;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    board::{board_text, position_text, start_text},
    date::GameDate,
    record::{Record, XOT_MOVES},
};
use crate::rules::{Color, Game, Square};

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
            Self::Txt => transcript(&record.game),
            Self::Pgn => pgn(record),
            Self::Ggf => ggf(record),
        }
    }
}

fn transcript(game: &Game) -> String {
    // A game with no moves would be an empty line, so it is written as its board.
    let unplayed = (game.len() == 0).then(|| position_text(game.start()));
    let start = start_text(game.start()).or(unplayed).unwrap_or_default();
    format!("{}\n", format!("{start} {}", game.transcript()).trim())
}

/// Each turn with the square that was played, or with `None` where the side had to pass.
fn turns(game: &Game) -> impl Iterator<Item = (Color, Option<Square>)> {
    game.plies().iter().flat_map(|ply| {
        let pass = ply.forces_pass().then_some((!ply.color, None));
        [(ply.color, Some(ply.square))].into_iter().chain(pass)
    })
}

/// The tournament rule: empty squares go to the winner, and are shared in a draw.
fn tournament_result(game: &Game) -> String {
    let black = 32 + game.position().board_for(Color::Black).final_score() / 2;
    format!("{black}-{}", 64 - black)
}

fn dotted(date: GameDate) -> String {
    date.to_string().replace('-', ".")
}

fn pgn(Record { game, black, white, event, date, resigned, given }: &Record) -> String {
    let result = match game.position().turn() {
        None => tournament_result(game),
        Some(_) => resigned.map_or("*", |color| color.pick("0-1", "1-0")).to_owned(),
    };
    let known = date.map(dotted).unwrap_or_default();
    let date = format!("{known}{}", &"????.??.??"[known.len().min(10)..]);
    let tag = |name: &str, value: Option<&str>| {
        let value = value.unwrap_or("?").replace('\\', "\\\\").replace(['"', '”'], "\\\"");
        format!("[{name} \"{value}\"]\n")
    };
    let mut text = tag("Event", event.as_deref());
    text += &tag("Site", None);
    text += &tag("Date", Some(&date));
    text += &tag("Black", black.as_deref());
    text += &tag("White", white.as_deref());
    text += &tag("Result", Some(&result));
    // NBoard needs these, the site and the date, and reads only lower-case moves.
    text += "[Time \"?\"]\n[BlackElo \"0\"]\n[WhiteElo \"0\"]\n";
    text.extend(start_text(game.start()).map(|start| tag("FEN", Some(&start))));
    text.extend((*given == XOT_MOVES).then(|| tag("Variant", Some("xot"))));
    text.push('\n');

    text + &movetext(game) + &result + "\n\n"
}

/// Numbered pairs of turns, six pairs a line. An export writes millions of moves, so they go
/// straight into one string.
fn movetext(game: &Game) -> String {
    let white_first = game.start().turn() == Some(Color::White);
    let mut text = String::from(if white_first { "1. ..." } else { "" });
    for (index, (_, square)) in (usize::from(white_first)..).zip(turns(game)) {
        // Writing to a string cannot fail.
        let _ = match index {
            0 => write!(text, "1."),
            _ if index % 12 == 0 => write!(text, "\n{}.", index / 2 + 1),
            _ if index % 2 == 0 => write!(text, " {}.", index / 2 + 1),
            _ => Ok(()),
        };
        let _ = match square {
            Some(square) => write!(text, " {square}"),
            None => write!(text, " --"),
        };
    }
    if text.is_empty() { text } else { text + "\n" }
}

fn ggf(Record { game, black, white, date, resigned, .. }: &Record) -> String {
    // GGF has no escapes, so a bracket in a name would end it.
    let name =
        |name: &Option<String>| name.as_deref().unwrap_or("?").replace('[', "(").replace(']', ")");
    let end = game.position();
    let result = match end.turn() {
        None => format!("{:+}", end.board_for(Color::Black).final_score()),
        Some(_) => resigned.map_or("?", |color| color.pick("-64:r", "+64:r")).to_owned(),
    };
    let cells = board_text(game.start()).replace('X', "*");
    let rows: Vec<_> = (0..8).map(|row| &cells[row * 8..][..8]).collect();
    let side = game.start().turn().unwrap_or_default().pick('*', 'O');
    let turn = |(color, square): (Color, Option<Square>)| {
        let square = square.map_or("PA".to_owned(), |square| square.to_string().to_uppercase());
        format!("{}[{square}]", color.pick('B', 'W'))
    };
    let date = date.map(|date| format!("DT[{}]", dotted(date))).unwrap_or_default();
    format!(
        "(;GM[Othello]PC[Reversi]{date}PB[{}]PW[{}]RE[{result}]TY[8]BO[8 {} {side}]{};)\n",
        name(black),
        name(white),
        rows.join(" "),
        turns(game).map(turn).collect::<String>(),
    )
}
