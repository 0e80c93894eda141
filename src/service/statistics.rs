//! What a player's games add up to: results, habits, and the way up the ladder.

use std::time::Duration;

use super::Result;
use crate::{
    coach::{
        Concept,
        openings::{LONGEST_NAMED, moves_to_reach},
    },
    opponent::{Dial, LADDER, Level, Rung},
    play::{Handicap, PlayerId, RecentGame, Rival, Series, Standing, Table, Tally, Time},
    practice::insights::{Group, OwnGame},
    rules::{Position, Symmetry},
    store::{Activity, OwnOpening, SavedGame, Store},
};

const CHARTED_GAMES: u32 = 30;
/// A run of results against one rival is looked for among this many games.
const RUN_SEARCHED: u32 = 12;
/// This many losses in a row to one rung are a reason to try something else.
const LOSING_RUN: u8 = 2;
/// A newcomer who loses by this many discs is offered something gentler at once.
const HEAVY_LOSS: i8 = 16;
const WEEK: Duration = Duration::from_hours(7 * 24);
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

/// What a finished game says about where to go next. No rung that is already beaten is offered.
pub enum Climb {
    Up {
        beaten: Level,
        next: Option<Level>,
    },
    /// The lesson is the one that the player's reviews point to, or else the level's weakness.
    Stuck {
        at: Level,
        lower: Option<Level>,
        /// Offered to someone who has yet to beat any rung.
        handicap: Option<Handicap>,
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

    /// The games that insights are drawn from, the newest first.
    pub async fn own_games(&self, player: PlayerId) -> Result<Vec<OwnGame>> {
        Ok(self.store.own_games(player).await?)
    }

    pub async fn last_week(&self, player: PlayerId, now: Time) -> Result<Activity> {
        Ok(self.store.activity(player, Time(now.0.saturating_sub_unsigned(WEEK.as_secs()))).await?)
    }

    /// The first rung above the highest that the player has beaten, or for a newcomer the usual one.
    pub async fn next_opponent(&self, player: PlayerId) -> Result<Level> {
        let beaten = self.beaten_levels(player).await?;
        Ok(match LADDER.iter().rfind(|rung| beaten.contains(&rung.level)) {
            Some(highest) => highest.above().map_or(Level::Adaptive, |rung| rung.level),
            None => Level::default(),
        })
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
        let (level, mut beaten) = (rung.level, self.beaten_levels(player).await?);
        beaten.retain(|&level| Rung::of(level).is_some());
        let is_open = |it: &&Rung| !beaten.contains(&it.level);
        let is_first_thrashing = beaten.is_empty() && table.final_lead(seat) <= -HEAVY_LOSS;
        Ok(match table.standing(seat) {
            Some(Standing::Won) if matches!(table.star(), Some(Ok(_))) => {
                let next = LADDER.iter().filter(is_open).find(|it| it.rating > rung.rating);
                Some(Climb::Up { beaten: level, next: next.map(|it| it.level) })
            }
            Some(Standing::Lost)
                if is_first_thrashing || self.keeps_losing(player, level).await? =>
            {
                let costliest = Group(
                    self.store.latest_own_games(player, CHARTED_GAMES).await?.iter().collect(),
                )
                .costliest_idea();
                Some(Climb::Stuck {
                    at: level,
                    lower: rung.below().map(|it| it.level).filter(|it| !beaten.contains(it)),
                    handicap: beaten.is_empty().then_some(Handicap::FOR_A_NEWCOMER),
                    lesson: costliest.map(|it| it.concept).or(level.profile().weakness),
                })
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
            Some((player, moves)) => self.store.own_openings(player, moves, GAMES_SEARCHED).await?,
            None => Vec::new(),
        };
        let tally = |&position: &Position| {
            let (mut tally, images) = (Tally::default(), Symmetry::images(position.board()));
            for OwnOpening { first_moves: game, standing, .. } in &beginnings {
                if standing.is_some()
                    && depth(position)
                        .is_some_and(|it| images.contains(&game.position_at(it).board()))
                {
                    tally.add(*standing, false, 1, 0);
                }
            }
            tally
        };
        Ok(positions.iter().map(tally).collect())
    }
}
