//! The rules and the board's patterns again, square by square, sharing no code with the coach.

use crate::rules::{Color, Position, Square};

const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

fn step(from: Square, (across, down): (i8, i8)) -> Option<Square> {
    Square::at(from.column().checked_add_signed(across)?, from.row().checked_add_signed(down)?)
}

fn ray(from: Square, direction: (i8, i8)) -> impl Iterator<Item = Square> {
    std::iter::successors(step(from, direction), move |&last| step(last, direction))
}

pub fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    DIRECTIONS.into_iter().filter_map(move |direction| step(square, direction))
}

/// The squares after `from`, in a straight line through `toward` and on to the rim.
pub fn line_toward(from: Square, toward: Square) -> Vec<Square> {
    let mut rays = DIRECTIONS.into_iter().map(|direction| Vec::from_iter(ray(from, direction)));
    rays.find(|ray| ray.contains(&toward)).unwrap_or_default()
}

pub fn is_corner(square: Square) -> bool {
    neighbours(square).count() == 3
}

pub fn is_on_edge(square: Square) -> bool {
    neighbours(square).count() == 5
}

pub fn is_central(square: Square) -> bool {
    neighbours(square).all(|it| neighbours(it).count() == 8)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Grid([Option<Color>; 64]);

/// A move, with the boards before and after it.
#[derive(Clone, Copy)]
pub struct Move {
    pub side: Color,
    pub square: Square,
    pub before: Grid,
    pub after: Grid,
}

impl Move {
    pub fn flipped(&self) -> Vec<Square> {
        self.before.runs(self.side, self.square).concat()
    }

    pub fn replies(&self) -> Vec<Self> {
        let (side, before) = (!self.side, self.after);
        let reply = |square| Self { side, square, before, after: before.play(side, square) };
        before.moves(side).into_iter().map(reply).collect()
    }

    pub fn safe_replies(&self) -> Vec<Square> {
        self.after.safe_moves(!self.side)
    }

    pub fn outside_flips(&self) -> Vec<Square> {
        self.flipped().into_iter().filter(|&it| self.after.is_exposed(it)).collect()
    }

    /// The other side's moves that this one made legal.
    pub fn opened(&self) -> Vec<Square> {
        let replies = self.after.moves(!self.side).into_iter();
        replies.filter(|&reply| !self.before.can_play(!self.side, reply)).collect()
    }
}

impl Grid {
    pub fn of(position: Position) -> Self {
        let mut squares = Square::all();
        Self([(); 64].map(|()| position.disc_at(squares.next().unwrap())))
    }

    pub fn at(&self, square: Square) -> Option<Color> {
        self.0[square.index()]
    }

    pub fn with(mut self, squares: &[Square], disc: Color) -> Self {
        squares.iter().for_each(|square| self.0[square.index()] = Some(disc));
        self
    }

    pub fn all(&self, disc: Option<Color>) -> Vec<Square> {
        Square::all().filter(|&square| self.at(square) == disc).collect()
    }

    /// What a move flips in each direction that flips anything.
    pub fn runs(&self, side: Color, square: Square) -> Vec<Vec<Square>> {
        let run = |direction| {
            let run: Vec<_> =
                ray(square, direction).take_while(|&it| self.at(it) == Some(!side)).collect();
            let end = step(*run.last()?, direction)?;
            (self.at(square).is_none() && self.at(end) == Some(side)).then_some(run)
        };
        DIRECTIONS.into_iter().filter_map(run).collect()
    }

    pub fn can_play(&self, side: Color, square: Square) -> bool {
        !self.runs(side, square).is_empty()
    }

    pub fn moves(&self, side: Color) -> Vec<Square> {
        Square::all().filter(|&square| self.can_play(side, square)).collect()
    }

    pub fn is_over(&self) -> bool {
        Color::BOTH.into_iter().all(|side| self.moves(side).is_empty())
    }

    pub fn play(&self, side: Color, square: Square) -> Self {
        assert!(self.can_play(side, square), "{side} cannot play {square}");
        self.with(&self.runs(side, square).concat(), side).with(&[square], side)
    }

    pub fn walk(mut self, mut side: Color, line: &[Square]) -> Vec<Move> {
        let play = |&square: &Square| {
            let mover = if self.moves(side).is_empty() { !side } else { side };
            let before = self;
            (self, side) = (self.play(mover, square), !mover);
            Move { side: mover, square, before, after: self }
        };
        line.iter().map(play).collect()
    }

    pub fn is_exposed(&self, square: Square) -> bool {
        neighbours(square).any(|it| self.at(it).is_none())
    }

    /// The empty squares that are joined to `square`.
    pub fn region(&self, square: Square) -> Vec<Square> {
        let mut region = vec![square];
        while let Some(next) = region
            .iter()
            .flat_map(|&it| neighbours(it))
            .find(|it| self.at(*it).is_none() && !region.contains(it))
        {
            region.push(next);
        }
        region
    }

    pub fn frontier(&self, side: Color) -> Vec<Square> {
        self.all(Some(side)).into_iter().filter(|&it| self.is_exposed(it)).collect()
    }

    pub fn is_wall(&self, side: Color, discs: &[Square]) -> bool {
        discs.len() >= 4
            && discs.iter().all(|it| self.frontier(side).contains(it))
            && is_joined(discs)
    }

    /// Whether the edge from `corner` through `gap` is: empty, empty, five of the side's, empty.
    pub fn has_five_in_a_row(&self, side: Color, corner: Square, gap: Square) -> bool {
        let (edge, five) = (line_toward(corner, gap).into_iter().map(|it| self.at(it)), Some(side));
        is_on_edge(gap)
            && self.at(corner).is_none()
            && edge.eq([None, five, five, five, five, five, None])
    }

    /// Whether the side has a disc on the long diagonal from `corner`.
    pub fn is_on_diagonal(&self, side: Color, corner: Square) -> bool {
        let x_square = neighbours(corner).find(|&it| !is_on_edge(it)).unwrap();
        line_toward(corner, x_square).into_iter().any(|it| self.at(it) == Some(side))
    }

    /// Whether the move is legal, and would not be if the disc on `anchor` were the other side's.
    pub fn rests_on(&self, side: Color, square: Square, anchor: Square) -> bool {
        let runs = self.runs(side, square);
        runs.len() == 1 && line_toward(square, anchor).get(runs[0].len()) == Some(&anchor)
    }

    /// The empty corner beside a square that is not on the edge.
    pub fn x_square_corner(&self, square: Square) -> Option<Square> {
        neighbours(square).find(|&it| is_corner(it) && self.at(it).is_none() && !is_on_edge(square))
    }

    pub fn safe_moves(&self, side: Color) -> Vec<Square> {
        let opens_corner = |&square: &Square| {
            let mut replies = self.play(side, square).moves(!side).into_iter();
            replies.any(|reply| is_corner(reply) && !self.can_play(!side, reply))
        };
        let moves = self.moves(side).into_iter();
        moves.filter(|it| self.x_square_corner(*it).is_none() && !opens_corner(it)).collect()
    }

    /// Discs that on every axis lie in a full line, or against the rim or a stable disc of their own.
    pub fn stable(&self, side: Color) -> Vec<Square> {
        let mut stable = Vec::new();
        loop {
            let is_held = |disc: Square, axis: usize| {
                let ways = [DIRECTIONS[axis], DIRECTIONS[axis + 4]];
                ways.iter().any(|&way| step(disc, way).is_none_or(|next| stable.contains(&next)))
                    || ways.iter().all(|&way| ray(disc, way).all(|it| self.at(it).is_some()))
            };
            let mut grown = self.all(Some(side));
            grown.retain(|&disc| (0..4).all(|axis| is_held(disc, axis)));
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }

    /// The stable discs, after checking that none flips in a few random games from here.
    pub fn stable_in_play(&self, side: Color) -> Vec<Square> {
        let (stable, mut rng) = (self.stable(side), fastrand::Rng::with_seed(1));
        for mut mover in Color::BOTH.repeat(3) {
            let mut grid = *self;
            while !grid.is_over() {
                grid =
                    rng.choice(grid.moves(mover)).map_or(grid, |square| grid.play(mover, square));
                assert!(stable.iter().all(|&it| grid.at(it) == Some(side)));
                mover = !mover;
            }
        }
        stable
    }
}

/// Whether each square can be reached from the others, by steps within the set.
pub fn is_joined(squares: &[Square]) -> bool {
    let mut reached = squares[..1].to_vec();
    while let Some(&next) = squares
        .iter()
        .find(|it| !reached.contains(it) && neighbours(**it).any(|it| reached.contains(&it)))
    {
        reached.push(next);
    }
    reached.len() == squares.len()
}
