//! The guide's boards for trying a move. They store nothing.

use askama::Template;

use super::guide::Chapter;
use crate::{
    rules::{Color, Game, IllegalMove, Ply, RAYS, SquareSet},
    service::Error,
    web::{
        failure::Failure,
        pages::{
            diagram::Diagram,
            error::Answer,
            extract::{Query, Tapped},
            frame::Frame,
            routes,
            visit::Visit,
        },
        words::{Message, filters, game as words},
    },
};

#[derive(Clone, Copy)]
enum Goal {
    AnyMove,
    ThreeDirections,
    ForcePass,
    TakeCorner,
    KeepCorners,
}

/// Each leaves Black to move.
const EXERCISES: [(Goal, &str); 5] = [
    (Goal::AnyMove, "c4c3"),
    (Goal::ThreeDirections, "e6f4f3d6c6d7e8g2h1e7"),
    (Goal::ForcePass, "d3c3c4c5c6e3d2b7f2d1c1g1"),
    (Goal::TakeCorner, "c4e3f6c5c3c2f4g7d2g4b6e2"),
    (Goal::KeepCorners, "f5d6c6f4d7d8e8b7c8f6b5b6"),
];

fn directions(ply: &Ply) -> usize {
    RAYS[ply.square.index()].iter().filter(|&ray| ray & ply.flipped.0 != 0).count()
}

fn corners_offered(ply: &Ply) -> SquareSet {
    ply.after.moves_for(!ply.color) & SquareSet::CORNERS
}

impl Goal {
    fn is_met_by(self, ply: &Ply) -> bool {
        match self {
            Self::AnyMove => true,
            Self::ThreeDirections => directions(ply) >= 3,
            Self::ForcePass => ply.forces_pass(),
            Self::TakeCorner => SquareSet::CORNERS.contains(ply.square),
            Self::KeepCorners => corners_offered(ply).is_empty(),
        }
    }

    /// Its heading, what to do, and the chapter that it belongs to.
    fn setting(self) -> (Message, Message, Chapter) {
        match self {
            Self::AnyMove => (Message::GoalAnyMove, Message::TaskAnyMove, Chapter::Rules),
            Self::ThreeDirections => {
                (Message::GoalThreeLines, Message::TaskOnlyOne, Chapter::Directions)
            }
            Self::ForcePass => (Message::GoalForcePass, Message::TaskOnlyOne, Chapter::Passes),
            Self::TakeCorner => (Message::GoalTakeCorner, Message::TaskOnlyOne, Chapter::Corners),
            Self::KeepCorners => {
                (Message::GoalKeepCorner, Message::TaskKeepCorner, Chapter::Corners)
            }
        }
    }

    fn outcome(self, ply: &Ply) -> Message {
        let square = ply.square;
        match self {
            Self::AnyMove => Message::TriedBrackets { square, count: ply.flipped.len().into() },
            Self::ThreeDirections => {
                Message::TriedDirections { square, count: directions(ply).into() }
            }
            Self::ForcePass => Message::TriedReplies {
                square,
                count: ply.after.moves_for(Color::White).len().into(),
            },
            Self::TakeCorner if self.is_met_by(ply) => Message::TriedCorner { square },
            Self::TakeCorner => Message::TriedNoCorner { square },
            Self::KeepCorners => match corners_offered(ply).first() {
                Some(corner) => Message::TriedGivesCorner { square, corner },
                None => Message::TriedKeepsCorner { square },
            },
        }
    }
}

#[derive(Template)]
#[template(path = "guide/try_it.html")]
struct TryItPage<'a> {
    frame: &'a Frame,
    here: routes::TryIt,
    title: Message,
    heading: Message,
    status: Vec<Message>,
    diagram: Diagram,
    /// Once a legal move has been tried, whether it was right.
    is_right: Option<bool>,
    next: Option<routes::TryIt>,
    chapter: Chapter,
}

pub async fn show(here: routes::TryIt, visit: Visit, Query(tapped): Query<Tapped>) -> Answer {
    let number = here.0;
    let &(goal, moves) = EXERCISES.get(number.wrapping_sub(1)).ok_or(Failure::NoSuchRoute)?;
    let mut game = Game::default().after_transcript(moves).map_err(Error::internal)?;
    let (heading, task, chapter) = goal.setting();
    let tried = tapped.0.map(|square| game.play(square));
    let status = match tried {
        None => vec![Message::YouAre { side: Color::Black }, task],
        Some(Err(error @ IllegalMove::Taken(_))) => {
            vec![words::illegal(error), Message::ChooseEmpty]
        }
        Some(Err(error)) => vec![words::illegal(error), Message::LookForBracket],
        Some(Ok(ply)) if goal.is_met_by(&ply) => vec![Message::Right, goal.outcome(&ply)],
        Some(Ok(ply)) => vec![Message::NotQuite, goal.outcome(&ply)],
    };
    let diagram = match (tried, goal) {
        (Some(Ok(ply)), _) => Diagram::of(ply.after).showing(&[ply]).animating(&[ply], &[]),
        (_, Goal::AnyMove) => Diagram::of(game.position()).playable_unmarked(),
        _ => Diagram::of(game.position()).playable(),
    };
    visit.frame.render(&TryItPage {
        frame: &visit.frame,
        here,
        title: Message::TryItTitle { number: number.into(), total: EXERCISES.len().into() },
        heading,
        status,
        diagram,
        is_right: tried.and_then(Result::ok).map(|ply| goal.is_met_by(&ply)),
        next: (number < EXERCISES.len()).then_some(routes::TryIt(number + 1)),
        chapter,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn each_exercise_has_the_answers_that_its_words_promise() {
        for ((goal, moves), expected) in EXERCISES.into_iter().zip([4, 1, 1, 1, 1]) {
            let game = game(moves);
            let plies =
                game.position().legal_moves().into_iter().map(|it| game.clone().play(it).unwrap());
            assert_eq!(game.position().turn(), Some(Color::Black));
            assert_eq!(plies.filter(|ply| goal.is_met_by(ply)).count(), expected, "{moves}");
        }
    }
}
