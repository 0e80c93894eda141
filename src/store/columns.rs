//! How the domain's small types are kept in columns.

use std::fmt;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};
use sqlx::{
    Database, Decode, Encode, Row, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use crate::{
    notation::{GameDate, position_text},
    opponent::Level,
    play::{
        CollectionId, Face, GameId, Handicap, ImportId, LinkId, Name, Origin, PlayerId, PuzzleId,
        RoundId, Standing, StudyId, Time,
    },
    rules::{Color, Game, Position, Square},
};

/// What makes one secret differ from the next. It is no secret itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt(pub i64);

/// What is stored in place of a secret, so that a copy of the database lets nobody in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SecretHash(Vec<u8>);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).to_vec())
    }
}

/// A stored value that this build cannot make sense of.
pub(super) fn damaged(error: impl fmt::Display) -> sqlx::Error {
    sqlx::Error::Decode(error.to_string().into())
}

pub(super) fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(damaged)
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(damaged)
}

/// The standard start is stored as NULL.
pub(super) fn start_column(game: &Game) -> Option<Position> {
    Some(game.start()).filter(|&start| start != Position::START)
}

/// The game in a row's columns `start` and `moves`.
pub(super) fn game_in(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Game> {
    let start: Option<Position> = row.try_get("start")?;
    Game::starting_at(start.unwrap_or_default())
        .after_transcript(row.try_get("moves")?)
        .map_err(damaged)
}

/// Reads a struct from the columns that have its fields' names.
macro_rules! from_row {
    ($row:ident { $($field:ident),+ }) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $row {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self { $($field: sqlx::Row::try_get(row, stringify!($field))?),+ })
            }
        }
    };
}
pub(super) use from_row;

macro_rules! stored {
    ($($domain:ty),+ as $column:ty: $write:expr, $read:expr) => {$(
        impl Type<Sqlite> for $domain {
            fn type_info() -> SqliteTypeInfo {
                <$column as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $domain {
            fn encode_by_ref(
                &self,
                buffer: &mut <Sqlite as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let write: fn(&Self) -> $column = $write;
                Encode::<Sqlite>::encode(write(self), buffer)
            }
        }

        impl Decode<'_, Sqlite> for $domain {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($column) -> Result<Self, BoxDynError> = $read;
                read(Decode::<Sqlite>::decode(value)?)
            }
        }
    )+};
}

stored!(SecretHash as Vec<u8>: |it| it.0.clone(), |bytes| Ok(Self(bytes)));
stored!(PlayerId, GameId, PuzzleId, LinkId, StudyId, CollectionId, RoundId, ImportId, Salt, Time as i64: |it| it.0, |number| Ok(Self(number)));
stored!(Face as i64: |it| it.0.into(), |number| Ok(Self(number.try_into()?)));
stored!(Color, Level, Origin, Standing as String: |it| <&str>::from(it).into(), |text| Ok(text.parse()?));
stored!(GameDate as String: Self::to_string, |text| Self::parse(&text).ok_or_else(|| format!("{text:?} is not a date").into()));
stored!(Square as String: Self::to_string, |text| Ok(text.parse()?));
stored!(Name as String: Self::to_string, |text| Ok(Self::recorded(text)));
stored!(Handicap as i64: |it| i8::from(*it).into(), |corners| Ok(i8::try_from(corners)?.try_into()?));
stored!(Position as String: |it| position_text(*it), |text| {
    exact_position(&text).ok_or_else(|| format!("{text:?} is not a position").into())
});

/// Reads exactly what [`position_text`] writes. What people paste is for `notation`, which forgives.
fn exact_position(text: &str) -> Option<Position> {
    let disc = |symbol| match symbol {
        b'X' => Some(Some(Color::Black)),
        b'O' => Some(Some(Color::White)),
        b'-' => Some(None),
        _ => None,
    };
    let [cells @ .., b' ', side] = text.as_bytes() else { return None };
    let cells: Vec<_> = cells.iter().map(|&symbol| disc(symbol)).collect::<Option<_>>()?;
    Some(Position::from_cells(cells.try_into().ok()?, disc(*side)??))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::random_game;

    #[test]
    fn what_is_stored_is_read_exactly_or_not_at_all() {
        let game = random_game(5, 20);
        let text = position_text(game.position());
        assert_eq!(exact_position(&text), Some(game.position()));
        for changed in [&text[1..], &text[..64], &text.to_lowercase(), &text.replace('-', ".")] {
            assert_eq!(exact_position(changed), None);
        }
        assert_eq!(Game::default().after_transcript(&game.transcript()), Ok(game));
        for moves in ["f5 d6", "1.f5", "f5d", "f5--", "f5a1", "ｆ5"] {
            assert!(Game::default().after_transcript(moves).is_err(), "{moves}");
        }
    }
}
