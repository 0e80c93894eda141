//! A table as a record for other programs, and back.

use super::{Name, Occasion, Occupant, Origin, Table};
use crate::{
    notation::{GameDate, Record},
    rules::{ByColor, Color},
};

impl Table {
    pub fn imported(Record { game, black, white, event, date, resigned, given }: Record) -> Self {
        let guests = ByColor { black, white }.map(|name| Occupant::Guest(name.map(Name::recorded)));
        Self {
            resigned,
            occasion: Occasion { event, date, given },
            ..Self::new(game, guests, Origin::Imported)
        }
    }

    /// Records are for other programs, so the stand-ins for names are the same in every language.
    pub fn record(&self, begun_on: jiff::civil::Date) -> Record {
        let name = |color: Color| match (self.seats[color].name(), self.level()) {
            (Some(name), _) => Some(name.to_string()),
            (None, Some(_)) if self.seats[color].is_person() => Some("Player".to_owned()),
            (None, level) => level.map(|level| format!("Computer ({level})")),
        };
        let played_here = (self.origin != Origin::Imported).then_some(GameDate::Day(begun_on));
        Record {
            game: self.game.clone(),
            black: name(Color::Black),
            white: name(Color::White),
            event: self.occasion.event.clone(),
            date: self.occasion.date.or(played_here),
            resigned: self.resigned,
            given: self.first_own_move(),
        }
    }
}
