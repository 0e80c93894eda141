//! The page from which all practice starts.

use super::rated::prompt;
use crate::{
    coach::Concept,
    play::PuzzleId,
    practice::{
        ENDGAME_EMPTIES, LONG_ENDGAME_EMPTIES, MistakeCounts, PuzzleHistory, ThemeTally,
        bank::{Bank, Entry},
    },
    service::puzzle_of_the_day,
    web::pages::{
        parts::{Asset, Reviewing},
        prelude::*,
    },
};

#[derive(Template)]
#[template(path = "practice/home.html")]
struct PracticePage<'a> {
    frame: &'a Frame,
    history: &'a PuzzleHistory,
    next: Option<&'static Entry>,
    daily: Option<&'static Entry>,
    weakest: Option<Concept>,
    mistakes: MistakeCounts,
    next_mistake: Option<PuzzleId>,
    reviewing: Reviewing,
}

impl PracticePage<'_> {
    fn picture(entry: &Entry) -> Diagram {
        Diagram::of(entry.solution.start())
    }

    fn task(entry: &Entry) -> Vec<Message> {
        vec![Message::YouAre { side: entry.puzzle().solver() }, prompt(entry)]
    }

    fn standing(&self) -> Message {
        if self.history.0.is_empty() {
            return Message::PuzzlesKeepPace;
        }
        let (rating, count) =
            (self.history.rating().rounded().into(), self.history.solved().into());
        Message::RatingAndSolved { rating, count }
    }

    fn daily_standing(&self, entry: &Entry) -> Message {
        match self.history.find(entry.id) {
            None => Message::DailyAbout,
            Some((first, _)) if first.is_solved => Message::DailySolved,
            Some(_) => Message::DailyTried,
        }
    }

    fn waiting(&self) -> Message {
        Message::PuzzlesWaiting { count: self.mistakes.due.into() }
    }

    fn mistakes_done(&self) -> Vec<Message> {
        let MistakeCounts { solved, missed, .. } = self.mistakes;
        let solved = (solved > 0).then_some(Message::PuzzlesSolved { count: solved.into() });
        let missed = (missed > 0).then_some(Message::PuzzlesLater { count: missed.into() });
        solved.into_iter().chain(missed).collect()
    }

    fn themes(&self) -> impl Iterator<Item = (Concept, Message)> {
        let bank = Bank::embedded();
        bank.themes().map(|theme| {
            let progress = match self.history.tally(bank, theme) {
                ThemeTally { tried: 0, .. } => {
                    Message::ThemeSize { count: bank.on(Some(theme)).count().into() }
                }
                ThemeTally { tried, solved, .. } => {
                    Message::ThemeSolved { count: solved.into(), total: tried.into() }
                }
            };
            (theme, progress)
        })
    }

    fn weakest_about(concept: Concept) -> Message {
        Message::WeakestAbout { concept }
    }

    fn empty_squares(empties: &u8) -> Message {
        Message::EmptySquares { count: (*empties).into() }
    }
}

pub async fn show(route: routes::Practice, visit: Visit) -> Answer {
    let progress = visit.service.puzzles.progress(visit.visitor.id()).await?;
    let (mistakes, next_mistake) = match visit.visitor.id() {
        Some(player) => (
            visit.service.mistakes.counts(player, visit.visitor.now).await?,
            visit.service.mistakes.next_due(player, visit.visitor.now).await?,
        ),
        None => Default::default(),
    };
    visit.frame.render(&PracticePage {
        frame: &visit.frame,
        history: &progress.history,
        next: progress.next(None, visit.visitor.now),
        daily: puzzle_of_the_day(visit.visitor.now),
        weakest: progress.history.weakest_theme(Bank::embedded()),
        mistakes,
        next_mistake,
        reviewing: Reviewing::on(&visit, route).await?,
    })
}
