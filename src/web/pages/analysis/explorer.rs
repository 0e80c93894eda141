//! The explorer beside the board: what real games played here, and the named openings ahead.

use super::viewing::{Viewing, write_about};
use crate::{
    coach::{Assessment, openings::families_ahead},
    play::{ExplorerFilter, GameId, Source, Table},
    rules::{Color, Position, Square, Symmetry},
    service::{self, Collection, Error, Explored, Result},
    study::Results,
    web::{
        pages::{
            parts::{Summary, signed},
            prelude::*,
            routes::View,
        },
        position::Where,
        words::OpeningName,
    },
};

#[derive(Template)]
#[template(path = "analysis/explorer.html")]
pub struct Explorer<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    collections: Vec<Collection>,
    /// With its source filled in.
    filter: ExplorerFilter,
    games: u32,
    rows: Vec<Row>,
    examples: Vec<(Summary, Link)>,
}

impl askama::filters::HtmlSafe for Explorer<'_> {}

struct Row {
    square: Square,
    link: Link,
    /// The first names that the move leads to.
    openings: Vec<(OpeningName, Link)>,
    results: Option<Results>,
    value: Option<Message>,
}

fn are_alike(one: Position, other: Position) -> bool {
    Symmetry::between(one.board(), other.board()).is_some()
}

fn rows(
    frame: &Frame,
    viewing: &Viewing,
    explored: &Explored,
    values: Option<&Assessment>,
) -> Result<Vec<Row>> {
    let cursor = &viewing.cursor;
    let (position, next) = (cursor.position(), cursor.at());
    let named: Vec<_> = families_ahead(&cursor.shown()).into_iter().map(|it| it.head).collect();
    let played = explored.counts.moves.iter().map(|it| (it.square, Some(it.results)));
    let only_named = named.iter().map(|opening| (opening.game.plies()[next].square, None));
    let link = |cursor| frame.url(viewing.address_of(&cursor));
    let (mut rows, mut listed) = (Vec::new(), Vec::new());
    for (square, results) in played.chain(only_named) {
        // Mirror images are one move.
        let (after, _) = position.play(square)?;
        if listed.iter().any(|&it| are_alike(it, after)) {
            continue;
        }
        listed.push(after);
        let leads_to = named.iter().filter(|it| are_alike(it.game.position_at(next + 1), after));
        rows.push(Row {
            square,
            link: link(viewing.after_tap(square)?),
            openings: leads_to
                .map(|it| (OpeningName(it.name), link(cursor.following(&it.game))))
                .collect(),
            results,
            value: values.and_then(|it| it.of_move(square)).map(|it| signed(it.score)),
        });
    }
    Ok(rows)
}

/// The game, turned as the board is and opened at its position.
fn example(
    frame: &Frame,
    viewing: &Viewing,
    (table, id): &(Table, Option<GameId>),
) -> Option<(Summary, Link)> {
    let position = viewing.cursor.position();
    let at = (0..=table.game.len()).find(|&moves| {
        table.game.position_at(moves).empty_squares().len() == position.empty_squares().len()
    })?;
    let turned = Symmetry::between(table.game.position_at(at).board(), position.board())?;
    let view = View { at: Some(at), explorer: viewing.explorer.clone(), ..View::default() };
    let view = if id.is_some() {
        View { game: *id, turned: Some(turned), ..view }
    } else {
        let [black, white] =
            Color::BOTH.map(|side| table.seats[side].name().map(ToString::to_string));
        let about = write_about([&black, &white, &table.occasion.event], table.occasion.date);
        View { main: Where::of(&turned.game(&table.game)), about, ..view }
    };
    Some((Summary::of_record(table), frame.url(view.page())))
}

impl<'a> Explorer<'a> {
    pub async fn of(
        visit: &'a Visit,
        viewing: &'a Viewing,
        values: Option<&Assessment>,
    ) -> Result<Self> {
        let (frame, player, position) =
            (&visit.frame, visit.visitor.id(), viewing.cursor.position());
        let collections = visit.service.collections.list(player).await?;
        // A link may name a collection that has been deleted, or is someone else's.
        let is_there = |source: &Source| !matches!(source, Source::Collection(id) if collections.iter().all(|it| it.id != *id));
        let source =
            viewing.explorer.source.filter(is_there).unwrap_or(service::usual_source(&collections));
        let filter = ExplorerFilter { source: Some(source), ..viewing.explorer.clone() };
        let explored = match player {
            Some(player) => visit.service.explorer.explore(player, position, &filter).await,
            None => Err(Error::NotFound),
        };
        let explored = explored.or_else(|error| {
            if let Error::NotFound = error { Ok(Explored::default()) } else { Err(error) }
        })?;
        let examples =
            explored.examples.iter().filter_map(|it| example(frame, viewing, it)).collect();
        let rows = rows(frame, viewing, &explored, values)?;
        Ok(Self {
            frame,
            viewing,
            collections,
            filter,
            games: explored.counts.games,
            rows,
            examples,
        })
    }

    /// Late in a game it has nothing to say, unless a filter is why.
    pub fn is_shown(&self) -> bool {
        !self.rows.is_empty() || self.games > 0 || self.is_filtered()
    }

    fn is_filtered(&self) -> bool {
        self.viewing.explorer != ExplorerFilter::default()
    }

    fn heading(&self) -> Message {
        let count = self.games.into();
        match self.filter.source {
            Some(Source::OwnGames) => Message::ExplorerOwnGames { count },
            _ => Message::ExplorerGames { count },
        }
    }

    fn sources(&self) -> Vec<(Source, Message)> {
        let all = (!self.collections.is_empty())
            .then_some((Source::AllCollections, Message::AllCollections));
        let each = self.collections.iter().map(|it| {
            (Source::Collection(it.id), Message::StudyTitle { text: Text::of(&it.name) })
        });
        all.into_iter().chain(each).chain([(Source::OwnGames, Message::MyOwnGames)]).collect()
    }

    fn sides() -> [(&'static str, Message); 3] {
        [("", Message::EitherColor), ("black", Message::AsBlack), ("white", Message::AsWhite)]
    }

    fn text_of(value: &Option<impl ToString>) -> String {
        value.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn unfiltered(&self) -> Address {
        View { explorer: ExplorerFilter::default(), ..self.viewing.view() }.page()
    }

    fn play_against(&self) -> Option<Address> {
        let from = Where::of(&self.viewing.cursor.shown());
        // Someone who prepares for a player takes the other colour.
        let color = self
            .filter
            .side
            .filter(|_| self.filter.by.is_some())
            .map(|side| !side)
            .or(self.filter.side);
        let has_moves = self.rows.iter().any(|row| row.results.is_some());
        has_moves.then(|| routes::NewGame.with(from).with(&self.filter).with([("color", color)]))
    }

    /// The start and the width of Black's wins, the draws and White's wins, in percent.
    fn shares(results: &Results) -> [(&'static str, f64, f64); 3] {
        let all = f64::from((results.black + results.draws + results.white).max(1));
        let [black, draws, white] =
            [results.black, results.draws, results.white].map(|it| 100.0 * f64::from(it) / all);
        [("black", 0.0, black), ("draws", black, draws), ("white", black + draws, white)]
    }

    fn in_words(results: &Results) -> Message {
        Message::ExplorerResults {
            own: results.black.into(),
            drawn: results.draws.into(),
            theirs: results.white.into(),
        }
    }
}
