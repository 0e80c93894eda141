//! The analysis board's page.

use super::{
    explorer::Explorer,
    help,
    move_list::MoveList,
    opinion::{Opinion, best_squares},
    remarks::{Remark, remarks},
    tools::Tools,
    viewing::Viewing,
};
use crate::{
    coach::{self, review::Review},
    rules::{Color, Game},
    service::{Error, SavedGame, SeenBoard},
    study::Study,
    web::{
        pages::{
            parts::{Chart, StepButton, Summary},
            prelude::*,
            request::Tapped,
            routes::{Route, View},
        },
        position::{Flag, Where},
        words::{OpeningName, game as words},
    },
};

/// What the engine has to say on the page, or why it is silent.
enum Advice<'a> {
    Given(Box<Opinion>, Vec<Remark>),
    Hidden,
    /// It would help in this game, and the person has not asked for that.
    Withheld(&'a SavedGame),
    Busy,
}

#[derive(Template)]
#[template(path = "analysis/viewer.html")]
struct ViewerPage<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    /// The line as far as it is on the board.
    shown: Game,
    advice: Advice<'a>,
    /// Only while values are shown, since its verdicts give them away.
    review: Option<Review>,
    explorer: Explorer,
    /// The person came by a step, and may well tap the same button again at once.
    is_stepping: bool,
    tools: Tools<'a>,
}

impl ViewerPage<'_> {
    fn link(&self, study: &Study) -> Link {
        self.frame.url(self.viewing.address_of(study))
    }

    /// A tap would have the coach grade a move of a live game.
    fn is_in_play(&self) -> bool {
        matches!(self.advice, Advice::Withheld(_))
            || self.viewing.saved.as_ref().is_some_and(|saved| saved.table.is_open())
    }

    fn title(&self) -> Message {
        let study = &self.viewing.study;
        match (study.at().into(), study.main().len().into()) {
            _ if study.line().len() == 0 => Message::AnalysisBoard,
            (number, _) if study.is_in_variation() => Message::MoveOfVariation { number },
            (number, total) => Message::MoveOfTotal { number, total },
        }
    }

    fn status(&self) -> Vec<Message> {
        let study = &self.viewing.study;
        let (number, total) = (study.at().into(), study.main().len().into());
        let mover = |color| match self.viewing.name(color) {
            who @ Who::Named(_) if !study.is_in_variation() => who,
            _ => Who::Side(color),
        };
        let place = match study.at() {
            0 if study.line().len() == 0
                && study.position().turn().is_some()
                && !self.is_in_play() =>
            {
                Message::TapToBegin
            }
            0 => Message::StartingPosition,
            _ if study.is_in_variation() => Message::AtMoveOfVariation { number },
            _ => Message::AtMove { number, total },
        };
        let played = self.shown.plies().last().map(|ply| words::ply(ply, mover));
        [vec![place], played.unwrap_or_default(), vec![words::turn_in(study.position())]].concat()
    }

    fn diagram(&self) -> Diagram {
        let plies = self.shown.plies();
        let last = &plies[plies.len().saturating_sub(1)..];
        let mut diagram = Diagram::of(self.shown.position()).showing(last);
        if !self.viewing.wants_deeper {
            diagram = diagram.animating(last, &[]);
        }
        if !self.is_in_play() {
            diagram = diagram.playable();
        }
        if self.viewing.wants_numbers {
            diagram.numbered = plies.iter().map(|ply| ply.square).collect();
        }
        if let Advice::Given(opinion, remarks) = &self.advice {
            diagram.values = opinion.assessment.moves().to_vec();
            diagram.suggested = best_squares(&opinion.assessment);
            let mut marks = remarks.iter().filter_map(Remark::squares);
            diagram.highlighted = marks.next().unwrap_or_default();
            diagram.outlined = marks.next().unwrap_or_default();
        }
        diagram
    }

    fn steps(&self) -> [StepButton; 4] {
        let study = &self.viewing.study;
        StepButton::all(study.at(), study.line().len(), |moves| self.link(&study.step_to(moves)))
    }

    /// The way out of a variation, to where it began.
    fn way_back(&self) -> Option<(Message, Link)> {
        let (study, is_game) = (&self.viewing.study, self.viewing.saved.is_some());
        let label = if is_game { Message::ReturnToGame } else { Message::ReturnToMainLine };
        Some((label, self.link(&study.return_to(study.fork()?))))
    }

    fn graph(&self) -> Option<Chart> {
        let study = &self.viewing.study;
        let leads = (1..)
            .zip(&self.review.as_ref()?.plies)
            .map(|(number, ply)| (ply.blacks_lead(), self.link(&study.return_to(number))));
        Some(Chart { current: study.at_in_main().checked_sub(1), ..Chart::of_leads(leads) })
    }

    fn move_list(&self) -> MoveList {
        MoveList::of(self.frame, self.viewing, self.review.as_ref())
    }

    fn with_values(&self, are_shown: bool) -> Address {
        View { values: (!are_shown).then_some(Flag::Off), ..self.viewing.view() }.page()
    }

    fn with_deeper_look(&self) -> Address {
        View { deeper: Some(Flag::On), ..self.viewing.view() }.page()
    }
}

async fn advice<'a>(visit: &'a Visit, viewing: &'a Viewing) -> Result<Advice<'a>, PageError> {
    if let Some(game) = help::game_at_stake(visit, viewing) {
        return Ok(Advice::Withheld(game));
    }
    if !viewing.wants_values {
        return Ok(Advice::Hidden);
    }
    let given = async {
        let opinion = Opinion::of(visit, viewing).await?;
        let remarks = remarks(visit, viewing, &opinion.assessment).await?;
        Ok(Advice::Given(Box::new(opinion), remarks))
    };
    match given.await {
        // A game can be stepped through without the engine.
        Err(Error::Busy) => Ok(Advice::Busy),
        result => Ok(result?),
    }
}

async fn show(visit: Visit, view: View, Tapped(tapped): Tapped) -> Answer {
    let viewing = &Viewing::open(&visit, &view).await?;
    if let Some(square) = tapped {
        return visit.redirect(viewing.address_of(&viewing.after_tap(square)?));
    }
    let (advice, shown) = (advice(&visit, viewing).await?, viewing.study.shown());
    let review = match (&advice, &viewing.saved) {
        (Advice::Given(..) | Advice::Busy, Some(saved)) => {
            visit.service.reviews.kept(saved).await?
        }
        _ => None,
    };
    let explorer = match advice {
        Advice::Withheld(_) => Explorer::default(),
        _ => Explorer::of(&visit, viewing).await?,
    };
    visit.frame.render(&ViewerPage {
        frame: &visit.frame,
        viewing,
        advice,
        review,
        explorer,
        is_stepping: view.at.is_some(),
        tools: Tools::of(&visit, viewing),
        shown,
    })
}

pub async fn saved_game(
    routes::Game(id): routes::Game,
    visit: Visit,
    Query(view): Query<View>,
    Query(tapped): Query<Tapped>,
) -> Answer {
    show(visit, View { game: Some(id), ..view }, tapped).await
}

/// The game that the address itself carries.
pub async fn linked_game<R: Route>(
    _: R,
    visit: Visit,
    Query(view): Query<View>,
    Query(tapped): Query<Tapped>,
) -> Answer {
    show(visit, View { game: None, ..view }, tapped).await
}

/// It changes nothing, but as a post it is out of reach of whatever merely follows links.
pub async fn look_deeper(Post { visit, form, .. }: Post<routes::LookDeeper, View>) -> Answer {
    let viewing = Viewing::open(&visit, &form).await?;
    visit.service.searches.look_deeper(viewing.study.position()).await?;
    visit.redirect(View { deeper: Some(Flag::On), ..viewing.view() }.page())
}
