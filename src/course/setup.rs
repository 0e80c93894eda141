//! A board as a lesson's file draws it.

use serde::{Deserialize, Deserializer, de::Error};

use crate::rules::{Color, Position};

/// Reads 64 of `X`, `O` and `.`, spaced in any way, with Black to move.
pub fn board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let cell = |mark| match mark {
        'X' => Ok(Some(Color::Black)),
        'O' => Ok(Some(Color::White)),
        '.' => Ok(None),
        _ => Err(D::Error::custom(format!("{mark} is no disc and no empty square"))),
    };
    let drawing = String::deserialize(deserializer)?;
    let marks = drawing.chars().filter(|mark| !mark.is_whitespace());
    let cells = marks.map(cell).collect::<Result<Vec<_>, _>>()?;
    let cells = cells.try_into().map_err(|_| D::Error::custom("a board has 64 squares"))?;
    Ok(Position::from_cells(cells, Color::Black))
}
