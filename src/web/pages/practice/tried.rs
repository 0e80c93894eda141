//! An attempt as addresses and forms spell it: `moves=f5d6&answer=c3`.

use std::collections::BTreeMap;

use serde::{Deserializer, Serializer, de::Error};

use crate::{
    practice::Tried,
    rules::Square,
    web::pages::{prelude::*, request::Tapped},
};

#[derive(Serialize)]
struct Spelled {
    moves: Option<String>,
    answer: Option<Square>,
    reveal: Option<&'static str>,
}

impl Serialize for Tried {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.moves.iter().map(Square::to_string).reduce(|all, next| all + &next);
        Spelled { moves, answer: self.answer, reveal: self.reveal.then_some("") }
            .serialize(serializer)
    }
}

/// A board's form gives its answer as the name of the control that was pressed.
impl<'de> Deserialize<'de> for Tried {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = BTreeMap::<String, String>::deserialize(deserializer)?;
        let square = |name: &str| name.parse::<Square>().map_err(D::Error::custom);
        let transcript = fields.remove("moves").unwrap_or_default();
        let answer = fields.get("answer").map(|name| square(name)).transpose()?;
        Ok(Self {
            moves: Square::run(&transcript).map_err(D::Error::custom)?,
            reveal: fields.contains_key("reveal"),
            answer: answer.or(Tapped::from(fields).0),
        })
    }
}
