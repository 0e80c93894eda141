//! A position as a picture that needs nothing but itself.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{error::ApiError, extract::Query};
use crate::{
    notation::parse_moves,
    rules::{Color, Game, Square},
    service::Error,
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PictureQuery {
    /// 64 of `X`, `O` and `-`, and the side to move, `X` or `O`. The standard start by default.
    start: Option<String>,
    /// A transcript, played from `start`.
    #[param(example = "f5d6c3")]
    moves: Option<String>,
    /// Writes on each disc the number of the move that placed it.
    #[param(value_type = Option<bool>)]
    numbers: Option<Switch>,
}

/// A query has no booleans, so the usual spellings are all taken.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
enum Switch {
    #[serde(rename = "true", alias = "1", alias = "on", alias = "")]
    On,
    #[serde(rename = "false", alias = "0", alias = "off")]
    Off,
}

struct Disc {
    square: Square,
    color: Color,
    x: u16,
    y: u16,
    number: Option<usize>,
    is_last: bool,
}

#[derive(Template)]
#[template(path = "api/picture.svg")]
struct Picture {
    discs: Vec<Disc>,
}

impl Picture {
    fn of(game: &Game, numbers: Switch) -> Self {
        let centre = |index: u8| 49 + 50 * u16::from(index);
        let disc = |square: Square| {
            let number = game.plies().iter().position(|ply| ply.square == square).map(|it| it + 1);
            Some(Disc {
                square,
                color: game.position().disc_at(square)?,
                x: centre(square.column()),
                y: centre(square.row()),
                number: number.filter(|_| numbers == Switch::On),
                is_last: number == Some(game.len()),
            })
        };
        Self { discs: Square::all().filter_map(disc).collect() }
    }
}

/// Draw a position
///
/// The last disc that was placed has a dot.
#[utoipa::path(get, path = "/board.svg", params(PictureQuery), responses((status = OK, description = "The picture", body = String, content_type = "image/svg+xml")))]
pub async fn picture(Query(query): Query<PictureQuery>) -> Result<Response, ApiError> {
    let game = parse_moves(query.start.as_deref(), query.moves.as_deref().unwrap_or_default())?;
    let picture = Picture::of(&game, query.numbers.unwrap_or(Switch::Off));
    let svg = picture.render().map_err(Error::internal)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}
