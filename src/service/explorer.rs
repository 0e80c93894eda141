//! What real games did in a position: those of a player's collections, or their own.

use std::collections::HashSet;

use super::{Error, Result};
use crate::{
    notation::GameDate,
    play::{ExplorerFilter, GameId, PlayerId, Source, Standing, Table, Words, fold},
    rules::{Color, Outcome, Position},
    store::{Collection, OwnOpening, ScannedChunk, Store},
    study::{Counter, Counts, DEEPEST, Header, NameList, depth_of, key_of, read_keys},
};

/// How many of a player's latest own games are counted.
const OWN_GAMES_EXPLORED: u32 = 2000;

#[derive(Default)]
pub struct Explored {
    pub counts: Counts,
    /// A few of the latest games, each with its id if it is in the player's history.
    pub examples: Vec<(Table, Option<GameId>)>,
}

#[derive(Clone)]
pub struct Explorer {
    store: Store,
}

/// What is counted if a filter names no source.
pub fn usual_source(collections: &[Collection]) -> Source {
    if collections.is_empty() { Source::OwnGames } else { Source::AllCollections }
}

/// Whether the side that `filter` asks for, or else either, `is_sought`.
fn has_player(filter: &ExplorerFilter, is_sought: impl Fn(Color) -> bool) -> bool {
    Color::BOTH.into_iter().any(|side| filter.side.is_none_or(|it| it == side) && is_sought(side))
}

impl Explorer {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone() }
    }

    pub async fn explore(
        &self,
        player: PlayerId,
        position: Position,
        filter: &ExplorerFilter,
    ) -> Result<Explored> {
        let mut collections = self.store.collections(player).await?;
        let source = filter.source.unwrap_or(usual_source(&collections));
        if let Source::Collection(id) = source {
            collections.retain(|it| it.id == id);
            collections.first().ok_or(Error::NotFound)?;
        }
        let Some(depth) = depth_of(position).filter(|&depth| depth < DEEPEST) else {
            return Ok(Explored::default());
        };
        match source {
            Source::OwnGames => self.in_own_games(player, position, depth, filter).await,
            _ => self.in_collections(&collections, position, depth, filter).await,
        }
    }

    async fn in_collections(
        &self,
        collections: &[Collection],
        position: Position,
        depth: usize,
        filter: &ExplorerFilter,
    ) -> Result<Explored> {
        let (mut counter, mut counted) = (Counter::at(position), HashSet::new());
        for (index, collection) in collections.iter().enumerate() {
            let (mut found, is_last) = (Vec::new(), index + 1 == collections.len());
            let sought = match &filter.by {
                Some(name) => Some(NameList::matches(
                    &self.store.names_in_collection(collection.id).await?,
                    name,
                )),
                None => None,
            };
            let admits = |game: &Header| {
                let plays = |sought: &Vec<bool>| {
                    has_player(filter, |side| sought.get(game.names[side] as usize) == Some(&true))
                };
                filter.admits_year(game.year) && sought.as_ref().is_none_or(plays)
            };
            let count = |chunk: ScannedChunk| {
                for (slot, (key, next)) in
                    read_keys(chunk.keys).zip(read_keys(chunk.next_keys)).enumerate()
                {
                    if key == counter.key
                        && let Some(game) = Header::read(chunk.headers, slot).filter(admits)
                        && !counted.contains(&game.fingerprint)
                    {
                        found.extend((!is_last).then_some(game.fingerprint));
                        counter.add((chunk.id, slot), next, game.result, game.year);
                    }
                }
            };
            self.store.scan_collection(collection.id, depth, count).await?;
            counted.extend(found);
        }
        let ((counts, latest), mut examples) = (counter.finish(), Vec::new());
        for (chunk, slot) in latest {
            examples.extend(
                self.store.collected_game(chunk, slot).await?.map(|it| (Table::imported(it), None)),
            );
        }
        Ok(Explored { counts, examples })
    }

    async fn in_own_games(
        &self,
        player: PlayerId,
        position: Position,
        depth: usize,
        filter: &ExplorerFilter,
    ) -> Result<Explored> {
        let (mut counter, words) = (Counter::at(position), filter.by.as_deref().map(Words::of));
        for own in self.store.own_openings(player, depth + 1, OWN_GAMES_EXPLORED).await? {
            let OwnOpening { id, color, standing, date, names, first_moves: game } = own;
            let is_sought = |side: Color| match &words {
                Some(words) => {
                    names[side].as_ref().is_some_and(|name| words.are_in(&fold(name.as_str())))
                }
                None => side == color,
            };
            let (year, moves) = (
                date.map(GameDate::year_number),
                depth_of(game.start()).and_then(|it| depth.checked_sub(it)),
            );
            if let Some(moves) =
                moves.filter(|&moves| key_of(game.position_at(moves)) == counter.key)
                && filter.admits_year(year)
                && has_player(filter, is_sought)
            {
                let result = standing.map(|standing| match standing {
                    Standing::Won => Outcome::win_for(color),
                    Standing::Lost => Outcome::win_for(!color),
                    Standing::Drawn => Outcome::Draw,
                });
                counter.add(id, key_of(game.position_at(moves + 1)), result, year);
            }
        }
        let (counts, latest) = counter.finish();
        let mut games = self.store.games_among(player, &latest).await?;
        games.sort_by_key(|game| latest.iter().position(|&id| id == game.id));
        Ok(Explored {
            counts,
            examples: games.into_iter().map(|game| (game.table, Some(game.id))).collect(),
        })
    }
}
