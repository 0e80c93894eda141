//! A robot that follows links at random, and heeds nothing that asks it not to.

use crate::support::{Server, Visitor};

/// Past the opening book, so that each new position costs a search.
const FIRST_PAGE: &str = "/analysis?moves=f5f4e3f6g4c5e6f7c6d3";

pub struct Crawler {
    visitor: Visitor,
    links: Vec<String>,
    chance: fastrand::Rng,
}

impl Crawler {
    pub fn new(server: &Server, seed: u64) -> Self {
        let chance = fastrand::Rng::with_seed(seed);
        Self { visitor: Visitor::new(server), links: Vec::new(), chance }
    }

    /// Any link that it has seen and not yet followed.
    pub fn follow_a_link(&mut self) {
        let link = match self.links.len() {
            0 => FIRST_PAGE.to_owned(),
            known => self.links.swap_remove(self.chance.usize(..known)),
        };
        let found = self.visitor.get(&link).attributes("main a", "href");
        self.links.extend(found.into_iter().filter(|link| link.starts_with('/')));
    }
}
