//! Saved games as files to download.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::{
    notation::{Format, Record},
    play::Table,
    rules::Color,
};

/// Records are for other programs, so these names are the same in every language.
pub fn record_of(table: &Table) -> Record {
    let name = |color: Color| match (table.seats[color].name(), table.level()) {
        (Some(name), _) => Some(name.to_string()),
        (None, Some(_)) if table.seats[color].is_person() => Some("Player".to_owned()),
        (None, level) => level.map(|level| format!("Computer ({level})")),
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
