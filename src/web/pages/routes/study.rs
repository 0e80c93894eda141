//! The routes of studies, their drills, and collections of games.

use serde::{Deserialize, Serialize};

use super::address::{Address, Destination, routes};
use crate::{
    play::{CollectionId, GameId, StudyId},
    rules::{Color, Game},
};

routes! {
    Studies = "/studies";
    ImportStudy = "/studies/import", takes_record, personal;
    DownloadStudies = "/studies/download", personal;
    Study(StudyId) = "/studies/{id}";
    StudyNote(StudyId) = "/studies/{id}/note", takes_record;
    StudyDetails(StudyId) = "/studies/{id}/details";
    DownloadStudy(StudyId) = "/studies/{id}/record";
    DeleteStudy(StudyId) = "/studies/{id}/delete";
    Drill(StudyId) = "/studies/{id}/drill";
    Collections = "/collections", takes_record, personal;
    DeleteCollection(CollectionId) = "/collections/{id}/delete", personal;
    Guess(GameId) = "/games/{id}/guess";
}

/// The revision of a study that a form was made from.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct AtRevision {
    pub revision: i64,
}

/// The moves that lead to a position of a drill. With none, the drill chooses.
#[derive(Clone, Serialize, Deserialize)]
pub struct DrillLine {
    pub line: Option<String>,
}

impl Drill {
    pub fn after(&self, line: &Game) -> Address {
        self.with(DrillLine { line: Some(line.transcript()) })
    }
}

/// The side whose moves are guessed, and the guesses so far, run together.
#[derive(Serialize, Deserialize)]
pub struct Guesses {
    pub side: Color,
    pub guesses: Option<String>,
}

impl Guess {
    pub fn as_side(&self, side: Color) -> Address {
        self.with(Guesses { side, guesses: None })
    }
}
