//! The statistics page.

mod evidence;
mod insights;
mod milestones;
mod score_card;

use self::{
    insights::Insights,
    milestones::{Milestone, milestones},
    score_card::ScoreCard,
};
use super::{
    new_game::Tile,
    parts::{Asset, Chart, Reviewing},
    request::Pressed,
};
use crate::{
    opponent::{Dial, Level, Rung},
    play::{Handicap, RecentGame, Rival, Series, Standing},
    practice::insights::Group,
    service::Overview,
    web::{pages::prelude::*, words::game as words},
};

const LEAST_SLOTS: usize = 12;

pub fn routes() -> Router<App> {
    Router::new().typed_get(show).typed_get(evidence::show).typed_get(confirm_reset).form(reset)
}

#[derive(Template)]
#[template(path = "stats/page.html")]
struct StatsPage<'a> {
    frame: &'a Frame,
    stats: &'a Overview,
    milestones: [Milestone; 3],
    ladder: Vec<Tile>,
    insights: Insights<'a>,
    /// The levels that have been played with no handicap, weakest first.
    levels: Vec<&'a Series>,
    /// Games for two with no handicap, and then every game with one.
    head_to_head: Vec<&'a Series>,
    handicapped: Vec<&'a Series>,
    results: Chart,
    accuracy: Chart,
    dial: Chart,
}

fn match_me() -> Address {
    routes::NewGame.with([("level", Level::Adaptive)])
}

impl StatsPage<'_> {
    fn recent_results(&self) -> Message {
        let count =
            |standing| self.stats.recent.iter().filter(|it| it.standing == standing).count().into();
        let [own, theirs, drawn] = [Standing::Won, Standing::Lost, Standing::Drawn].map(count);
        Message::RecentTally { own, theirs, drawn }
    }

    fn dial_now(&self) -> Message {
        Message::DialNow { dial: self.stats.dial.setting().into() }
    }

    fn earlier_dials(&self) -> Message {
        Message::DialHistory {
            dials: self.stats.recent_adaptive.iter().map(|it| it.dial.into()).collect(),
        }
    }
}

fn standing(game: &RecentGame) -> Message {
    match game.standing {
        Standing::Won => Message::Won,
        Standing::Lost => Message::Lost,
        Standing::Drawn => Message::Drawn,
    }
}

fn lead(game: &RecentGame) -> Message {
    match (game.lead, game.standing) {
        (0, Standing::Won | Standing::Lost) => Message::ByResignation,
        (lead, _) => words::signed(lead.into()),
    }
}

fn percent(share: f64) -> Message {
    Message::Percent { count: share.round().into() }
}

/// A game that was not played out has no margin, and is drawn as a narrow loss.
fn margin(game: &RecentGame) -> f64 {
    f64::from(if game.standing == Standing::Lost { game.lead.min(-4) } else { game.lead })
}

async fn show(route: routes::Stats, visit: Visit) -> Answer {
    let (stats, own_games, beaten) = match visit.visitor.id() {
        Some(player) => tokio::try_join!(
            visit.service.statistics.overview(player),
            visit.service.statistics.own_games(player),
            visit.service.statistics.beaten_levels(player)
        )?,
        None => Default::default(),
    };
    let frame = &visit.frame;
    let points = |games: &[RecentGame], value: fn(&RecentGame) -> Option<f64>| -> Vec<_> {
        games
            .iter()
            .filter_map(|game| Some((value(game)?, frame.url(routes::Game(game.id)))))
            .collect()
    };
    let margins = points(&stats.recent, |it| Some(margin(it)));
    let mut settings = points(&stats.recent_adaptive, |it| Some(it.dial.into()));
    settings.push((stats.dial.setting().into(), frame.url(match_me())));
    let is_even = |series: &&Series| series.handicap == Handicap::NONE;
    let all = stats.against_people.iter().chain(stats.against_computer.series());
    let rung = |series: &Series| match series.rival {
        Rival::Computer(level) => Rung::of(level),
        _ => None,
    };
    let mut levels: Vec<_> = stats.against_computer.series().iter().filter(is_even).collect();
    levels.sort_by_key(|series| rung(series).map_or(u16::MAX, |rung| rung.rating));
    let reviewing = Reviewing::on(&visit, route).await?;
    frame.render(&StatsPage {
        frame,
        stats: &stats,
        milestones: milestones(&visit, beaten.iter().filter_map(|&level| Rung::of(level)).count())
            .await?,
        ladder: Tile::ladder(&beaten),
        insights: Insights { frame, games: Group(own_games.iter().collect()), reviewing },
        levels,
        head_to_head: stats.against_people.iter().filter(is_even).collect(),
        handicapped: all.filter(|series| !is_even(series)).collect(),
        results: Chart::new(margins, (-64.0, 64.0), LEAST_SLOTS).with_bars(),
        accuracy: Chart::new(points(&stats.recent, |it| it.accuracy), (0.0, 100.0), LEAST_SLOTS),
        dial: Chart::new(settings, (0.0, Dial::MAX.into()), LEAST_SLOTS),
    })
}

async fn reset(Post { visit, .. }: Post<routes::ResetStats, Pressed>) -> Answer {
    visit.service.statistics.reset(visit.visitor.owner()?).await?;
    visit.announce(Notice::StatisticsReset, routes::Stats)
}

async fn confirm_reset(route: routes::ResetStats, visit: Visit) -> Answer {
    if visit.visitor.id().is_none() {
        return visit.redirect(routes::Stats);
    }
    Confirmation::new(&visit.frame, Message::AskReset, vec![Message::ResetLoses])
        .answer(Message::ResetTheStatistics, route)
        .or(Message::KeepThem, routes::Stats)
}
