//! Drilling a repertoire, a position at a time.

use fastrand::Rng;

use super::{
    mistakes::comes_back,
    sheet::{Onward, Sheet, mark_unless_peeking},
};
use crate::{
    notation::play_on,
    practice::{Attempt, Status, Tried},
    rules::Game,
    service::{Error, StudyDrill},
    web::pages::{prelude::*, request::Both, routes::DrillLine},
};

async fn open(visit: &Visit, route: &routes::Drill) -> Result<StudyDrill, PageError> {
    visit.own(|player| visit.service.drills.get(player, route.0)).await
}

fn played_out(drill: &StudyDrill, line: &str) -> Result<Game, PageError> {
    Ok(play_on(Game::starting_at(drill.drill.repertoire.start()), line)?)
}

pub async fn show(
    route: routes::Drill,
    visit: Visit,
    Query(DrillLine { line }): Query<DrillLine>,
    Query(tried): Query<Tried>,
) -> Answer {
    if let Some(line) = line {
        let (sheet, attempt) = pose(&visit, route, &line, &tried).await?;
        return sheet.show(&attempt, &visit.frame);
    }
    match open(&visit, &route).await?.drill.due_lines(visit.visitor.now, &mut Rng::new()).first() {
        Some(line) => visit.redirect(route.after(line)),
        None => visit.announce(Notice::NothingToDrill, routes::Studies),
    }
}

pub(super) async fn pose(
    visit: &Visit,
    route: routes::Drill,
    line: &str,
    tried: &Tried,
) -> Result<(Sheet, Attempt), PageError> {
    let (opened, now) = (open(visit, &route).await?, visit.visitor.now);
    let (drill, line) = (&opened.drill, played_out(&opened, line)?);
    let puzzle = drill.puzzle(&line).ok_or(Error::NotFound)?;
    let schedule = drill.schedule(puzzle.start);
    let attempt = mark_unless_peeking(visit, puzzle, tried, !schedule.is_due(now)).await?;

    // After a miss the line goes on with the study's own move.
    let right = attempt.last_answer().filter(|it| it.is_right).map(|it| it.ply.square);
    let square =
        right.or(drill.repertoire.moves(puzzle.start).first().copied()).ok_or(Error::NotFound)?;
    let mut onward = line.clone();
    onward.play(square)?;
    let note = drill
        .repertoire
        .note(onward.position())
        .map(|note| Message::YourNote { text: Text::of(note) });
    let shown_note = note.clone().filter(|_| attempt.revealed().is_some());
    let next = match drill.due_after(&onward, now).first() {
        Some(line) => Onward { label: Message::GoOnWithLine, to: route.after(line) },
        None if drill.due(now) > 0 => Onward { label: Message::NextLine, to: route.address() },
        None => Onward { label: Message::Done, to: route.address() },
    };
    let reply = line.plies().last().filter(|ply| ply.color != drill.repertoire.side);
    let played = reply.map(|ply| Message::OtherPlayed { other: ply.color, square: ply.square });
    let sheet = Sheet {
        badge: Some(Message::DueCount { count: drill.due(now).into() }),
        prompt: played.into_iter().chain([Message::PlayYourLine]).collect(),
        closing: [Message::YourLineIs { square }].into_iter().chain(note).collect(),
        notes: shown_note
            .into_iter()
            .chain(comes_back(schedule, now).filter(|_| attempt.credit() != Status::Open))
            .collect(),
        highlighted: reply
            .filter(|_| attempt.status() == Status::Open)
            .map(|ply| ply.square)
            .into_iter()
            .collect(),
        next: Some(next),
        links: vec![Onward {
            label: Message::OpenTheStudy,
            to: routes::Study(opened.study).address(),
        }],
        ..Sheet::new(
            route.after(&line),
            Message::StudyTitle { text: Text(opened.title.clone().unwrap_or_default()) },
        )
    };
    Ok((sheet, attempt))
}

pub async fn answer(
    Post { route, visit, form: Both(DrillLine { line }, tried), .. }: Post<
        routes::Drill,
        Both<DrillLine, Tried>,
    >,
) -> Answer {
    let line = played_out(&open(&visit, &route).await?, &line.unwrap_or_default())?;
    visit.service.drills.answer(visit.visitor.actor()?, route.0, &line, &tried).await?;
    visit.redirect(route.after(&line).with(tried))
}
