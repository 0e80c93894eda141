//! Growing the opening book, one board at a time, where play is likeliest to go.
//!
//! A line costs the discs that its moves lose, and a little for each move. The cheapest board that
//! is not yet in the book goes in next, so good lines grow long and doubtful ones stay short.
//! The named openings go in first, and count as cheap whatever they lose, because people play them.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    fs, io,
    path::Path,
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;

use super::files::write_whole;
use crate::{
    engine::{
        DISC, Engine, Limits, Memory, Score,
        book::{self, Book, Entry, Key},
    },
    rules::{Board, Game, Position},
};

const COST_OF_A_MOVE: i32 = DISC / 2;
/// A move that loses more than this in a shallow search is not searched to the full depth.
const PLAUSIBLE_WITHIN: i32 = 4 * DISC;
/// How much shallower that search is. The number is even, since values swing between odd and even depths.
const GLANCE: u8 = 4;

pub struct Growth<'a> {
    pub file: &'a Path,
    /// Games from the usual start, every board of which must be in the book.
    pub named: &'a [Game],
    /// The count of boards at which to stop.
    pub boards: usize,
    pub depth: u8,
}

impl Growth<'_> {
    /// Saves after every board, and continues from what the file holds.
    pub fn complete(&self, bar: &ProgressBar) -> anyhow::Result<()> {
        let mut records = read(self.file)?;
        let positions =
            self.named.iter().flat_map(|game| (0..=game.len()).map(|ply| game.position_at(ply)));
        let mut required: Vec<_> = positions.map(Position::board).collect();
        let named: HashSet<_> = required.iter().map(|&board| book::key(board)).collect();
        bar.set_length(self.boards as u64);
        loop {
            let (inside, next) = survey(Book(&records), &named);
            bar.set_position(inside as u64);
            required.retain(|&board| Book(&records).scores(board).is_none());
            let Some(board) = required.first().copied().or(next).filter(|_| inside < self.boards)
            else {
                return Ok(());
            };
            self.add(&mut records, board);
            back_up(&mut records, Position::START.board(), &mut HashSet::new());
            write_whole(self.file, records.as_flattened())?;
        }
    }

    fn add(&self, records: &mut Vec<Entry>, board: Board) {
        let mut engine = Engine::new(Memory::Medium);
        let glanced = engine.analyse(board, &Limits::depth(self.depth - GLANCE)).moves;
        let mut best = i32::MIN;
        for scored in glanced {
            let after = board.play(scored.square);
            if Book(records).value(after).is_none() {
                let plausible = scored.score.value() + PLAUSIBLE_WITHIN >= best;
                let deep =
                    plausible.then(|| engine.best_move(after, &Limits::depth(self.depth - 1)));
                let score = deep.and_then(|it| Some(it.best()?.score)).unwrap_or(-scored.score);
                set(records, after, score);
            }
            best = best.max(Book(records).value(after).map_or(best, |score| -score.value()));
        }
    }
}

fn read(file: &Path) -> anyhow::Result<Vec<Entry>> {
    let bytes = match fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.with_context(|| format!("cannot read {}", file.display()))?,
    };
    let (records, rest) = bytes.as_chunks();
    let is_book = rest.is_empty()
        && records.is_sorted()
        && Book(records).scores(Position::START.board()).is_some();
    ensure!(is_book || bytes.is_empty(), "{} is not an opening book", file.display());
    Ok(records.to_vec())
}

fn set(records: &mut Vec<Entry>, board: Board, score: Score) {
    let value = i16::try_from(score.value()).unwrap_or_default().to_le_bytes();
    let mut record = Entry::default();
    let (key, rest) = record.split_at_mut(size_of::<Key>());
    key.copy_from_slice(&book::key(board));
    rest.copy_from_slice(&value);
    match Book(records).place(board) {
        Ok(place) => records[place] = record,
        Err(place) => records.insert(place, record),
    }
}

/// Gives each board in the book the value of its best move.
fn back_up(records: &mut Vec<Entry>, board: Board, seen: &mut HashSet<Key>) {
    if seen.insert(book::key(board)) && Book(records).scores(board).is_some() {
        for square in board.moves() {
            back_up(records, board.play(square), seen);
        }
        if let Some(scores) = Book(records).scores(board) {
            set(records, board, scores[0].1);
        }
    }
}

/// How many boards are in the book, and the cheapest one that is not.
fn survey(book: Book, named: &HashSet<Key>) -> (usize, Option<Board>) {
    let start = Position::START.board();
    let mut queue = BinaryHeap::from([(Reverse(0), start.mover, start.opponent)]);
    let (mut seen, mut inside, mut cheapest) = (HashSet::new(), 0, None);
    while let Some((Reverse(cost), mover, opponent)) = queue.pop() {
        let board = Board { mover, opponent };
        if board.moves().is_empty() || !seen.insert(book::key(board)) {
            continue;
        }
        let Some(scores) = book.scores(board) else {
            cheapest.get_or_insert(board);
            continue;
        };
        inside += 1;
        for &(square, score) in &scores {
            let (after, loss) = (board.play(square), scores[0].1.value() - score.value());
            let step = if named.contains(&book::key(after)) {
                COST_OF_A_MOVE / 2
            } else {
                COST_OF_A_MOVE + loss
            };
            queue.push((Reverse(cost + step), after.mover, after.opponent));
        }
    }
    (inside, cheapest)
}
