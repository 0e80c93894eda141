//! How far a player has come on the ladder, in the course and at puzzles.

use crate::{course::LESSONS, opponent::LADDER, service::Result, web::pages::prelude::*};

/// One that has not been begun is an invitation, and not a zero.
#[derive(Template)]
#[template(path = "stats/milestone.html")]
pub struct Milestone {
    icon: Icon,
    words: Message,
    /// How much is done, and of how much.
    share: Option<(usize, usize)>,
    link: Link,
}

impl askama::filters::HtmlSafe for Milestone {}

pub async fn milestones(visit: &Visit, rungs_beaten: usize) -> Result<[Milestone; 3]> {
    let (course, puzzles) = tokio::try_join!(
        visit.service.course.progress(&visit.visitor),
        visit.service.puzzles.progress(visit.visitor.id()),
    )?;
    let (lessons, frame) = (course.lessons_finished(), &visit.frame);
    let ladder = Milestone {
        icon: Icon::Cup,
        words: match rungs_beaten {
            0 => Message::ProgressLadderNone,
            count => Message::ProgressLadder { count: count.into(), total: LADDER.len().into() },
        },
        share: Some((rungs_beaten, LADDER.len())),
        link: frame.url(routes::NewGame),
    };
    let course = Milestone {
        icon: Icon::Book,
        words: match lessons {
            0 => Message::ProgressLessonsNone,
            count => Message::ProgressLessons { count: count.into(), total: LESSONS.len().into() },
        },
        share: Some((lessons, LESSONS.len())),
        link: frame.url(routes::Learn),
    };
    let puzzles = Milestone {
        icon: Icon::Puzzle,
        words: match puzzles.history.0.as_slice() {
            [] => Message::ProgressPuzzlesNone,
            _ => Message::ProgressPuzzles { rating: puzzles.history.rating().rounded().into() },
        },
        share: None,
        link: frame.url(routes::Practice),
    };
    Ok([ladder, course, puzzles])
}
