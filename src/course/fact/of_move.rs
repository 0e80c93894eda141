//! The evidence for facts about a move. Each method gives no squares if its fact is untrue.

use super::of_board::{self, Risk};
use crate::{
    coach::geography::{
        RIM, around, c_square_corner, diagonal_to, edges, open_corners, runs, sole_anchor,
        x_square_corner,
    },
    rules::{Color, Game, Position, Square, SquareSet},
};

#[derive(Clone, Copy)]
pub struct Move {
    pub before: Position,
    pub color: Color,
    pub square: Square,
    pub flipped: SquareSet,
    after: Position,
}

impl Move {
    pub fn last_of(game: &Game) -> Option<Self> {
        Self::new(game.position_at(game.len().checked_sub(1)?), game.plies().last()?.square)
    }

    fn new(before: Position, square: Square) -> Option<Self> {
        let (after, flipped) = before.play(square).ok()?;
        Some(Self { before, color: before.turn()?, square, flipped, after })
    }

    fn alternatives(self) -> impl Iterator<Item = Self> {
        let others = self.before.legal_moves() & !self.itself();
        others.into_iter().filter_map(move |square| Self::new(self.before, square))
    }

    /// The move that comes next, if that one is legal.
    fn then(self, square: Square) -> Option<Self> {
        Self::new(self.after, square).filter(|next| next.color != self.color)
    }

    pub fn itself(self) -> SquareSet {
        self.square.into()
    }
}

/// What it flips.
impl Move {
    pub fn anchor(self) -> Option<Square> {
        sole_anchor(self.before, self.color, self.square)
    }

    pub fn first_of_each_line(self) -> SquareSet {
        self.flipped & around(self.square)
    }

    /// The discs that would flip too, if a flipped disc bracketed as a placed one does.
    pub fn seeming_chain(self) -> SquareSet {
        let board = self.after.board_for(self.color);
        self.flipped.into_iter().flat_map(|disc| board.flips(disc)).collect()
    }

    pub fn quiet_flips(self) -> Option<SquareSet> {
        of_board::quiet_for(self.before, &[self.color], self.square)?;
        self.new_replies().is_empty().then_some(self.flipped)
    }

    pub fn wall_kept(self) -> Option<SquareSet> {
        of_board::wall(self.before)
            .filter(|&wall| self.is_safe() && (wall & self.flipped).is_empty())
    }

    fn biggest_reply(self) -> SquareSet {
        let replies = self.replies().into_iter().filter_map(|square| self.then(square));
        replies.map(|reply| reply.flipped).max_by_key(|flipped| flipped.len()).unwrap_or_default()
    }

    /// What the biggest reply flips, if no other move keeps as much after its own.
    pub fn best_exchange(self) -> Option<SquareSet> {
        let net = |it: Self| i32::from(it.flipped.len()) - i32::from(it.biggest_reply().len());
        self.alternatives().all(|other| net(other) < net(self)).then_some(self.biggest_reply())
    }

    /// This move's `squares`, if every other move has more of them.
    pub fn least_of_all(self, squares: fn(Self) -> SquareSet) -> Option<SquareSet> {
        let own = squares(self);
        self.alternatives().all(|other| squares(other).len() > own.len()).then_some(own)
    }
}

/// What it does to each side's moves.
impl Move {
    pub fn replies(self) -> SquareSet {
        self.after.moves_for(!self.color)
    }

    pub fn new_replies(self) -> SquareSet {
        self.replies() & !self.before.moves_for(!self.color)
    }

    pub fn forcing_pass(self) -> Option<SquareSet> {
        (self.after.turn() == Some(self.color)).then_some(self.itself())
    }

    /// A move on an edge that the other side could not have played, and gets nothing from.
    pub fn free_of_cost(self) -> Option<SquareSet> {
        let is_own = !self.before.moves_for(!self.color).contains(self.square);
        (is_own && self.new_replies().is_empty()).then_some(self.itself() & RIM)
    }

    pub fn anchor_taken(self, target: Square) -> Option<Square> {
        sole_anchor(self.before, !self.color, target)
            .filter(|&anchor| self.flipped.contains(anchor) && !self.replies().contains(target))
    }

    /// What the reply at `target` would flip, if that was one line and is now several.
    pub fn poisoned_flips(self, target: Square) -> Option<SquareSet> {
        let lines = |position| runs(position, !self.color, target).count();
        (lines(self.before) == 1 && lines(self.after) > 1).then_some(self.then(target)?.flipped)
    }

    pub fn filling_its_region(self) -> Option<SquareSet> {
        (around(self.square) & self.after.empty_squares()).is_empty().then_some(self.itself())
    }
}

/// Corners and edges.
impl Move {
    pub fn corners_given(self) -> SquareSet {
        open_corners(self.after, !self.color)
    }

    /// There is one if the move is on an X-square or a C-square.
    pub fn empty_corner_beside(self) -> SquareSet {
        around(self.square) & SquareSet::CORNERS & self.before.empty_squares()
    }

    fn is_safe(self) -> bool {
        self.empty_corner_beside().is_empty()
    }

    fn corners_opened(self) -> SquareSet {
        open_corners(self.after, self.color) & !open_corners(self.before, self.color)
    }

    /// The move's edge, read from each of its corners.
    fn edge(self) -> impl Iterator<Item = [Square; 8]> {
        edges().filter(move |edge| edge.contains(&self.square))
    }

    /// The corners that other moves give away, if this one gives none.
    pub fn corners_kept(self) -> Option<SquareSet> {
        let given = self.alternatives().flat_map(Self::corners_given).collect();
        self.corners_given().is_empty().then_some(given)
    }

    /// The other moves that run this risk, if this one is safe.
    pub fn squares_avoided(self, risk: Risk) -> Option<SquareSet> {
        let risky = of_board::beside_corners(self.before, risk);
        self.is_safe().then_some(risky & self.before.legal_moves())
    }

    /// Those of them that give a corner at once.
    pub fn gifts_avoided(self, risk: Risk) -> Option<SquareSet> {
        self.corners_kept()?;
        let gifts = self.alternatives().filter(|other| !other.corners_given().is_empty());
        Some(self.squares_avoided(risk)? & gifts.map(|other| other.square).collect())
    }

    /// The corners that the mover can now take by flipping a C-square on this edge.
    pub fn corners_threatened_along_edge(self) -> SquareSet {
        let board = self.after.board_for(self.color);
        let threatens = |&[corner, beside, ..]: &[Square; 8]| {
            c_square_corner(self.after, beside).is_some() && board.flips(corner).contains(beside)
        };
        self.edge().filter(threatens).map(|edge| edge[0]).collect::<SquareSet>()
            & self.corners_opened()
    }

    pub fn wedged_between(self) -> Option<SquareSet> {
        let edge: SquareSet = self.edge().next()?.into_iter().collect();
        Some(edge & around(self.square) & self.after.discs(!self.color)).filter(|it| it.len() == 2)
    }

    /// The discs on an X-square's long diagonal, if all of them are the mover's.
    pub fn diagonal_held(self) -> Option<SquareSet> {
        let diagonal = diagonal_to(x_square_corner(self.before, self.square)?);
        let discs = diagonal & !self.after.empty_squares();
        (discs & self.after.discs(!self.color)).is_empty().then_some(discs)
    }

    /// The corners opened by the mover's first disc on their diagonal.
    pub fn corners_opened_by_cut(self) -> SquareSet {
        let is_cut = |&corner: &Square| {
            let diagonal = diagonal_to(corner);
            (diagonal & self.before.discs(self.color)).is_empty()
                && !(diagonal & self.after.board_for(self.color).flips(corner)).is_empty()
        };
        self.corners_opened().into_iter().filter(is_cut).collect()
    }

    /// The near corner of an unbalanced edge, if taking it allows a wedge that opens the far one.
    pub fn corner_offered_for_wedge(self) -> Option<Square> {
        let near = x_square_corner(self.before, self.square)?;
        let [_, gap, .., far] =
            of_board::unbalanced_edges(self.before).find(|edge| edge[0] == near)?;
        let wedge = self.then(near)?.then(gap)?;
        wedge.wedged_between()?;
        open_corners(wedge.after, self.color).contains(far).then_some(near)
    }

    /// The corner that a move on an edge threatens, if some reply flips the move back along the
    /// edge, and every such reply also flips the X-square that guards the other corner.
    pub fn corner_attacked_by_trap(self) -> Option<Square> {
        let attacked = self.corners_threatened_along_edge().first()?;
        let [_, between @ .., other] = self.edge().find(|edge| edge[0] == attacked)?;
        let replies = between.into_iter().filter_map(|square| self.then(square));
        let defences: Vec<_> = replies.filter(|it| it.flipped.contains(self.square)).collect();
        let backfires = |defence: &Self| {
            !(defence.flipped & around(other) & !RIM).is_empty()
                && defence.corners_given().contains(other)
        };
        (!defences.is_empty() && defences.iter().all(backfires)).then_some(attacked)
    }
}
