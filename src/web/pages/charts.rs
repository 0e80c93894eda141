//! Geometry for the SVG charts. Across is in percent, so that a chart fills any width without
//! distorting its marks; down is in pixels.

use askama::Template;

use crate::web::words::Link;

/// The height of a chart's plot, and the margin above and below it.
const HEIGHT: f64 = 140.0;
const MARGIN: f64 = 10.0;

pub struct Point {
    pub x: f64,
    pub y: f64,
    /// Where the point leads.
    pub link: Link,
    /// A number to print on the point, to make it stand out.
    pub badge: Option<usize>,
}

/// Points spaced evenly across, on a scale from `low` to `high`.
#[derive(Template)]
#[template(path = "parts/chart.html")]
pub struct Chart {
    pub points: Vec<Point>,
    /// Draws bars from the middle line, in place of a line through the points.
    pub bars: bool,
}

impl askama::filters::HtmlSafe for Chart {}

impl Chart {
    /// `slots` is the least number of points to leave room for.
    pub fn new(values: Vec<(f64, Link)>, (low, high): (f64, f64), slots: usize) -> Self {
        let step = 100.0 / values.len().max(slots) as f64;
        let point = |(index, (value, link)): (usize, (f64, Link))| Point {
            x: (index as f64 + 0.5) * step,
            y: MARGIN + HEIGHT * (high - value.clamp(low, high)) / (high - low),
            link,
            badge: None,
        };
        Self { points: values.into_iter().enumerate().map(point).collect(), bars: false }
    }

    pub fn with_bars(self) -> Self {
        Self { bars: true, ..self }
    }

    fn middle() -> f64 {
        MARGIN + HEIGHT / 2.0
    }

    /// The width that belongs to each point.
    fn slot(&self) -> f64 {
        self.points.first().map_or(0.0, |first| 2.0 * first.x)
    }
}
