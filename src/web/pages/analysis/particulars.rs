//! Who played a game, where and when, as a form asks it.

use crate::{
    notation::{Annotated, GameDate, clean_name},
    web::pages::prelude::*,
};

#[derive(Default, Deserialize, Template)]
#[serde(default)]
#[template(path = "analysis/particulars.html")]
pub struct Particulars {
    black: String,
    white: String,
    event: String,
    pub date: String,
}

impl askama::filters::HtmlSafe for Particulars {}

impl Particulars {
    pub fn of(Annotated { black, white, event, date, .. }: &Annotated) -> Self {
        let [black, white, event] =
            [black, white, event].map(|name| name.clone().unwrap_or_default());
        Self { black, white, event, date: date.map(|date| date.to_string()).unwrap_or_default() }
    }

    /// Its boxes, in a fixed order.
    pub fn fields(&mut self) -> [&mut String; 4] {
        [&mut self.black, &mut self.white, &mut self.event, &mut self.date]
    }

    /// Black, White and the event.
    pub fn names(&self) -> [Option<String>; 3] {
        [&self.black, &self.white, &self.event].map(|name| clean_name(name))
    }

    /// A record's date keeps whatever is certain. A typed one is taken whole or not at all.
    pub fn date(&self) -> Result<Option<GameDate>, Message> {
        let written = self.date.trim();
        let date = GameDate::parse(written).filter(|date| date.to_string() == written);
        if date.is_some() || written.is_empty() {
            Ok(date)
        } else {
            Err(Message::NotADate { text: Text::of(written) })
        }
    }

    /// A browser's date picker would drop a date that is only a year or a month.
    fn fits_a_picker(&self) -> bool {
        matches!(self.date(), Ok(None | Some(GameDate::Day(_))))
    }
}
