//! The line drawings that stand beside the words of actions, for a child who cannot read.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Icon {
    Again,
    Back,
    Board,
    Book,
    Bulb,
    Chart,
    Clock,
    Corner,
    Cross,
    Cup,
    Download,
    Enter,
    First,
    Gear,
    Globe,
    History,
    Key,
    Last,
    Lens,
    Mirror,
    Next,
    Numbers,
    Pause,
    Pencil,
    Play,
    Plus,
    Puzzle,
    Star,
    Tick,
    Undo,
    Upload,
}

impl Icon {
    /// On a grid of 24 by 24.
    fn path(self) -> &'static str {
        match self {
            Self::Again => "M20 12a8 8 0 1 1-2.3-5.7L20 9M20 3v6h-6",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Board => {
                "M9 3a6 6 0 1 0 .01 0M15 9a6 6 0 1 1-6 6M9 6a3 3 0 1 0 .01 0M9 8a1 1 0 1 0 .01 0"
            }
            Self::Book => "M12 6Q8 3 3 4v14q5-1 9 2q4-3 9-2V4q-5-1-9 2v14",
            Self::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Chart => "M4 20v-6h4v6zM10 20V9h4v11zM16 20V4h4v16z",
            Self::Clock => "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
            Self::Corner => "M4 20V4h16M11 8a3 3 0 1 0 .01 0",
            Self::Cross => "M6 6l12 12M18 6 6 18",
            Self::Cup => {
                "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v4M8 21v-3h8v3z"
            }
            Self::Download => "M12 3v12M7 10l5 5 5-5M4 15v5h16v-5",
            Self::Enter => "M20 5v9H4M9 9l-5 5 5 5",
            Self::First => "M6 5v14M18 5l-7 7 7 7",
            Self::Gear => {
                "M10.1 5 10.3 2.2 13.7 2.2 13.9 5 15.6 5.8 17.7 3.8 20.2 6.3 18.2 8.4 19 10.1 21.8 10.3 21.8 13.7 19 13.9 18.2 15.6 20.2 17.7 17.7 20.2 15.6 18.2 \
                 13.9 19 13.7 21.8 10.3 21.8 10.1 19 8.4 18.2 6.3 20.2 3.8 17.7 5.8 15.6 5 13.9 2.2 13.7 2.2 10.3 5 10.1 5.8 8.4 3.8 6.3 6.3 3.8 8.4 5.8zM12 9a3 3 0 1 0 .01 0"
            }
            Self::Globe => "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18q8-9 0-18",
            Self::History => "M8 8h12v12H8zM4 16V4h12M12 12h.01M16 16h.01",
            Self::Key => "M8 11a4.5 4.5 0 1 0 .01 0M11.5 12.5 20 4M17 7l3 3",
            Self::Last => "M18 5v14M6 5l7 7-7 7",
            Self::Lens => "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
            Self::Mirror => "M12 3v18M8 7v10H3zM16 7v10h5z",
            Self::Next => "m9 5 7 7-7 7",
            Self::Numbers => "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
            Self::Pause => "M6 5h3v14H6zM15 5h3v14h-3z",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Play => "M7 4v16l13-8z",
            Self::Plus => "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8",
            Self::Puzzle => {
                "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z"
            }
            Self::Star => "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
            Self::Tick => "m4 13 5 5L20 6",
            Self::Undo => "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H9",
            Self::Upload => "M12 15V3M7 8l5-5 5 5M4 15v5h16v-5",
        }
    }
}

impl fmt::Display for Icon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The attributes let it be drawn with no stylesheet at all.
        formatter.write_str(
            r#"<svg class="icon" width="18" height="18" viewBox="0 0 24 24" fill="none" stroke="currentColor" aria-hidden="true"><path d=""#,
        )?;
        formatter.write_str(self.path())?;
        formatter.write_str(r#""/></svg>"#)
    }
}

impl askama::filters::HtmlSafe for Icon {}
