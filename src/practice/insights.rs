//! What a player's own games say about their play. Nothing is concluded from too few of them.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Losses, Phase};
use crate::{
    coach::{Concept, IdeaCost, opening_name},
    notation::GameDate,
    play::{GameId, Standing, Tally},
    rules::{Color, Game},
};

/// A mean is given only of at least this many reviewed games.
pub const FEWEST_GAMES: usize = 5;
/// Games are grouped by the name that their first moves have. Longer lines would split a few dozen
/// games into groups that are all too small.
pub const OPENING_MOVES: usize = 5;
/// The trend has at most this many points, and needs two.
const MOST_PERIODS: usize = 8;

/// A game that a player played here from its beginning, or has claimed.
#[derive(Clone, Debug)]
pub struct OwnGame {
    pub id: GameId,
    pub color: Color,
    pub standing: Option<Standing>,
    pub opening: Option<&'static str>,
    pub date: Option<GameDate>,
    /// `None` until it has been reviewed.
    pub losses: Option<Losses>,
}

impl OwnGame {
    /// The opening under which a game with these first moves is counted.
    pub fn opening_of(first_moves: &Game) -> Option<&'static str> {
        opening_name(&first_moves.truncated(OPENING_MOVES))
    }

    /// The index of the move that let a won position go, in a game that was then not won.
    pub fn let_go(&self) -> Option<usize> {
        let is_not_won = self.standing.is_some_and(|it| it != Standing::Won);
        self.losses.as_ref()?.let_go.filter(|_| is_not_won)
    }
}

/// Some of a player's games, such as those with one colour.
#[derive(Clone, Debug, Default)]
pub struct Group<'a>(pub Vec<&'a OwnGame>);

impl<'a> Group<'a> {
    fn only(&self, keeps: impl Fn(&OwnGame) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|game| keeps(game)).collect())
    }

    fn losses(&self) -> impl Iterator<Item = &'a Losses> {
        self.0.iter().filter_map(|game| game.losses.as_ref())
    }

    pub fn reviewed(&self) -> usize {
        self.losses().count()
    }

    /// How many more reviewed games a mean needs.
    pub fn lacking(&self) -> usize {
        FEWEST_GAMES.saturating_sub(self.reviewed())
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.0.iter().for_each(|game| tally.add(game.standing, false, 1, 0));
        tally
    }

    /// The mean over its reviewed games, however few they are.
    pub fn mean(&self, discs: impl Fn(&Losses) -> f64) -> Option<f64> {
        self.losses().map(discs).reduce(|sum, it| sum + it).map(|sum| sum / self.reviewed() as f64)
    }

    /// The mean, if there are enough games to go by.
    pub fn sound_mean(&self, discs: impl Fn(&Losses) -> f64) -> Option<f64> {
        self.mean(discs).filter(|_| self.lacking() == 0)
    }

    pub fn with_color(&self, color: Color) -> Self {
        self.only(|game| game.color == color)
    }

    pub fn hurt_by(&self, idea: Concept) -> Self {
        self.only(|game| game.losses.as_ref().is_some_and(|it| it.to_idea(idea) > 0.0))
    }

    pub fn with_wins_let_go(&self) -> Self {
        self.only(|game| game.let_go().is_some())
    }

    /// The most played first.
    pub fn by_opening(&self) -> Vec<OpeningGroup<'a>> {
        let mut groups = BTreeMap::<_, Self>::new();
        for &game in &self.0 {
            if let Some(name) = game.opening {
                groups.entry((name, game.color == Color::White)).or_default().0.push(game);
            }
        }
        let group =
            |((name, _), games): (_, Self)| OpeningGroup { name, color: games.0[0].color, games };
        let mut groups: Vec<_> = groups.into_iter().map(group).collect();
        groups.sort_by_key(|group| Reverse(group.games.0.len()));
        groups
    }

    /// Its reviewed games that have a date, oldest first.
    fn dated(&self) -> Self {
        let mut dated = self.only(|game| game.date.is_some() && game.losses.is_some());
        dated.0.sort_by_key(|game| (game.date.map(GameDate::first_day), game.id));
        dated
    }

    /// Its dated games in runs of about equal length, or how many more games that needs.
    pub fn periods(&self) -> Result<Vec<Self>, usize> {
        let games = self.dated().0;
        let count = (games.len() / FEWEST_GAMES).min(MOST_PERIODS);
        let run = |index: usize| games.len() * index / count..games.len() * (index + 1) / count;
        match count {
            0 | 1 => Err(2 * FEWEST_GAMES - games.len()),
            _ => Ok((0..count).map(|index| Self(games[run(index)].to_vec())).collect()),
        }
    }

    /// The costliest first. An idea has a trend only if it has cost something in enough games.
    pub fn ideas(&self) -> Vec<IdeaCost> {
        let mut games = self.0.clone();
        games.sort_by_key(|game| Reverse((game.date.map(GameDate::first_day), game.id)));
        let (mut costs, has_trend) = (
            IdeaCost::over(&Vec::from_iter(Self(games).losses().map(|it| it.ideas.clone()))),
            self.periods().is_ok(),
        );
        for cost in &mut costs {
            cost.trend =
                cost.trend.filter(|_| has_trend && self.hurt_by(cost.concept).lacking() == 0);
        }
        costs
    }

    /// The phase that loses most discs a game, and how many.
    pub fn costliest_phase(&self) -> Option<(Phase, f64)> {
        let cost = |phase| Some((phase, self.sound_mean(|it| it.in_phase(phase))?));
        Phase::ALL.into_iter().filter_map(cost).max_by(|one, other| one.1.total_cmp(&other.1))
    }

    pub fn costliest_idea(&self) -> Option<IdeaCost> {
        self.ideas().first().copied().filter(|_| self.lacking() == 0)
    }

    /// The opening whose first twenty moves lose most discs a game, and how many. It takes two
    /// openings to compare, so the error is the fewest games that could be enough.
    pub fn costliest_opening(&self) -> Result<(OpeningGroup<'a>, f64), usize> {
        let groups = self.by_opening();
        let mut lacking: Vec<_> = groups.iter().map(|it| it.games.lacking()).collect();
        lacking.extend([FEWEST_GAMES; 2]);
        lacking.sort_unstable();
        let costs = groups.into_iter().filter_map(|group| {
            let discs = group.games.sound_mean(|it| it.in_phase(Phase::Opening))?;
            Some((group, discs))
        });
        let (costliest, lacking) =
            (costs.max_by(|a, b| a.1.total_cmp(&b.1)), lacking[0] + lacking[1]);
        costliest.filter(|_| lacking == 0).ok_or(lacking)
    }
}

/// The games in which a player had one colour in one opening.
#[derive(Clone, Debug)]
pub struct OpeningGroup<'a> {
    pub name: &'static str,
    pub color: Color,
    pub games: Group<'a>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(count: i64, opening: &'static str, discs: [f64; 3]) -> Vec<OwnGame> {
        let game = |id| OwnGame {
            id: GameId(id),
            color: Color::White,
            standing: Some(Standing::Lost),
            opening: Some(opening),
            date: GameDate::parse(&format!("{}", 2030 - id)),
            losses: Some(Losses::by_phase(discs)),
        };
        (0..count).map(game).collect()
    }

    #[test]
    fn too_few_games_say_only_how_many_more_are_needed() {
        let all = games(4, "Tiger", [9.0, 1.0, 1.0]);
        let group = Group(all.iter().collect());
        assert_eq!((group.costliest_phase(), group.lacking()), (None, 1));
        assert_eq!((group.costliest_opening().err(), group.periods().err()), (Some(6), Some(6)));
    }

    #[test]
    fn enough_games_name_the_costliest_phase_and_opening() {
        let all = [
            games(6, "Tiger", [2.0, 20.0, 5.0]),
            games(5, "Cow", [8.0, 9.0, 5.0]),
            games(1, "Heath", [50.0, 15.0, 5.0]),
        ]
        .concat();
        let group = Group(all.iter().collect());
        assert_eq!(group.costliest_phase(), Some((Phase::Midgame, 15.0)));
        let (opening, discs) = group.costliest_opening().unwrap();
        assert_eq!((opening.name, opening.color, discs), ("Cow", Color::White, 8.0));
        let periods = group.periods().unwrap();
        assert_eq!(Vec::from_iter(periods.iter().map(Group::reviewed)), [6, 6]);
        assert_eq!(periods[0].0[0].date, GameDate::parse("2025"));
    }
}
