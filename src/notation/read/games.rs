//! The games read so far. An error belongs to the game after them.

use crate::notation::{
    error::{Cause, RecordError},
    limits::MAX_GAMES,
    record::Record,
};

#[derive(Default)]
pub struct Games(Vec<Record>);

impl Games {
    pub fn push(&mut self, mut record: Record) -> Result<(), RecordError> {
        if self.0.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.into());
        }
        // Whatever its record says, a game that was played out is decided by its discs.
        record.resigned = record.game.position().turn().and(record.resigned);
        // A copy has no spare capacity, which could otherwise double the memory of a large file.
        self.0.push(Record { game: record.game.clone(), ..record });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn into_records(self) -> Vec<Record> {
        self.0
    }
}
