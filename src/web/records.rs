//! Saved games as files to download.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    notation::{Format, Record},
    play::Table,
    rules::Color,
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    /// `txt`, `pgn` or `ggf`. A transcript by default.
    #[serde(default)]
    #[param(inline)]
    pub format: Format,
}

/// `player` is the name of the game's owner, if they have one.
pub fn record_of(table: &Table, player: Option<&str>) -> Record {
    let name = |color: Color| match table.level() {
        None => color.pick(&table.black_name, &table.white_name).clone(),
        Some(_) if table.is_person(color) => Some(player.unwrap_or("Player").to_owned()),
        Some(level) => Some(format!("Computer ({level})")),
    };
    Record {
        game: table.game.clone(),
        black: name(Color::Black),
        white: name(Color::White),
        resigned: table.resigned,
        ..Record::default()
    }
}

/// `label` goes into a header, so it is never a user's text.
pub fn download(label: impl std::fmt::Display, format: Format, text: String) -> Response {
    let disposition = format!("attachment; filename=\"reversi-{label}.{}\"", format.extension());
    ([(header::CONTENT_DISPOSITION, disposition)], text).into_response()
}
