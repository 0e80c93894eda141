//! Fox is drawn to five in a row on an edge.

use crate::{
    coach::Concept,
    opponent::{Animal, Profile, Style, portrait},
    patterns::{Move, unbalanced_edges},
};

pub const PROFILE: Profile = Profile {
    rating: Some(1790),
    weakness: Some(Concept::UnbalancedEdge),
    portrait: portrait!("fox"),
    style: Style::Animal(Animal {
        depth: 2,
        solves_from: 6,
        habits: &[(edges_unbalanced, 16)],
        waver: 2,
    }),
};

fn edges_unbalanced(played: &Move) -> i32 {
    let edges = |position| unbalanced_edges(position, played.side).map(|_| 1).sum::<i32>();
    edges(played.after) - edges(played.before)
}
