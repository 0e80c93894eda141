//! Why one move was worse than another. Each reason is a fact about the board and the two lines.

use crate::{
    engine::ScoredMove,
    rules::{Board, Color, Game, Ply, Position, Square, SquareSet},
};

/// A difference in moves smaller than this explains nothing.
pub const TELLING_MOBILITY: u8 = 3;
/// Nor does a smaller difference in exposed discs.
const TELLING_EXPOSURE: u8 = 3;
/// A corner taken later in a line than this is too remote to blame on one move.
const NEAR_FUTURE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This reply flips the mover's last disc.
    LosesAtOnce(Square),
    /// The opponent's best reply takes this corner, which the better move did not offer.
    GaveCorner(Square),
    /// The better move was a corner, and the mover takes none in the line that follows.
    MissedCorner(Square),
    /// The better move left the opponent with no move, and this one did not.
    MissedPass,
    /// The opponent soon takes this corner, and takes none in the better line.
    LosesCornerLater(Square),
    /// The mover's moves once the opponent has made its best reply.
    FewerOwnMoves { played: u8, better: u8 },
    /// The opponent's replies.
    MoreReplies { played: u8, better: u8 },
    /// Both lines reach the end: the opponent moves last in this one, and the mover in the better.
    LosesLastMove,
    /// The move is diagonally beside this empty corner, and the better move is beside none.
    BesideEmptyCorner(Square),
    /// The mover's discs that touch an empty square.
    MoreExposed { played: u8, better: u8 },
}

/// How many of the mover's discs touch an empty square, and so may give the opponent a move.
pub fn exposed_discs(board: Board) -> u8 {
    (SquareSet(board.mover) & board.empty_squares().neighbours()).len()
}

fn empty_corner_beside(ply: &Ply) -> Option<Square> {
    let around = SquareSet::from(ply.square).neighbours();
    (around & SquareSet::CORNERS & ply.after.empty_squares()).first()
}

/// Who ends the game, if the line goes that far.
fn last_mover(line: &[Ply]) -> Option<Color> {
    line.last().filter(|ply| ply.after.turn().is_none()).map(|ply| ply.color)
}

/// The first few plies of a move's line.
fn unfold(position: Position, scored: &ScoredMove) -> Vec<Ply> {
    let mut game = Game::starting_at(position);
    scored.line.iter().take(NEAR_FUTURE).map_while(|&square| game.play(square).ok()).collect()
}

fn corner_taken_by(color: Color, line: &[Ply]) -> Option<Square> {
    let takes = |ply: &&Ply| ply.color == color && SquareSet::CORNERS.contains(ply.square);
    line.iter().find(takes).map(|ply| ply.square)
}

impl Reason {
    /// The plainest reason that holds, if any does.
    pub fn find(position: Position, played: &ScoredMove, better: &ScoredMove) -> Option<Self> {
        let mover = position.turn()?;
        let (played, better) = (unfold(position, played), unfold(position, better));
        let (played_first, better_first) = (played.first()?, better.first()?);
        let replies = |first: &Ply| first.after.moves_for(!mover);
        let own_moves = |line: &[Ply]| {
            line.get(1)
                .filter(|reply| reply.color != mover)
                .map(|it| it.after.moves_for(mover).len())
        };

        if let Some(reply) = played.get(1).filter(|it| it.after.count(mover) == 0) {
            return Some(Self::LosesAtOnce(reply.square));
        }
        if let Some(corner) = corner_taken_by(!mover, &played[..played.len().min(2)])
            && !replies(better_first).contains(corner)
        {
            return Some(Self::GaveCorner(corner));
        }
        let corner = better_first.square;
        if SquareSet::CORNERS.contains(corner) && corner_taken_by(mover, &played).is_none() {
            return Some(Self::MissedCorner(corner));
        }
        if better_first.forces_pass() && !played_first.forces_pass() {
            return Some(Self::MissedPass);
        }
        if let Some(corner) = corner_taken_by(!mover, &played)
            && corner_taken_by(!mover, &better).is_none()
            && better.len() >= played.len()
        {
            return Some(Self::LosesCornerLater(corner));
        }
        if let (Some(played), Some(better)) = (own_moves(&played), own_moves(&better))
            && better >= played + TELLING_MOBILITY
        {
            return Some(Self::FewerOwnMoves { played, better });
        }
        if let (played, better) = (replies(played_first).len(), replies(better_first).len())
            && played >= better + TELLING_MOBILITY
        {
            return Some(Self::MoreReplies { played, better });
        }
        if (last_mover(&played), last_mover(&better)) == (Some(!mover), Some(mover)) {
            return Some(Self::LosesLastMove);
        }
        if let Some(corner) = empty_corner_beside(played_first)
            && corner.row() != played_first.square.row()
            && corner.column() != played_first.square.column()
            && empty_corner_beside(better_first).is_none()
        {
            return Some(Self::BesideEmptyCorner(corner));
        }
        let [played, better] =
            [played_first, better_first].map(|ply| exposed_discs(ply.after.board_for(mover)));
        (played >= better + TELLING_EXPOSURE).then_some(Self::MoreExposed { played, better })
    }
}
