//! What several areas of the site show.

pub mod assets;
mod chart;
mod confirmation;
pub mod diagram;
mod explanation;
mod frame;
mod icon;
mod portrait;
mod reviewing;
mod stepper;
mod summary;
mod thumbnail;

pub use self::{
    assets::Asset,
    chart::{Chart, lean},
    confirmation::Confirmation,
    diagram::{Diagram, signed},
    explanation::{Explanation, Why, lesson_on, steps_through},
    frame::{Frame, PAGE_OF},
    icon::Icon,
    portrait::Portrait,
    reviewing::Reviewing,
    stepper::StepButton,
    summary::Summary,
    thumbnail::Thumbnail,
};
