//! What a player's games add up to: results, habits, and the way up the ladder.

use super::Result;
use crate::{
    coach::{
        Concept, IdeaCost,
        openings::{LONGEST_NAMED, moves_to_reach},
    },
    opponent::{Dial, Level, Rung},
    play::{Handicap, PlayerId, RecentGame, Rival, Series, Standing, Table, Tally},
    rules::{Position, Symmetry},
    store::{SavedGame, Store},
};

const CHARTED_GAMES: u32 = 30;
/// A run of results against one rival is looked for among this many games.
const RUN_SEARCHED: u32 = 12;
/// This many losses in a row to one rung are a reason to try something else.
const LOSING_RUN: u8 = 2;
/// The games that a player's habits are judged by.
const RECENT_GAMES: u8 = 20;
/// How many of a player's latest games are searched for a position.
const GAMES_SEARCHED: u32 = 500;

/// A player's results against the computer.
#[derive(Default)]
pub struct Results(Vec<Series>);

impl Results {
    /// Every level, with its games that had no handicap.
    pub fn by_level(&self) -> impl Iterator<Item = (Level, Tally)> {
        Level::ALL.into_iter().map(|level| {
            let is_it =
                |it: &&Series| it.rival == Rival::Computer(level) && it.handicap == Handicap::NONE;
            (level, self.0.iter().find(is_it).map(|it| it.tally).unwrap_or_default())
        })
    }

    pub fn series(&self) -> &[Series] {
        &self.0
    }
}

#[derive(Default)]
pub struct Overview {
    pub against_computer: Results,
    pub against_people: Vec<Series>,
    pub recent: Vec<RecentGame>,
    pub recent_adaptive: Vec<RecentGame>,
    pub dial: Dial,
}

impl Overview {
    pub fn is_blank(&self) -> bool {
        let has_games = !self.against_computer.0.is_empty() || !self.against_people.is_empty();
        !has_games && self.dial == Dial::default()
    }
}

/// What the games before it add to a finished game's result.
#[derive(Default)]
pub struct Rivalry {
    /// In a game for two, the player's score against the other, at this handicap.
    pub head_to_head: Option<Series>,
    pub handicap_offer: Option<Handicap>,
}

#[derive(Default)]
pub struct CostlyIdeas {
    pub games: usize,
    /// The costliest first.
    pub ideas: Vec<IdeaCost>,
}

/// What a finished game says about where to go next.
pub enum Climb {
    Up {
        beaten: Level,
        next: Option<Level>,
    },
    /// The lesson is the one that the player's reviews point to, or else the level's weakness.
    Stuck {
        at: Level,
        lower: Option<Level>,
        lesson: Option<Concept>,
    },
}

#[derive(Clone)]
pub struct Statistics {
    store: Store,
}

impl Statistics {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone() }
    }

    pub async fn results(&self, player: PlayerId) -> Result<Results> {
        Ok(Results(self.store.series_against_computer(player).await?))
    }

    pub async fn overview(&self, player: PlayerId) -> Result<Overview> {
        let recent = |level| self.store.recent_games(player, level, CHARTED_GAMES);
        Ok(Overview {
            against_computer: self.results(player).await?,
            against_people: self.store.series_against_people(player).await?,
            recent: recent(None).await?,
            recent_adaptive: recent(Some(Level::Adaptive)).await?,
            dial: self.dial(player).await?,
        })
    }

    pub async fn rivalry(&self, player: PlayerId, game: &SavedGame) -> Result<Rivalry> {
        let table = &game.table;
        let Some(seat) = table.seat_of(player).filter(|_| table.is_contested()) else {
            return Ok(Rivalry::default());
        };
        let pairing = (Rival::from(&table.seats[!seat]), table.handicap(seat));
        let finished =
            self.store.finished_games(player, table.level(), game.id, RUN_SEARCHED).await?;
        let has_rival = |table: &&Table| {
            table.seat_of(player).is_some_and(|seat| Rival::from(&table.seats[!seat]) == pairing.0)
        };
        let latest = finished.iter().map(|game| &game.table).filter(has_rival);
        let series = match pairing.0 {
            Rival::Computer(_) => Vec::new(),
            _ => self.store.series_against_people(player).await?,
        };
        Ok(Rivalry {
            head_to_head: series
                .into_iter()
                .find(|it| (&it.rival, it.handicap) == (&pairing.0, pairing.1)),
            handicap_offer: Handicap::offer(player, latest),
        })
    }

    pub async fn reset(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.reset_statistics(player).await?)
    }

    /// The strength at which Match me will play the player's next game.
    pub async fn dial(&self, player: PlayerId) -> Result<Dial> {
        Ok(Dial::after(self.store.dial_changes(player).await?))
    }

    pub async fn costly_ideas(&self, player: PlayerId) -> Result<CostlyIdeas> {
        let games = self.store.idea_costs(player, RECENT_GAMES).await?;
        Ok(CostlyIdeas { games: games.len(), ideas: IdeaCost::over(&games) })
    }

    pub async fn beaten_levels(&self, player: PlayerId) -> Result<Vec<Level>> {
        Ok(self.store.beaten_levels(player).await?)
    }

    /// Only even games that count in the statistics move a player along the ladder.
    pub async fn climb(&self, player: PlayerId, game: &SavedGame) -> Result<Option<Climb>> {
        let table = &game.table;
        let is_even = |&seat: &_| table.is_contested() && table.handicap(seat) == Handicap::NONE;
        let (Some(rung), Some(seat)) =
            (table.level().and_then(Rung::of), table.seat_of(player).filter(is_even))
        else {
            return Ok(None);
        };
        let level = rung.level;
        Ok(match table.standing(seat) {
            Some(Standing::Won) if !table.seats[seat].helped => {
                Some(Climb::Up { beaten: level, next: rung.above().map(|it| it.level) })
            }
            Some(Standing::Lost) if self.keeps_losing(player, level).await? => {
                let costliest = self.costly_ideas(player).await?.ideas.first().map(|it| it.concept);
                let (lower, lesson) =
                    (rung.below().map(|it| it.level), costliest.or(level.profile().weakness));
                Some(Climb::Stuck { at: level, lower, lesson })
            }
            _ => None,
        })
    }

    async fn keeps_losing(&self, player: PlayerId, level: Level) -> Result<bool> {
        let latest = self.store.recent_games(player, Some(level), LOSING_RUN.into()).await?;
        let losses = latest.iter().filter(|game| game.standing == Standing::Lost).count();
        Ok(losses == usize::from(LOSING_RUN))
    }

    /// For each of `positions`, how the player's games that passed through it ended, however they
    /// were turned and in whatever order their moves came. Only the opening is searched.
    pub async fn results_through(
        &self,
        player: Option<PlayerId>,
        positions: &[Position],
    ) -> Result<Vec<Tally>> {
        let depth = |position| moves_to_reach(position).filter(|&moves| moves <= LONGEST_NAMED);
        let deepest = positions.iter().filter_map(|&position| depth(position)).max();
        let beginnings = match player.zip(deepest) {
            Some((player, moves)) => self.store.beginnings(player, moves, GAMES_SEARCHED).await?,
            None => Vec::new(),
        };
        let tally = |&position: &Position| {
            let (mut tally, images) = (Tally::default(), Symmetry::images(position.board()));
            for (game, standing, games) in &beginnings {
                if depth(position).is_some_and(|it| images.contains(&game.position_at(it).board()))
                {
                    tally.add(Some(*standing), false, *games, 0);
                }
            }
            tally
        };
        Ok(positions.iter().map(tally).collect())
    }
}
