//! A table as a record for other programs, and back.

use super::{Name, Occasion, Occupant, Origin, Table};
use crate::{
    notation::{GameDate, Record},
    rules::{ByColor, Color},
};

impl Table {
    pub fn imported(record: Record) -> Self {
        let Record { game, black, white, event, date, resigned, out_of_time, given } = record;
        let guests = ByColor { black, white }.map(|name| Occupant::Guest(name.map(Name::recorded)));
        Self {
            resigned,
            out_of_time,
            occasion: Occasion { event, date, given },
            ..Self::new(game, guests, Origin::Imported)
        }
    }

    /// When it was played. Only its record can say that of a game played elsewhere.
    pub fn date(&self, begun_on: jiff::civil::Date) -> Option<GameDate> {
        self.occasion.date.or((self.origin != Origin::Imported).then_some(GameDate::Day(begun_on)))
    }

    /// Records are for other programs, so the stand-ins for names are the same in every language.
    pub fn record(&self, begun_on: jiff::civil::Date) -> Record {
        let name = |color: Color| match (self.seats[color].name(), self.level()) {
            (Some(name), _) => Some(name.to_string()),
            (None, Some(_)) if self.seats[color].is_person() => Some("Player".to_owned()),
            (None, level) => level.map(|level| format!("Computer ({level})")),
        };
        Record {
            game: self.game.clone(),
            black: name(Color::Black),
            white: name(Color::White),
            event: self.occasion.event.clone(),
            date: self.date(begun_on),
            resigned: self.resigned,
            out_of_time: self.out_of_time,
            given: self.first_own_move(),
        }
    }
}
