//! An object such as `{"black": "Ann", "moves": "f5d6"}`, which is read as a row of a spreadsheet
//! with its keys for a header.

use serde_json::{Map, Value};

use crate::notation::{
    error::{Cause, RecordError},
    moves::{normalise, squares_in},
    read::{
        fields::{Field, is_moves_label},
        row::Columns,
    },
    record::Record,
};

pub fn read(object: &Map<String, Value>) -> Result<Record, RecordError> {
    let (column, moves) = object
        .iter()
        .enumerate()
        .filter(|(_, (key, _))| is_moves_label(key))
        .find_map(|(column, (_, value))| Some((column, text(value)?)))
        // Programs number the squares in many ways, so numbers alone cannot be read.
        .filter(|(_, moves)| moves.is_empty() || squares_in(&normalise(moves)).next().is_some())
        .ok_or(Cause::BadJson)?;
    let labels: Vec<_> = object.keys().map(String::as_str).collect();
    let cells: Vec<_> = object.iter().map(|(key, value)| cell(key, value)).collect();
    Columns::new(&labels, column).record(&Vec::from_iter(cells.iter().map(String::as_str)), &moves)
}

/// A string, or an array of them.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => {
            Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => value.as_str().map(str::to_owned),
    }
}

/// A structure is no name or date, but elsewhere it may hold a board that must not be overlooked.
fn cell(key: &str, value: &Value) -> String {
    let is_shown = || value.is_number() || Field::labelled(key).is_none();
    text(value).or_else(|| is_shown().then(|| value.to_string())).unwrap_or_default()
}
