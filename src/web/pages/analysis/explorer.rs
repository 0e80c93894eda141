//! The moves from a position that lead to named openings, or that the player's own games took.

use super::viewing::Viewing;
use crate::{
    coach::openings::families_ahead,
    play::Tally,
    rules::{Position, Square, Symmetry},
    service::Result,
    web::{pages::prelude::*, words::OpeningName},
};

#[derive(Default)]
pub struct Explorer {
    pub rows: Vec<Row>,
}

pub struct Row {
    pub square: Square,
    pub link: Link,
    /// The first names that the move leads to.
    pub openings: Vec<(OpeningName, Link)>,
    pub results: Option<Message>,
}

/// `None` if there were no games.
pub fn results(tally: &Tally) -> Option<Message> {
    let (own, theirs, drawn) = (tally.won().into(), tally.lost.into(), tally.drawn.into());
    (tally.played() > 0).then_some(Message::YourResults { own, theirs, drawn })
}

fn are_alike(one: Position, other: Position) -> bool {
    Symmetry::between(one.board(), other.board()).is_some()
}

impl Explorer {
    pub async fn of(visit: &Visit, viewing: &Viewing) -> Result<Self> {
        let study = &viewing.study;
        let (position, next) = (study.position(), study.at());
        let named: Vec<_> = families_ahead(&study.shown()).into_iter().map(|it| it.head).collect();

        // Mirror images are one move, and go by the square that the named line takes.
        let (mut squares, mut positions) = (Vec::new(), Vec::new());
        let named_moves = named.iter().map(|opening| opening.game.plies()[next].square);
        for square in named_moves.chain(position.legal_moves()) {
            let (after, _) = position.play(square)?;
            if !positions.iter().any(|&listed| are_alike(listed, after)) {
                squares.push(square);
                positions.push(after);
            }
        }
        let tallies =
            visit.service.statistics.results_through(visit.visitor.id(), &positions).await?;

        let link = |study| visit.frame.url(viewing.address_of(&study));
        let mut rows = Vec::new();
        for ((square, after), tally) in squares.into_iter().zip(positions).zip(tallies) {
            let openings: Vec<_> = named
                .iter()
                .filter(|opening| are_alike(opening.game.position_at(next + 1), after))
                .map(|opening| {
                    (OpeningName(opening.name), link(study.following(opening.game.clone())))
                })
                .collect();
            if !openings.is_empty() || tally.played() > 0 {
                let link = link(viewing.after_tap(square)?);
                rows.push(Row { square, link, openings, results: results(&tally) });
            }
        }
        Ok(Self { rows })
    }

    pub fn has_names(&self) -> bool {
        self.rows.iter().any(|row| !row.openings.is_empty())
    }
}
