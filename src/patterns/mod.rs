//! What a teacher sees on a board. The coach, the course and the computer's habits all use these
//! definitions.

mod anchor;
mod corner;
mod diagonal;
mod edge;
mod frontier;
mod moves;
mod region;
mod stoner_trap;
mod tempo;
mod wedge;

pub use anchor::{anchor_flipped, flipped_lines, sole_anchor};
pub use corner::{
    beside_corners, c_square_corner, c_squares, corner_gifts, corners_won, empty_corner_beside,
    is_corner, open_corners, opened_safe, safe_moves, safe_replies, x_square_corner, x_squares,
};
pub use diagonal::{corners_opened_by_cut, diagonal_to, held_corner};
pub use edge::{Edge, unbalanced_edge_attacked, unbalanced_edges};
pub use frontier::{frontier, frontier_flips, is_quiet, longest_wall, walls};
pub use moves::Move;
pub use region::{region_of, regions};
pub use stoner_trap::stoner_trap;
pub use tempo::{is_free_move, is_waiting_move};
pub use wedge::{edge_opened_by_wedge, wedge_gaps, wedged_between};
