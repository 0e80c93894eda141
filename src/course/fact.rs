//! What a caption can say. A lesson only names a fact. The rules find the squares that make it
//! true, and its sentence counts or names those squares.

use serde::Deserialize;

use crate::{
    patterns::{self, Edge, Move},
    rules::{
        Color::{Black, White},
        Game, Position, Square, SquareSet,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    // Facts about the board as it stands.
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

    // Facts about the last move, by either side.
    Flips,
    Brackets,
    Lines,
    Corner,
    NoCorner,
    CutsDiagonal,
    LastInRegion,

    // A fact about the last move, if it was White's.
    OpensForYou,

    // Facts about the last move, if it was the learner's.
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
    /// What is said of a wrong move that none of its task's own facts is true of.
    pub const OF_ANY_MISS: &[Self] = &[Self::BesideCorner, Self::GivesCorner, Self::Leaves];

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
        let before = game.position_at(game.len().saturating_sub(1));
        let last = game.plies().last().and_then(|ply| Move::new(before, ply.square));
        let own = last.filter(|it| it.side == Black);
        let own = own.as_ref();
        let played: SquareSet = last.map(|it| it.square).into_iter().collect();
        let is_key = |position, square| {
            [Black, White].iter().all(|&side| patterns::is_quiet(position, side, square))
        };
        let squares = match self {
            Self::Discs => return Some(SquareSet::EMPTY),
            Self::Won => return (now.outcome()?.winner()? == Black).then_some(SquareSet::EMPTY),
            Self::Lost => return (now.outcome()?.winner()? == White).then_some(SquareSet::EMPTY),
            Self::YourMoves => now.moves_for(Black),
            Self::WhiteMoves => now.moves_for(White),
            Self::Corners => SquareSet::CORNERS,
            Self::XSquares => patterns::x_squares(now.empty_squares()),
            Self::CSquares => patterns::c_squares(now.empty_squares()),
            Self::OpenToYou => patterns::open_corners(now, Black),
            Self::OpenToWhite => patterns::open_corners(now, White),
            Self::Stable => now.stable_for(Black),
            Self::Frontier => patterns::frontier(now, Black),
            Self::Wall => patterns::longest_wall(now, White)?,
            Self::UnbalancedEdge => {
                patterns::unbalanced_edges(now, White).next()?.squares() & now.discs(White)
            }
            Self::OddRegion => only_odd_region(now)?,
            Self::QuietForWhite(square) => {
                patterns::is_quiet(now, White, square).then_some(square.into())?
            }
            Self::QuietForBoth(square) => is_key(now, square).then_some(square.into())?,
            Self::AnchorFor(square) => patterns::sole_anchor(now, White, square)?.into(),

            Self::Flips => last?.flipped,
            Self::Brackets => patterns::sole_anchor(before, last?.side, last?.square)?.into(),
            Self::Lines => last?.flipped & played.neighbours(),
            Self::Corner => played & SquareSet::CORNERS,
            Self::NoCorner => played & !SquareSet::CORNERS,
            Self::CutsDiagonal => patterns::corners_opened_by_cut(&last?),
            Self::LastInRegion => {
                (patterns::region_of(before, last?.square) == played).then_some(played)?
            }
            Self::OpensForYou => last.filter(|it| it.side == White)?.opened(),

            // These discs would flip too, if a flipped disc bracketed as a placed one does.
            Self::NoChain => {
                own?.flipped.into_iter().flat_map(|it| now.board_for(Black).flips(it)).collect()
            }
            Self::Opens => own?.opened(),
            Self::Passes => own?.forces_pass().then_some(played)?,
            Self::Leaves => own?.replies(),
            Self::LeavesFewest => fewest(own?, Move::replies)?,
            Self::FlipsFewest => fewest(own?, |it| it.flipped)?,
            Self::NetsMost => best_exchange(own?)?,
            Self::BesideCorner => patterns::empty_corner_beside(before, own?.square)?.into(),
            Self::GivesCorner => corners_given(own?),
            Self::KeepsCorners => corners_kept(own?)?,
            Self::AvoidsXSquares => {
                corners_kept(away_from_corners(own?)?)?;
                patterns::x_squares(before.empty_squares()) & patterns::corner_gifts(before.board())
            }
            Self::AvoidsCSquares => {
                away_from_corners(own?)?;
                patterns::c_squares(before.empty_squares()) & before.legal_moves()
            }
            Self::AttacksCSquare => corners_attacked_along_edge(own?),
            Self::Secures => own?.after.stable_for(Black) & !before.stable_for(Black),
            Self::Quiet => {
                own.filter(|it| {
                    patterns::is_quiet(before, Black, it.square) && it.opened().is_empty()
                })?
                .flipped
            }
            Self::BreaksWall => patterns::longest_wall(before, White)? & own?.flipped,
            Self::KeepsWall => {
                let flipped = away_from_corners(own?)?.flipped;
                patterns::longest_wall(before, White).filter(|wall| !wall.meets(flipped))?
            }
            Self::TakesKeySquare => is_key(before, own?.square).then_some(played)?,
            Self::Denies(square) => patterns::anchor_flipped(own?, square)?.into(),
            Self::Poisons(square) => {
                let lines = |position| patterns::flipped_lines(position, White, square).count();
                own?.reply(square).filter(|_| lines(before) == 1 && lines(now) > 1)?.flipped
            }
            Self::Free => {
                own.filter(|it| patterns::is_free_move(it) && it.opened().is_empty())?.square.into()
            }
            Self::Wedge => patterns::wedged_between(own?)?,
            Self::HoldsDiagonal => {
                patterns::diagonal_to(patterns::held_corner(own?)?) & now.discs(Black)
            }
            Self::Sacrifice => {
                let edge = patterns::unbalanced_edge_attacked(own?)?;
                let wedge = own?.reply(edge.corner())?.reply(edge.c_square())?;
                wedge
                    .after
                    .moves_for(Black)
                    .contains(edge.far_corner())
                    .then_some(edge.corner().into())?
            }
            Self::SpringsTrap => {
                let (attack, corners) = (own?, SquareSet::CORNERS & now.empty_squares());
                corners
                    .into_iter()
                    .find_map(|it| patterns::stoner_trap(it, attack))?
                    .far_corner()
                    .into()
            }
            Self::PlaysOdd => only_odd_region(before)? & own?.square.into(),
        };
        Some(squares).filter(|squares| !squares.is_empty())
    }
}

fn only_odd_region(position: Position) -> Option<SquareSet> {
    let mut odd = patterns::regions(position).filter(|region| region.len() % 2 == 1);
    odd.next().filter(|_| odd.next().is_none())
}

fn alternatives(played: &Move) -> impl Iterator<Item = Move> {
    Move::all(played.before).filter(|other| other.square != played.square)
}

/// The move's `squares`, if every other move has more of them.
fn fewest(played: &Move, squares: fn(&Move) -> SquareSet) -> Option<SquareSet> {
    let own = squares(played);
    alternatives(played).all(|other| squares(&other).len() > own.len()).then_some(own)
}

/// What the biggest reply flips, if every other move keeps less after its own biggest reply.
fn best_exchange(played: &Move) -> Option<SquareSet> {
    let flipped_back = |it: &Move| {
        let replies = it.replies().into_iter().filter_map(|square| it.reply(square));
        replies.map(|reply| reply.flipped).max_by_key(|flipped| flipped.len()).unwrap_or_default()
    };
    let net = |it: &Move| i32::from(it.flipped.len()) - i32::from(flipped_back(it).len());
    alternatives(played).all(|other| net(&other) < net(played)).then_some(flipped_back(played))
}

/// The move, unless it is on an X-square or a C-square.
fn away_from_corners(played: &Move) -> Option<&Move> {
    patterns::empty_corner_beside(played.before, played.square).is_none().then_some(played)
}

fn corners_given(played: &Move) -> SquareSet {
    patterns::open_corners(played.after, !played.side)
}

/// The corners that other moves give away, if this one gives none.
fn corners_kept(played: &Move) -> Option<SquareSet> {
    let given = alternatives(played).flat_map(|other| corners_given(&other));
    corners_given(played).is_empty().then(|| given.collect())
}

/// The corners that the mover can newly take, by flipping a C-square on the move's own edge.
fn corners_attacked_along_edge(played: &Move) -> SquareSet {
    let board = played.after.board_for(played.side);
    let edges =
        Edge::through(played.square).filter(|it| board.flips(it.corner()).contains(it.c_square()));
    edges.map(Edge::corner).collect::<SquareSet>() & board.moves() & !played.before.legal_moves()
}
