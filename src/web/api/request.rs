//! Requests that are about a position.

/// Declares a request with the fields of [`crate::web::position::Where`] beside its own. serde cannot
/// both flatten a struct into another and refuse unknown fields.
macro_rules! request {
    ($(#[$meta:meta])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        pub struct $name {
            /// A transcript, played from `board`, from `start` or from the standard start.
            moves: Option<String>,
            /// 64 of `X` (black), `O` (white) and `-`, from a1 to h8 by rows.
            board: Option<String>,
            /// The side to move on `board`.
            turn: Option<$crate::rules::Color>,
            /// `board` and `turn` in one text: the 64 cells, a space, and `X` or `O`.
            start: Option<String>,
            $($fields)*
        }

        impl $name {
            pub(super) fn game(&self) -> Result<$crate::rules::Game, $crate::web::failure::Failure> {
                let [start, board, moves] = [&self.start, &self.board, &self.moves].map(Option::clone);
                $crate::web::position::Where { start, board, turn: self.turn, moves }.game()
            }
        }
    };
}
pub(super) use request;

request! {
    /// A place in a game. `{}` is the start.
    #[derive(utoipa::ToSchema)]
    #[schema(as = Where, examples(json!({"moves": "f5d6c3"})))]
    struct PositionRequest {}
}
