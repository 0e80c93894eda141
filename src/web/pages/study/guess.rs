//! Guess the move. The guesses live wholly in the address, so Back takes one back and nothing is stored.

use crate::{
    play::Table,
    rules::{Color, Square},
    study::{Guess, turns_to_guess},
    web::{
        pages::{prelude::*, request::Tapped, routes::Guesses},
        words::{coach, game as words},
    },
};

#[derive(Template)]
#[template(path = "study/guess.html")]
struct GuessPage<'a> {
    frame: &'a Frame,
    table: &'a Table,
    side: Color,
    here: Address,
    guesses: Vec<Guess>,
    turns: Vec<usize>,
    replay: routes::Game,
}

impl GuessPage<'_> {
    /// The index of the move to guess. `None` once all have been.
    fn turn(&self) -> Option<usize> {
        self.turns.get(self.guesses.len()).copied()
    }

    fn diagram(&self) -> Diagram {
        let (game, until) = (&self.table.game, self.turn().unwrap_or(self.table.game.len()));
        let since = self
            .guesses
            .len()
            .checked_sub(1)
            .map_or(until.saturating_sub(1), |last| self.turns[last]);
        let (own, replies) = game.plies()[since..until].split_at((until - since).min(1));
        let diagram = Diagram::of(game.position_at(until))
            .showing(&game.plies()[since..until])
            .animating(own, replies);
        if self.turn().is_some() { diagram.playable() } else { diagram }
    }

    fn status(&self) -> Vec<Message> {
        let last = self.guesses.last().map(|guess| {
            let (square, reply) = (guess.guessed.played.square, guess.played.played.square);
            if guess.is_match() {
                Message::GuessMatches { square }
            } else {
                Message::GuessDiffers { square, reply }
            }
        });
        let next =
            self.turn().map_or(Message::GuessesDone, |_| Message::GuessNow { side: self.side });
        last.into_iter().chain([next]).collect()
    }

    /// The coach's word on the last guess, and on the game's move if that was another.
    fn verdicts(&self) -> Vec<(Square, Message)> {
        let Some(guess) = self.guesses.last() else { return Vec::new() };
        let moves = [Some(&guess.guessed), (!guess.is_match()).then_some(&guess.played)];
        moves
            .into_iter()
            .flatten()
            .map(|it| (it.played.square, coach::verdict(it.verdict())))
            .collect()
    }

    fn score(&self) -> [Message; 2] {
        let lost =
            |pick: fn(&Guess) -> f64| self.guesses.iter().map(pick).sum::<f64>().round().into();
        let matched = self.guesses.iter().filter(|it| it.is_match()).count();
        [
            Message::GuessesMatched { count: matched.into(), total: self.guesses.len().into() },
            Message::GuessesLost {
                own: lost(|it| it.guessed.loss()),
                theirs: lost(|it| it.played.loss()),
            },
        ]
    }
}

pub async fn show(
    route: routes::Guess,
    visit: Visit,
    Query(Guesses { side, guesses }): Query<Guesses>,
    Query(Tapped(tapped)): Query<Tapped>,
) -> Answer {
    let (saved, mut written) = (visit.game(route.0).await?, guesses.unwrap_or_default());
    written.extend(tapped.map(|square| square.to_string()));
    let squares =
        Square::run(&written).map_err(|_| PageError::Unreadable(Some("guesses".into())))?;
    let here = route.with(Guesses { side, guesses: Some(written) });
    let (frame, table) = (&visit.frame, &saved.table);
    let guesses = visit.service.coach.guesses(table, side, &squares).await?;
    if tapped.is_some() {
        return visit.redirect(here);
    }
    frame.render(&GuessPage {
        frame,
        table,
        side,
        here,
        guesses,
        turns: turns_to_guess(table, side),
        replay: routes::Game(saved.id),
    })
}
