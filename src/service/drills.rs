//! Drilling a player's repertoires, and checking games against them.

use super::{Error, Result, attempts::Attempts, visitor::Actor};
use crate::{
    play::{PlayerId, StudyId},
    practice::{Status, Tried},
    rules::{Color, Game},
    store::{SavedStudy, Store},
    study::{Departure, Drill, Repertoire, canonical},
};

pub struct StudyDrill {
    pub study: StudyId,
    pub title: Option<String>,
    pub drill: Drill,
}

#[derive(Clone)]
pub struct Drills {
    store: Store,
    attempts: Attempts,
}

impl Drills {
    pub(super) fn new(store: &Store, attempts: &Attempts) -> Self {
        Self { store: store.clone(), attempts: attempts.clone() }
    }

    async fn of(&self, SavedStudy { id, study, .. }: SavedStudy) -> Result<StudyDrill> {
        let repertoire =
            Repertoire::of(&study.content.tree, study.repertoire.ok_or(Error::NotFound)?);
        let drill = Drill { repertoire, schedules: self.store.drill_schedules(id).await? };
        Ok(StudyDrill { study: id, title: study.content.title, drill })
    }

    pub async fn get(&self, player: PlayerId, id: StudyId) -> Result<StudyDrill> {
        self.of(self.store.study(player, id).await?.ok_or(Error::NotFound)?).await
    }

    pub async fn all(&self, player: Option<PlayerId>) -> Result<Vec<StudyDrill>> {
        let (Some(player), mut drills) = (player, Vec::new()) else { return Ok(Vec::new()) };
        for saved in self.store.repertoires(player).await? {
            drills.push(self.of(saved).await?);
        }
        Ok(drills)
    }

    /// Marks an answer in the position after `line`, and moves that position in its schedule.
    pub async fn answer(
        &self,
        actor: Actor<'_>,
        id: StudyId,
        line: &Game,
        tried: &Tried,
    ) -> Result<Status> {
        let drill = self.get(actor.player, id).await?.drill;
        let puzzle = drill.puzzle(line).ok_or(Error::Stale)?;
        let credit = self.attempts.mark_legal(puzzle, tried).await?.credit();
        let before = drill.schedule(puzzle.start);
        let after = before.after(credit == Status::Solved, actor.now);
        if credit != Status::Open && after != before {
            self.store.reschedule_drill(id, canonical(puzzle.start), before, after).await?;
        }
        Ok(credit)
    }

    /// Where `game` left the player's repertoire for `side`. Of several, the one that it followed longest.
    pub async fn departure(
        &self,
        player: PlayerId,
        game: &Game,
        side: Color,
    ) -> Result<Option<(StudyId, Departure)>> {
        let repertoires = self.store.repertoires(player).await?;
        let own = repertoires.iter().filter(|saved| saved.study.repertoire == Some(side));
        let departures = own.filter_map(|saved| {
            Some((saved.id, Repertoire::of(&saved.study.content.tree, side).departure(game)?))
        });
        Ok(departures.max_by_key(|(_, departure)| departure.index))
    }
}
