//! The buttons that step through a line of moves.

use askama::Template;

use super::icon::Icon;
use crate::web::words::{Link, Message, filters};

#[derive(Template)]
#[template(path = "parts/step_button.html")]
pub struct StepButton {
    /// The analysis board's script presses a button by this id.
    id: &'static str,
    icon: Icon,
    label: Message,
    /// `None` if the step would change nothing.
    link: Option<Link>,
    is_primary: bool,
}

impl askama::filters::HtmlSafe for StepButton {}

impl StepButton {
    /// Start, Back, Next and End, for a line of `length` moves of which `at` are on the board.
    /// `link` gives the address with so many moves on it.
    pub fn all(at: usize, length: usize, link: impl Fn(usize) -> Link) -> [Self; 4] {
        let steps = [
            ("step-start", Icon::First, Message::StepStart, 0),
            ("step-back", Icon::Back, Message::StepBack, at.saturating_sub(1)),
            ("step-next", Icon::Next, Message::StepNext, length.min(at + 1)),
            ("step-end", Icon::Last, Message::StepEnd, length),
        ];
        steps.map(|(id, icon, label, to)| Self {
            id,
            icon,
            label,
            link: (to != at).then(|| link(to)),
            is_primary: false,
        })
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub fn is_enabled(&self) -> bool {
        self.link.is_some()
    }
}
