//! Geometry for the SVG charts. It is all in percent, so that a chart fills any box without
//! distorting its marks.

use askama::Template;

use crate::{engine::Score, web::words::Link};

/// The room above and below the plot.
const MARGIN: f64 = 6.25;
const MIDDLE: f64 = 50.0;
/// A value of nothing still gets a bar.
const SHORTEST_BAR: f64 = 1.5;

pub struct Point {
    x: f64,
    y: f64,
    /// Where the point leads.
    link: Link,
    /// A number to print on the point, to make it stand out.
    pub badge: Option<usize>,
}

impl Point {
    fn is_up(&self) -> bool {
        self.y < MIDDLE
    }

    fn bar_top(&self) -> f64 {
        self.y.min(MIDDLE - SHORTEST_BAR / 2.0)
    }

    fn bar_height(&self) -> f64 {
        (self.y - MIDDLE).abs().max(SHORTEST_BAR)
    }
}

/// Points spaced evenly across, on a scale from `low` to `high`.
#[derive(Template)]
#[template(path = "parts/chart.html")]
pub struct Chart {
    pub points: Vec<Point>,
    /// Draws bars from the middle line, in place of a line through the points.
    pub bars: bool,
    /// The index of the point that the page is showing.
    pub current: Option<usize>,
}

impl askama::filters::HtmlSafe for Chart {}

/// Black's lead on a scale from -1 to 1. A square root gives close games room without losing the
/// lopsided ones.
pub fn lean(blacks_lead: Score) -> f64 {
    (blacks_lead.discs().abs() / 64.0).sqrt().copysign(blacks_lead.discs())
}

impl Chart {
    /// `slots` is the least number of points to leave room for.
    pub fn new(values: Vec<(f64, Link)>, (low, high): (f64, f64), slots: usize) -> Self {
        let step = 100.0 / values.len().max(slots) as f64;
        let point = |(index, (value, link)): (usize, (f64, Link))| Point {
            x: (index as f64 + 0.5) * step,
            y: MARGIN + (100.0 - 2.0 * MARGIN) * (high - value.clamp(low, high)) / (high - low),
            link,
            badge: None,
        };
        let points = values.into_iter().enumerate().map(point).collect();
        Self { points, bars: false, current: None }
    }

    /// Black's lead after each move of a game.
    pub fn of_leads(leads: impl Iterator<Item = (Score, Link)>) -> Self {
        let values = leads.map(|(lead, link)| (lean(lead), link)).collect();
        Self::new(values, (-1.0, 1.0), 20).with_bars()
    }

    pub fn with_bars(self) -> Self {
        Self { bars: true, ..self }
    }

    /// Badges on neighbouring points would overlap, so successive numbers take different heights.
    fn badge_height(number: &usize) -> f64 {
        [14.0, 38.0, 62.0, 86.0][(number + 3) % 4]
    }

    /// The width that belongs to each point.
    fn slot(&self) -> f64 {
        self.points.first().map_or(0.0, |first| 2.0 * first.x)
    }
}
