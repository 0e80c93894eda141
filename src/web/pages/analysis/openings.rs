//! The named openings as a tree, one branching a page.

use super::opinion::standing;
use crate::{
    coach::openings::{self, Family, Opening},
    play::Tally,
    rules::{Game, Square},
    service::Result,
    web::{pages::prelude::*, position::Where, words::OpeningName},
};

struct Card {
    family: Family,
    standing: Message,
    results: Option<Message>,
}

impl Card {
    async fn all_of(visit: &Visit, families: Vec<Family>) -> Result<Vec<Self>> {
        let positions: Vec<_> = families.iter().map(|it| it.head.game.position()).collect();
        let tallies =
            visit.service.statistics.results_through(visit.visitor.id(), &positions).await?;
        let mut cards = Vec::new();
        for ((family, position), tally) in families.into_iter().zip(positions).zip(tallies) {
            let standing = standing(position, &visit.service.coach.assess(position).await?);
            cards.push(Self { family, standing, results: results(&tally) });
        }
        Ok(cards)
    }

    fn diagram(&self) -> Diagram {
        let game = &self.family.head.game;
        Diagram { numbered: self.moves(), ..Diagram::of(game.position()) }
    }

    fn moves(&self) -> Vec<Square> {
        self.family.head.game.plies().iter().map(|ply| ply.square).collect()
    }
}

#[derive(Template)]
#[template(path = "analysis/openings.html")]
struct OpeningsPage<'a> {
    frame: &'a Frame,
    game: &'a Game,
    /// The names on the way here.
    trail: Vec<Opening>,
    /// The opening that the page is about, if its position has a name.
    here: Option<Card>,
    ahead: Vec<Card>,
}

impl OpeningsPage<'_> {
    fn link(&self, opening: &Opening) -> Link {
        self.frame.url(routes::Openings.with(Where::of(&opening.game)))
    }
}

pub async fn show(_: routes::Openings, visit: Visit, Query(asked): Query<Where>) -> Answer {
    let game = asked.game()?;
    let mut trail: Vec<_> = openings::passed(&game).collect();
    let here = trail.pop_if(|opening| opening.game == game);
    let here = here.map(|head| Family { head, variations: Vec::new() });
    visit.frame.render(&OpeningsPage {
        frame: &visit.frame,
        game: &game,
        trail,
        here: Card::all_of(&visit, here.into_iter().collect()).await?.pop(),
        ahead: Card::all_of(&visit, openings::families_ahead(&game)).await?,
    })
}

/// `None` if there were no games.
fn results(tally: &Tally) -> Option<Message> {
    let (own, theirs, drawn) = (tally.won().into(), tally.lost.into(), tally.drawn.into());
    (tally.played() > 0).then_some(Message::YourResults { own, theirs, drawn })
}
