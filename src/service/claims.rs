//! Imported games that a player says are their own.

use std::{cmp::Reverse, collections::HashMap, slice};

use super::{Error, Result, records::BATCH, reviews::Reviews};
use crate::{
    play::{GameId, Name, PlayerId, side_called},
    rules::{ByColor, Color},
    store::{SavedGame, Store},
};

/// A name, and how many games it plays in.
pub struct NameCount {
    pub name: Name,
    pub games: usize,
}

impl NameCount {
    /// The commonest first.
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut counts = HashMap::<_, usize>::new();
        names.for_each(|name| *counts.entry(name).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        counts
            .into_iter()
            .map(|(name, games)| Self { name: Name::recorded(name.into()), games })
            .collect()
    }
}

#[derive(Clone)]
pub struct Claims {
    store: Store,
    reviews: Reviews,
}

fn as_text(names: &ByColor<Option<Name>>) -> ByColor<Option<&str>> {
    ByColor::from_fn(|side| names[side].as_ref().map(Name::as_str))
}

impl Claims {
    pub(super) fn new(store: &Store, reviews: &Reviews) -> Self {
        Self { store: store.clone(), reviews: reviews.clone() }
    }

    /// Claims a seat in each game, or with `None` releases it. Returns how many games changed.
    pub(super) async fn set(
        &self,
        player: PlayerId,
        claims: &[(GameId, Option<Color>)],
    ) -> Result<usize> {
        let mut changed = 0;
        for batch in claims.chunks(BATCH) {
            changed += self.store.claim(player, batch).await?;
            self.reviews.wake();
        }
        Ok(changed)
    }

    /// The names that the player has said are theirs. A later import offers them first.
    pub async fn own_names(&self, player: Option<PlayerId>) -> Result<Vec<Name>> {
        let Some(player) = player else { return Ok(Vec::new()) };
        Ok(self.store.own_names(player).await?)
    }

    /// Claims a seat and remembers its name, or with `None` releases the game. A name whose last
    /// game is released is forgotten, since it was probably claimed by mistake.
    pub async fn set_one(
        &self,
        player: PlayerId,
        game: &SavedGame,
        seat: Option<Color>,
    ) -> Result<()> {
        let name = seat.or(game.table.claimed()).and_then(|side| game.table.seats[side].name());
        let (1, Some(name)) = (self.set(player, &[(game.id, seat)]).await?, name) else {
            return Ok(());
        };
        if seat.is_some() {
            self.store.remember_name(player, name).await?;
        } else if self.names(player).await?[0].iter().any(|it| it.name == *name && it.games == 0) {
            self.store.forget_name(player, name).await?;
        }
        Ok(())
    }

    /// The player's own names, claimed or only remembered, and the names in their unclaimed games.
    pub async fn names(&self, player: PlayerId) -> Result<[Vec<NameCount>; 2]> {
        let (games, remembered) =
            (self.store.imported_seats(player).await?, self.store.own_names(player).await?);
        let count = move || {
            let own = games.iter().filter_map(|game| as_text(&game.names)[game.claimed?]);
            let unclaimed = games.iter().filter(|game| game.claimed.is_none());
            let others = unclaimed.flat_map(|game| game.names.iter().flatten().map(Name::as_str));
            let mut own = NameCount::of(own);
            for name in remembered {
                if !own.iter().any(|it| it.name.reads_like(&name)) {
                    own.push(NameCount { name, games: 0 });
                }
            }
            [own, NameCount::of(others)]
        };
        tokio::task::spawn_blocking(count).await.map_err(Error::internal)
    }

    /// Claims every unclaimed game in which `name` plays, or releases every seat of that name.
    pub async fn set_by_name(&self, player: PlayerId, name: &Name, is_own: bool) -> Result<usize> {
        let (games, sought) = (self.store.imported_seats(player).await?, name.clone());
        let choose = move || {
            let changes = games.iter().filter_map(|game| {
                let seat = side_called(slice::from_ref(&sought), as_text(&game.names))?;
                let (before, after) = if is_own { (None, Some(seat)) } else { (Some(seat), None) };
                (game.claimed == before).then_some((game.id, after))
            });
            Vec::from_iter(changes)
        };
        let claims = tokio::task::spawn_blocking(choose).await.map_err(Error::internal)?;
        if !is_own {
            for own in self.store.own_names(player).await?.iter().filter(|it| it.reads_like(name)) {
                self.store.forget_name(player, own).await?;
            }
        } else if !claims.is_empty() {
            self.store.remember_name(player, name).await?;
        }
        self.set(player, &claims).await
    }
}
