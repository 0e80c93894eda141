//! A position as a picture that needs nothing but itself.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use utoipa::IntoParams;

use super::{error::ApiError, extract::Query, request::request};
use crate::{
    rules::{Color, Game, Square},
    service::Error,
    web::position::Flag,
};

request! {
    #[derive(IntoParams)]
    #[into_params(parameter_in = Query)]
    struct PictureQuery {
        /// Writes on each disc the number of the move that placed it.
        #[param(value_type = Option<bool>)]
        numbers: Option<Flag>,
    }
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
    fn of(game: &Game, numbers: Flag) -> Self {
        let centre = |index: u8| 49 + 50 * u16::from(index);
        let disc = |square: Square| {
            let number = game.plies().iter().position(|ply| ply.square == square).map(|it| it + 1);
            Some(Disc {
                square,
                color: game.position().disc_at(square)?,
                x: centre(square.column()),
                y: centre(square.row()),
                number: number.filter(|_| numbers == Flag::On),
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
    let picture = Picture::of(&query.game()?, query.numbers.unwrap_or(Flag::Off));
    let svg = picture.render().map_err(Error::internal)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}
