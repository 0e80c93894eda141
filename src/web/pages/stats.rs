//! The statistics page.

use askama::Template;

use super::{Answer, Frame, charts::Chart, frame::Visit, render};
use crate::{
    opponent::{Dial, Level},
    play::RecentGame,
    play::Standing,
    service::Statistics,
};

const LEAST_SLOTS: usize = 12;

#[derive(Template)]
#[template(path = "stats.html")]
struct StatsPage {
    frame: Frame,
    stats: Statistics,
    results: Chart,
    accuracy: Chart,
    dial: Chart,
}

impl StatsPage {
    fn recent(&self, standing: Standing) -> usize {
        self.stats.recent.iter().filter(|game| game.standing == standing).count()
    }
}

/// A resignation has no margin, and is drawn as a narrow loss.
fn margin(game: &RecentGame) -> f64 {
    if game.standing == Standing::Lost {
        f64::from(game.lead.min(-4))
    } else {
        f64::from(game.lead)
    }
}

pub async fn show(visit: Visit) -> Answer {
    let stats = match visit.visitor.id() {
        Some(player) => visit.service.statistics(player).await?,
        None => Statistics::default(),
    };
    let frame = visit.frame();
    let series = |games: &[RecentGame], value: fn(&RecentGame) -> Option<f64>| -> Vec<_> {
        let point =
            |game: &RecentGame| Some((value(game)?, frame.url(format_args!("/games/{}", game.id))));
        games.iter().filter_map(point).collect()
    };
    let results =
        Chart::new(series(&stats.recent, |it| Some(margin(it))), (-64.0, 64.0), LEAST_SLOTS)
            .with_bars();
    let accuracy = Chart::new(series(&stats.recent, |it| it.accuracy), (0.0, 100.0), LEAST_SLOTS);
    let mut settings = series(&stats.recent_adaptive, |it| Some(it.dial.into()));
    settings.push((stats.dial.setting().into(), frame.url("/new?level=adaptive")));
    let dial = Chart::new(settings, (0.0, Dial::MAX.into()), LEAST_SLOTS);
    render(&StatsPage { frame, stats, results, accuracy, dial })
}

pub async fn reset(visit: Visit) -> Answer {
    visit.service.reset_statistics(visit.visitor.owner()?).await?;
    visit.redirect("/stats")
}
