//! How threads that meet at a node divide its moves, in the manner of ABDADA.
//!
//! Each searches the first move, since that usually settles the node. After that a thread claims the
//! move it is on, and puts off any that another has claimed. By the time it comes back to those,
//! they are in the cache, or it joins in further down.

use super::{
    question::Question,
    state::{Halt, Search, SharedNode},
};
use crate::{
    engine::{batch::Candidate, candidates::Candidates, kernel::Kernel, scale::Value},
    rules::SquareSet,
};

impl<K: Kernel> Search<'_, K> {
    /// Whether the node is shared. If so, [`Self::end_sharing`] must follow.
    #[inline(always)]
    pub(super) fn begin_sharing(&mut self, question: Question) -> bool {
        let shared = self.team.is_some() && question.is_worth_sharing();
        if shared {
            self.path.push(SharedNode { question, claimed: None, put_off: SquareSet::EMPTY });
        }
        shared
    }

    /// The node's value, if this thread broke off because another found it.
    pub(super) fn end_sharing(&mut self) -> Option<Value> {
        if let Some((team, claimed)) = self.team.zip(self.path.pop()?.claimed) {
            team.release(claimed);
        }
        let Some(Halt::Overtaken { place, value }) = self.halt else { return None };
        (place == self.path.len()).then(|| {
            self.halt = None;
            value
        })
    }

    /// The next move to search. `divide` is for a shared node, once its first move is done.
    #[inline(always)]
    pub(super) fn next_move(&mut self, list: &mut Candidates, divide: bool) -> Option<Candidate> {
        if divide { self.next_unclaimed(list) } else { list.take_best() }
    }

    fn next_unclaimed(&mut self, list: &mut Candidates) -> Option<Candidate> {
        let (team, node) = self.team.zip(self.path.last_mut())?;
        if let Some(done) = node.claimed.take() {
            team.release(done);
        }
        while let Some(candidate) = list.take_best() {
            if team.claim(candidate.after) {
                node.claimed = Some(candidate.after);
                return Some(candidate);
            }
            node.put_off = node.put_off | candidate.played;
        }
        let candidate = list.iter().find(|it| !(it.played & node.put_off).is_empty())?;
        node.put_off = node.put_off & !candidate.played;
        Some(candidate)
    }
}
