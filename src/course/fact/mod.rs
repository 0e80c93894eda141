//! What a caption can say. A lesson only names a fact: the rules find the squares that make it
//! true, and its sentence counts or names those. So a caption cannot disagree with its board.

mod of_board;
mod of_move;

use serde::Deserialize;

use self::of_move::Move;
use crate::{
    coach::geography::{c_square_corner, frontier, open_corners, sole_anchor, x_square_corner},
    rules::{
        Color::{Black, White},
        Game, Square, SquareSet,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    // Of the board as it stands.
    Discs,
    Won,
    Lost,
    YourMoves,
    WhiteMoves,
    Corners,
    XSquares,
    CSquares,
    OpenToYou,
    OpenToWhite,
    Stable,
    Frontier,
    Wall,
    UnbalancedEdge,
    OddRegion,
    QuietForWhite(Square),
    QuietForBoth(Square),
    AnchorFor(Square),

    // Of the last move, by either side.
    Flips,
    Brackets,
    Lines,
    Corner,
    NoCorner,
    OpensForYou,
    CutsDiagonal,
    LastInRegion,

    // Of the last move, which was the learner's.
    NoChain,
    Opens,
    Passes,
    Leaves,
    LeavesFewest,
    FlipsFewest,
    NetsMost,
    BesideCorner,
    GivesCorner,
    KeepsCorners,
    AvoidsXSquares,
    AvoidsCSquares,
    AttacksCSquare,
    Secures,
    Quiet,
    BreaksWall,
    KeepsWall,
    TakesKeySquare,
    Denies(Square),
    Poisons(Square),
    Free,
    Wedge,
    HoldsDiagonal,
    Sacrifice,
    SpringsTrap,
    PlaysOdd,
}

impl Fact {
    /// The square that the lesson's file gives with the fact.
    pub fn target(self) -> Option<Square> {
        match self {
            Self::QuietForWhite(square)
            | Self::QuietForBoth(square)
            | Self::AnchorFor(square)
            | Self::Denies(square)
            | Self::Poisons(square) => Some(square),
            _ => None,
        }
    }

    /// The squares that show the fact to be true at the end of `game`, or `None` if it is not.
    pub fn evidence(self, game: &Game) -> Option<SquareSet> {
        let now = game.position();
        let last = || Move::last_of(game);
        let own = || last().filter(|it| it.color == Black);
        let squares = match self {
            Self::Discs => return Some(SquareSet::EMPTY),
            Self::Won => return (now.outcome()?.winner()? == Black).then_some(SquareSet::EMPTY),
            Self::Lost => return (now.outcome()?.winner()? == White).then_some(SquareSet::EMPTY),
            Self::YourMoves => now.moves_for(Black),
            Self::WhiteMoves => now.moves_for(White),
            Self::Corners => SquareSet::CORNERS,
            Self::XSquares => of_board::beside_corners(now, x_square_corner),
            Self::CSquares => of_board::beside_corners(now, c_square_corner),
            Self::OpenToYou => open_corners(now, Black),
            Self::OpenToWhite => open_corners(now, White),
            Self::Stable => of_board::stable(now),
            Self::Frontier => frontier(now, Black),
            Self::Wall => of_board::wall(now)?,
            Self::UnbalancedEdge => {
                of_board::unbalanced_edges(now).next()?[2..7].iter().copied().collect()
            }
            Self::OddRegion => of_board::only_odd_region(now)?,
            Self::QuietForWhite(square) => of_board::quiet_for(now, &[White], square)?,
            Self::QuietForBoth(square) => of_board::quiet_for(now, &[Black, White], square)?,
            Self::AnchorFor(square) => sole_anchor(now, White, square)?.into(),

            Self::Flips => last()?.flipped,
            Self::Brackets => last()?.anchor()?.into(),
            Self::Lines => last()?.first_of_each_line(),
            Self::Corner => last()?.itself() & SquareSet::CORNERS,
            Self::NoCorner => last()?.itself() & !SquareSet::CORNERS,
            Self::OpensForYou => last().filter(|it| it.color == White)?.new_replies(),
            Self::CutsDiagonal => last()?.corners_opened_by_cut(),
            Self::LastInRegion => last()?.filling_its_region()?,

            Self::NoChain => own()?.seeming_chain(),
            Self::Opens => own()?.new_replies(),
            Self::Passes => own()?.forcing_pass()?,
            Self::Leaves => own()?.replies(),
            Self::LeavesFewest => own()?.least_of_all(Move::replies)?,
            Self::FlipsFewest => own()?.least_of_all(|it| it.flipped)?,
            Self::NetsMost => own()?.best_exchange()?,
            Self::BesideCorner => own()?.empty_corner_beside(),
            Self::GivesCorner => own()?.corners_given(),
            Self::KeepsCorners => own()?.corners_kept()?,
            Self::AvoidsXSquares => own()?.gifts_avoided(x_square_corner)?,
            Self::AvoidsCSquares => own()?.squares_avoided(c_square_corner)?,
            Self::AttacksCSquare => own()?.corners_threatened_along_edge(),
            Self::Secures => of_board::stable(now) & !of_board::stable(own()?.before),
            Self::Quiet => own()?.quiet_flips()?,
            Self::BreaksWall => of_board::wall(own()?.before)? & own()?.flipped,
            Self::KeepsWall => own()?.wall_kept()?,
            Self::TakesKeySquare => {
                of_board::quiet_for(own()?.before, &[Black, White], own()?.square)?
            }
            Self::Denies(square) => own()?.anchor_taken(square)?.into(),
            Self::Poisons(square) => own()?.poisoned_flips(square)?,
            Self::Free => own()?.free_of_cost()?,
            Self::Wedge => own()?.wedged_between()?,
            Self::HoldsDiagonal => own()?.diagonal_held()?,
            Self::Sacrifice => own()?.corner_offered_for_wedge()?.into(),
            Self::SpringsTrap => own()?.corner_attacked_by_trap()?.into(),
            Self::PlaysOdd => of_board::only_odd_region(own()?.before)? & own()?.itself(),
        };
        Some(squares).filter(|squares| !squares.is_empty())
    }
}
