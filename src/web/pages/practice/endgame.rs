//! Endgames to win. An attempt lives wholly in its address, so Back takes a move back and nothing
//! is stored.

use askama::Template;

use crate::{
    play::Refusal,
    practice::{Attempt, ENDGAME_EMPTIES},
    rules::{Color, Game, Ply},
    service::Error,
    web::{
        pages::{
            address::{Address, Destination},
            diagram::Diagram,
            error::Answer,
            explanation::Explanation,
            extract::{Query, Tapped},
            frame::Frame,
            routes::{self, Grade, Moves},
            visit::Visit,
        },
        words::{Message, filters, game as words},
    },
};

pub async fn new(
    _: routes::NewEndgame,
    visit: Visit,
    Query(Grade { empties }): Query<Grade>,
) -> Answer {
    if !ENDGAME_EMPTIES.contains(&empties) {
        return Err(Error::NotFound.into());
    }
    let start = Game::starting_at(visit.service.new_endgame(empties).await?);
    visit.redirect(routes::Endgame.with(Moves::of(&start)))
}

/// The move that let the win go.
struct Slip {
    explanation: Explanation,
    answer: Message,
    retry: Address,
}

#[derive(Template)]
#[template(path = "endgame.html")]
struct EndgamePage<'a> {
    frame: &'a Frame,
    game: &'a Game,
    solver: Color,
    empties: u8,
    status: Vec<Message>,
    diagram: Diagram,
    slip: Option<Slip>,
}

impl EndgamePage<'_> {
    fn is_solved(&self) -> bool {
        self.slip.is_none() && self.game.position().turn().is_none()
    }

    fn title(&self) -> Message {
        match self.slip {
            Some(_) => Message::WinIsGone,
            None if self.is_solved() => Message::Solved,
            None => Message::WinFromHere,
        }
    }

    fn grade(&self) -> Message {
        Message::Grade { count: self.empties.into() }
    }

    fn harder(&self) -> Option<Address> {
        let harder = Some(self.empties + 1).filter(|empties| ENDGAME_EMPTIES.contains(empties));
        harder.map(|empties| routes::NewEndgame.with_empties(empties))
    }
}

fn status(Attempt { game, slip }: &Attempt, solver: Color, replies: &[Ply]) -> Vec<Message> {
    let end = game.position();
    let mut status = match slip {
        Some((_, judgement)) => vec![Message::LetsWinGo { square: judgement.played.square }],
        None if game.plies().is_empty() => {
            vec![Message::YouAre { side: solver }, Message::NowWinFromHere]
        }
        None => vec![Message::Good],
    };
    status.extend(words::replies(game.plies().last().filter(|ply| ply.color == solver), replies));
    status.extend(slip.is_none().then(|| match end.turn() {
        Some(_) => Message::YourMove,
        None => {
            Message::SolvedBy { own: end.count(solver).into(), theirs: end.count(!solver).into() }
        }
    }));
    status
}

pub async fn show(
    route: routes::Endgame,
    visit: Visit,
    Query(moves): Query<Moves>,
    Query(tapped): Query<Tapped>,
) -> Answer {
    let mut game = moves.game()?;
    let solver = game.start().turn().ok_or(Error::from(Refusal::GameOver))?;
    let before = game.len();
    tapped.0.map(|square| game.play(square)).transpose()?;
    let chosen = game.len();
    let attempt = visit.service.continue_endgame(game).await?;

    let game = &attempt.game;
    let (own, replies) = game.plies()[before..].split_at(chosen - before);
    let diagram = Diagram::of(game.position()).showing(replies).animating(own, replies);
    let slip = attempt.slip.as_ref().map(|(index, judgement)| Slip {
        explanation: Explanation::keeping_secret(&visit.frame, game.position_at(*index), judgement),
        answer: Message::AnswerIs { better: judgement.best.square },
        retry: route.with(Moves::of(&game.truncated(*index))),
    });
    visit.frame.render(&EndgamePage {
        frame: &visit.frame,
        game,
        solver,
        empties: game.start().empty_squares().len(),
        status: status(&attempt, solver, replies),
        diagram: if slip.is_none() { diagram.playable() } else { diagram },
        slip,
    })
}
