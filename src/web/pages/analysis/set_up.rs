//! Setting up a position by tapping squares. The address holds the board.

use crate::{
    notation::board_text,
    rules::{Color, Game, Position, Square},
    web::{
        pages::{prelude::*, request::Tapped},
        position::Where,
    },
};

/// What a tap puts on a square.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Brush {
    #[default]
    Black,
    White,
    Empty,
}

impl Brush {
    const LABELLED: [(Self, Message); 3] = [
        (Self::Black, Message::BrushBlack),
        (Self::White, Message::BrushWhite),
        (Self::Empty, Message::BrushEmpty),
    ];

    fn disc(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Empty => None,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Button {
    Clear,
    Standard,
    Analyse,
}

#[derive(Serialize, Deserialize)]
pub struct Arrangement {
    #[serde(flatten)]
    position: Where,
    brush: Option<Brush>,
    press: Option<Button>,
}

/// The page that begins with `position`.
pub fn starting_from(position: Position) -> Address {
    routes::SetUp.with(with_turn(position, position.turn().unwrap_or_default()))
}

/// `turn` is the side that the person chose, which may have no move.
fn with_turn(position: Position, turn: Color) -> Where {
    Where { board: Some(board_text(position)), turn: Some(turn), ..Where::default() }
}

#[derive(Template)]
#[template(path = "analysis/set_up.html")]
struct SetUpPage<'a> {
    frame: &'a Frame,
    position: Position,
    /// The side that the person chose, which may have no move.
    turn: Color,
    brush: Brush,
    /// The person came by a tap, and may well tap again at once.
    is_editing: bool,
}

impl SetUpPage<'_> {
    fn form(&self) -> Address {
        routes::SetUp.with([("board", board_text(self.position))])
    }

    fn status(&self) -> Vec<Message> {
        let obstacle = match self.position.turn() {
            None => Some(Message::SetUpIsOver),
            Some(other) if other != self.turn => {
                Some(Message::SetUpPasses { side: self.turn, other })
            }
            Some(_) => None,
        };
        [Message::SetUpHow].into_iter().chain(obstacle).collect()
    }
}

/// Tapping a disc of the brush's own colour takes it off.
fn painted(position: Position, square: Square, brush: Brush) -> Position {
    let mut cells = [None; 64];
    for (cell, square) in cells.iter_mut().zip(Square::all()) {
        *cell = position.disc_at(square);
    }
    cells[square.index()] = brush.disc().filter(|&disc| position.disc_at(square) != Some(disc));
    Position::from_cells(cells, Color::Black)
}

pub async fn show(
    route: routes::SetUp,
    visit: Visit,
    Query(arrangement): Query<Arrangement>,
    Query(Tapped(tapped)): Query<Tapped>,
) -> Answer {
    let Arrangement { position: mut asked, brush, press } = arrangement;
    let (is_editing, brush, chosen) = (brush.is_some(), brush.unwrap_or_default(), asked.turn);
    // Here the board and the turn can each be given alone.
    asked.turn = asked.board.as_ref().map(|_| chosen.unwrap_or_default());
    let position = asked.game()?.position();
    let turn = chosen.or(asked.turn).or(position.turn()).unwrap_or_default();
    let (changed, turn) = match (press, tapped) {
        (Some(Button::Analyse), _) => {
            return visit.redirect(routes::Analysis.of(&Game::starting_at(position)));
        }
        (Some(Button::Clear), _) => (Position::from_cells([None; 64], turn), turn),
        (Some(Button::Standard), _) => (Position::START, Color::Black),
        (None, Some(square)) => (painted(position, square, brush), turn),
        (None, None) => {
            let frame = &visit.frame;
            return frame.render(&SetUpPage { frame, position, turn, brush, is_editing });
        }
    };
    let position = with_turn(changed, turn);
    visit.redirect(route.with(Arrangement { position, brush: Some(brush), press: None }))
}
