//! The analysis board's page.

use super::{
    explorer::Explorer,
    help,
    move_list::{self, Offer},
    opinion::{Opinion, best_squares},
    remarks::{Remark, remarks},
    tools::Tools,
    viewing::Viewing,
};
use crate::{
    coach::{self, review::Review},
    play::Origin,
    rules::{Color, Game},
    service::{Error, SavedGame, SeenBoard},
    study::Cursor,
    web::{
        pages::{
            parts::{Chart, StepButton, Summary},
            prelude::*,
            request::Tapped,
            routes::{Route, View},
        },
        position::Flag,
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
    explorer: Option<Explorer<'a>>,
    /// The person came by a step, and may well tap the same button again at once.
    is_stepping: bool,
    tools: Tools<'a>,
}

impl ViewerPage<'_> {
    fn link(&self, cursor: &Cursor) -> Link {
        self.frame.url(self.viewing.address_of(cursor))
    }

    /// The replay of a live game takes no moves.
    fn is_in_play(&self) -> bool {
        self.viewing.saved.as_ref().is_some_and(|saved| saved.table.is_open())
    }

    fn title(&self) -> Message {
        let cursor = &self.viewing.cursor;
        match (cursor.at().into(), cursor.main().len().into()) {
            _ if cursor.line().len() == 0 => Message::AnalysisBoard,
            (number, _) if cursor.is_in_variation() => Message::MoveOfVariation { number },
            (number, total) => Message::MoveOfTotal { number, total },
        }
    }

    fn status(&self) -> Vec<Message> {
        let cursor = &self.viewing.cursor;
        let (number, total) = (cursor.at().into(), cursor.main().len().into());
        let mover = |color| match self.viewing.name(color) {
            who @ Who::Named(_) if !cursor.is_in_variation() => who,
            _ => Who::Side(color),
        };
        let place = match cursor.at() {
            0 if cursor.line().len() == 0
                && cursor.position().turn().is_some()
                && !self.is_in_play() =>
            {
                Message::TapToBegin
            }
            0 => Message::StartingPosition,
            _ if cursor.is_in_variation() => Message::AtMoveOfVariation { number },
            _ => Message::AtMove { number, total },
        };
        let played = self.shown.plies().last().map(|ply| words::ply(ply, mover));
        [vec![place], played.unwrap_or_default(), vec![words::turn_in(cursor.position())]].concat()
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
        let cursor = &self.viewing.cursor;
        StepButton::all(cursor.at(), cursor.line().len(), |moves| self.link(&cursor.step_to(moves)))
    }

    /// The way out of a variation, to where it began.
    fn way_back(&self) -> Option<(Message, Link)> {
        let (cursor, is_game) = (&self.viewing.cursor, self.viewing.saved.is_some());
        let label = if is_game { Message::ReturnToGame } else { Message::ReturnToMainLine };
        Some((label, self.link(&cursor.return_to(cursor.fork()?))))
    }

    fn graph(&self) -> Option<Chart> {
        let cursor = &self.viewing.cursor;
        let leads = (1..)
            .zip(&self.review.as_ref()?.plies)
            .map(|(number, ply)| (ply.blacks_lead(), self.link(&cursor.return_to(number))));
        Some(Chart { current: cursor.at_in_main().checked_sub(1), ..Chart::of_leads(leads) })
    }

    fn runs(&self) -> Vec<move_list::Run> {
        move_list::runs(self.frame, self.viewing, self.review.as_ref())
    }

    fn offers(&self) -> Vec<(Message, Offer)> {
        move_list::offers(self.frame, self.viewing)
    }

    /// The sides of an imported game that nobody has claimed, each with the form that does.
    fn claims(&self, saved: &SavedGame) -> Vec<(Who, Address)> {
        let is_open = saved.table.origin == Origin::Imported && saved.table.claimed().is_none();
        let claim = |side| {
            (words::seat(&saved.table, side), routes::ClaimGame(saved.id).with([("side", side)]))
        };
        Color::BOTH.into_iter().filter(|_| is_open).map(claim).collect()
    }

    fn with_values(&self, are_shown: bool) -> Address {
        View { values: (!are_shown).then_some(Flag::Off), ..self.viewing.view() }.page()
    }

    fn with_deeper_look(&self) -> Address {
        View { deeper: Some(Flag::On), ..self.viewing.view() }.page()
    }
}

#[derive(Template)]
#[template(path = "analysis/hidden.html")]
struct HiddenPage<'a> {
    frame: &'a Frame,
    game: &'a SavedGame,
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
    if let Some(game) = viewing.saved.as_ref().filter(|game| game.is_hidden()) {
        return visit.frame.render(&HiddenPage { frame: &visit.frame, game });
    }
    if let Some(square) = tapped {
        return visit.redirect(viewing.address_of(&viewing.after_tap(square)?));
    }
    let (advice, shown) = (advice(&visit, viewing).await?, viewing.cursor.shown());
    let review = match (&advice, &viewing.saved) {
        (Advice::Given(..) | Advice::Busy, Some(saved)) => {
            visit.service.reviews.kept(saved).await?
        }
        _ => None,
    };
    let explorer = match &advice {
        Advice::Withheld(_) => None,
        Advice::Given(opinion, _) => {
            Some(Explorer::of(&visit, viewing, Some(&opinion.assessment)).await?)
        }
        Advice::Hidden | Advice::Busy => Some(Explorer::of(&visit, viewing, None).await?),
    };
    visit.frame.render(&ViewerPage {
        frame: &visit.frame,
        viewing,
        advice,
        review,
        explorer: explorer.filter(Explorer::is_shown),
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

pub async fn saved_study(
    routes::Study(id): routes::Study,
    visit: Visit,
    Query(view): Query<View>,
) -> Answer {
    show(visit, View { game: None, study: Some(id), ..view }, Tapped(None)).await
}

/// The game that the address itself carries.
pub async fn linked_game<R: Route>(
    _: R,
    visit: Visit,
    Query(view): Query<View>,
    Query(tapped): Query<Tapped>,
) -> Answer {
    show(visit, View { game: None, study: None, ..view }, tapped).await
}

/// It changes nothing, but as a post it is out of reach of whatever merely follows links.
pub async fn look_deeper(Post { visit, form, .. }: Post<routes::LookDeeper, View>) -> Answer {
    let viewing = Viewing::open(&visit, &form).await?;
    visit.service.searches.look_deeper(viewing.cursor.position()).await?;
    visit.redirect(View { deeper: Some(Flag::On), ..viewing.view() }.page())
}
