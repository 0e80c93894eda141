//! Where the readers put their games, and what becomes of the bad ones.

use super::study::{Cursor, Study};
use crate::notation::{
    error::{Cause, RecordError},
    record::Record,
    record_list::{LeftOut, Mark, RecordList},
    replay::Replay,
};

#[derive(Default)]
pub struct Intake<'a> {
    list: RecordList,
    skips_bad_games: bool,
    study: Option<&'a mut Study>,
    /// The index of the file being read.
    file: usize,
    /// The games met so far, good and bad. Where bad ones are skipped, each file counts afresh.
    met: usize,
    /// The first game of this file that was skipped.
    first_skipped: Option<RecordError>,
}

/// A point in a file from which it can be read again in another way.
pub struct Checkpoint {
    list: Mark,
    met: usize,
}

impl<'a> Intake<'a> {
    pub fn all_games() -> Self {
        Self::default()
    }

    pub fn good_games(most: usize) -> Self {
        Self { list: RecordList::with_limit(most), skips_bad_games: true, ..Self::default() }
    }

    pub fn for_study(study: &'a mut Study) -> Self {
        Self { study: Some(study), ..Self::default() }
    }

    /// Keeps the games that `read` adds only if it reaches the end of the file. Otherwise those
    /// after the fault would be lost with nothing to count them.
    pub fn read_file(
        &mut self,
        file: usize,
        read: impl FnOnce(&mut Self) -> Result<(), RecordError>,
    ) -> Result<(), RecordError> {
        let (mark, before) = (self.list.mark(), self.list.len());
        self.file = file;
        if self.skips_bad_games {
            self.met = 0;
        }
        let fault = read(self).err().map(|error| self.placed(error));
        let first_skipped = self.first_skipped.take();
        let error = match fault {
            None if self.list.len() > before => return Ok(()),
            Some(error) if self.list.len() > before || !self.may_skip(&error) => error,
            fault => first_skipped.or(fault).unwrap_or(Cause::NoGame.into()),
        };
        self.list.rewind(mark);
        self.refuse_file(file, error)
    }

    pub fn refuse_file(&mut self, file: usize, error: RecordError) -> Result<(), RecordError> {
        if !self.may_skip(&error) {
            return Err(error);
        }
        self.list.leave_out(LeftOut { file, error, is_whole_file: true });
        Ok(())
    }

    /// Takes the next game, or the reason why it cannot be read. An error means that reading must stop.
    pub fn add(&mut self, game: Result<Record, RecordError>) -> Result<(), RecordError> {
        match game {
            Ok(record) => {
                if let Some(study) = &mut self.study {
                    study.add(&record)?;
                }
                self.list.push(record)?;
            }
            Err(error) if self.may_skip(&error) => {
                let error = self.placed(error);
                self.first_skipped.get_or_insert_with(|| error.clone());
                self.list.leave_out(LeftOut { file: self.file, error, is_whole_file: false });
            }
            Err(error) => return Err(error),
        }
        self.met += 1;
        Ok(())
    }

    /// Gives the title of the next game, which then begins a study of its own.
    pub fn entitle(&mut self, title: Option<String>) {
        if let Some((study, title)) = self.study.as_mut().zip(title) {
            study.begin(title);
        }
    }

    pub fn note_archive(&mut self) {
        self.list.note_archive();
    }

    /// Says that the game just added has comments or variations. If they are wanted, `read` is
    /// called to walk through them from `start`.
    pub fn annotate(
        &mut self,
        start: Replay,
        read: impl FnOnce(&mut Cursor) -> Result<(), RecordError>,
    ) -> Result<(), RecordError> {
        self.list.note_annotations();
        let Some(study) = &mut self.study else { return Ok(()) };
        read(&mut Cursor::new(study, start))
            .map_err(|error| RecordError { game: Some(self.met), ..error })
    }

    pub fn may_skip(&self, error: &RecordError) -> bool {
        self.skips_bad_games && !matches!(error.cause, Cause::TooManyGames(_))
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { list: self.list.mark(), met: self.met }
    }

    pub fn rewind(&mut self, Checkpoint { list, met }: Checkpoint) {
        self.list.rewind(list);
        self.met = met;
    }

    pub fn finish(mut self) -> Result<RecordList, RecordError> {
        if let (0, [first, ..]) = (self.list.len(), self.list.left_out()) {
            return Err(first.error.clone());
        }
        self.list.shrink_to_fit();
        Ok(self.list)
    }

    /// A limit on the whole upload is no one game's fault.
    fn placed(&self, error: RecordError) -> RecordError {
        match error.cause {
            Cause::TooManyGames(_) | Cause::TooManyMoves => error.cause.into(),
            _ => RecordError { game: error.game.or(Some(self.met + 1)), ..error },
        }
    }
}
