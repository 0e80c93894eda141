//! The puzzles of the bank: one after another, on a theme, or the puzzle of the day.

use super::sheet::{Dot, Onward, Sheet, mark_unless_peeking};
use crate::{
    coach::{Concept, EXACT_EMPTIES},
    play::Time,
    practice::{
        Attempt, Goal, PuzzleHistory, RatedAttempt, Status, Tried,
        bank::{Bank, Entry},
    },
    service::{Error, bank_puzzle, puzzle_of_the_day},
    web::pages::{prelude::*, routes::Theme},
};

/// How many of the latest attempts are drawn as dots.
const RECENT: usize = 8;

pub async fn next(
    _: routes::NextPuzzle,
    visit: Visit,
    Query(Theme { theme }): Query<Theme>,
) -> Answer {
    let progress = visit.service.puzzles.progress(visit.visitor.id()).await?;
    // Any lesson can link here, whether or not the bank has puzzles on its idea.
    let theme = theme.filter(|&theme| Bank::embedded().on(Some(theme)).next().is_some());
    let again = || fastrand::choice(Bank::embedded().on(theme).collect::<Vec<_>>());
    let entry =
        progress.next(theme, visit.visitor.now).or_else(again).ok_or(Error::NoSuchPuzzle)?;
    visit.redirect(routes::RatedPuzzle(entry.id).with(Theme { theme }))
}

pub async fn of_the_day(_: routes::DailyPuzzle, visit: Visit) -> Answer {
    let entry = puzzle_of_the_day(visit.visitor.now).ok_or(Error::NoSuchPuzzle)?;
    visit.redirect(routes::RatedPuzzle(entry.id))
}

pub async fn show(
    here: routes::RatedPuzzle,
    visit: Visit,
    Query(series): Query<Theme>,
    Query(tried): Query<Tried>,
) -> Answer {
    let (sheet, attempt) = pose(&visit, here, series, &tried).await?;
    sheet.show(&attempt, &visit.frame)
}

pub(super) async fn pose(
    visit: &Visit,
    here: routes::RatedPuzzle,
    series: Theme,
    tried: &Tried,
) -> Result<(Sheet, Attempt), PageError> {
    let entry = bank_puzzle(here.0)?;
    let history = visit.service.puzzles.progress(visit.visitor.id()).await?.history;
    let (rating, result) = (history.rating().rounded().into(), history.find(entry.id));
    let attempt = mark_unless_peeking(visit, entry.puzzle(), tried, result.is_some()).await?;
    let (has_ended, is_just_rated) =
        (attempt.credit() != Status::Open, matches!(visit.notice, Some(Notice::Rated)));
    let badge = match result.filter(|_| is_just_rated) {
        Some((_, gain @ ..=-1)) => Message::RatingDown { rating, change: gain.abs().into() },
        Some((_, gain @ 1..)) => Message::RatingUp { rating, change: gain.into() },
        _ => Message::YourRating { rating },
    };
    let notes = [
        (result.is_some() && !is_just_rated).then_some(Message::OnlyFirstTryCounts),
        has_ended.then(|| Message::PuzzleRated { rating: u32::from(entry.rating).into() }),
    ];
    let sheet = Sheet {
        badge: Some(badge),
        prompt: vec![prompt(entry)],
        notes: notes.into_iter().flatten().collect(),
        is_rated: result.is_none(),
        steps: recent(&history, entry),
        next: Some(Onward { label: Message::NextPuzzle, to: routes::NextPuzzle.with(series) }),
        links: vec![Onward::all_practice()],
        ..Sheet::new(here.with(series), heading(entry, series.theme, visit.visitor.now))
    };
    Ok((sheet, attempt))
}

#[derive(Deserialize)]
pub struct Answered {
    #[serde(flatten)]
    series: Theme,
    #[serde(flatten)]
    tried: Tried,
}

pub async fn answer(
    Post { route, visit, form, .. }: Post<routes::RatedPuzzle, Answered>,
) -> Answer {
    let entry = bank_puzzle(route.0)?;
    let actor = visit.service.players.enrol(&visit.visitor).await?;
    let (_, is_rated) = visit.service.puzzles.answer(actor, entry, &form.tried).await?;
    let page = route.with(form.series).with(form.tried);
    if is_rated { visit.announce(Notice::Rated, page) } else { visit.redirect(page) }
}

fn heading(entry: &Entry, theme: Option<Concept>, now: Time) -> Message {
    match theme {
        Some(concept) => Message::PuzzleOnTheme { concept },
        None if puzzle_of_the_day(now) == Some(entry) => Message::PuzzleOfTheDay,
        None => Message::Puzzle,
    }
}

pub(super) fn prompt(entry: &Entry) -> Message {
    match entry.puzzle().goal {
        Goal::Win => Message::NowWinFromHere,
        _ if entry.solution.start().empty_squares().len() <= EXACT_EMPTIES => Message::FindOnlyWin,
        _ => Message::FindBestMove,
    }
}

fn recent(history: &PuzzleHistory, current: &Entry) -> Vec<Dot> {
    let step = |rated: &RatedAttempt| Dot {
        label: if rated.is_solved { Message::Solved } else { Message::Missed },
        to: routes::RatedPuzzle(rated.puzzle).address(),
        status: rated.status(),
        is_current: rated.puzzle == current.id,
    };
    history.0[history.0.len().saturating_sub(RECENT)..].iter().map(step).collect()
}
