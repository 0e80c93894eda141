//! Facts into sentences, with the squares that they speak of.

use crate::{
    course::Fact,
    rules::{Color, Game, SquareSet},
    web::words::Message,
};

#[derive(Default)]
pub struct Caption {
    pub sentences: Vec<Message>,
    pub squares: SquareSet,
}

impl Caption {
    /// Says those of `facts` that are true at the end of `game`.
    pub fn of(facts: &[Fact], game: &Game) -> Self {
        let mut caption = Self::default();
        for &fact in facts {
            let Some(evidence) = fact.evidence(game) else { continue };
            caption.sentences.extend(sentence(fact, evidence, game));
            caption.squares = caption.squares | evidence;
        }
        caption
    }
}

fn sentence(fact: Fact, evidence: SquareSet, game: &Game) -> Option<Message> {
    let last = game.plies().last();
    let (square, first, count) =
        (last.map(|ply| ply.square), evidence.first(), evidence.len().into());
    let [own, theirs] = Color::BOTH.map(|color| game.position().count(color));
    Some(match fact {
        Fact::Discs => Message::FactDiscs { own: own.into(), theirs: theirs.into() },
        Fact::Result if own > theirs => Message::FactWon { own: own.into(), theirs: theirs.into() },
        Fact::Result => Message::FactLost { own: own.into(), theirs: theirs.into() },
        Fact::YourMoves => Message::FactYourMoves { count },
        Fact::WhiteMoves => Message::FactWhiteMoves { count },
        Fact::Corners => Message::FactCorners { squares: evidence.into_iter().collect() },
        Fact::XSquares => Message::FactXSquares { squares: evidence.into_iter().collect() },
        Fact::CSquares => Message::FactCSquares,
        Fact::OpenToYou => Message::FactOpenToYou { corner: first? },
        Fact::OpenToWhite => Message::FactOpenToWhite { corner: first? },
        Fact::Stable => Message::FactStable { count },
        Fact::Frontier => Message::FactFrontier,
        Fact::Wall => Message::FactWall,
        Fact::UnbalancedEdge => Message::FactUnbalancedEdge,
        Fact::OddRegion => Message::FactOddRegion,
        Fact::QuietForWhite(target) => Message::FactQuietForWhite { target },
        Fact::QuietForBoth(target) => Message::FactQuietForBoth { target },
        Fact::AnchorFor(target) => Message::FactAnchorFor { anchor: first?, target },
        Fact::Flips => Message::FactFlips { count, square: square? },
        Fact::Brackets => Message::FactBrackets { anchor: first?, square: square? },
        Fact::Lines => Message::FactLines { count, square: square? },
        Fact::Corner => Message::FactCorner { square: square? },
        Fact::NoCorner => Message::FactNoCorner { square: square? },
        Fact::Opens if last?.color == Color::White => Message::FactOpensForYou { count },
        Fact::Opens => Message::FactOpens { count },
        Fact::CutsDiagonal => Message::FactCutsDiagonal { corner: first?, square: square? },
        Fact::LastInRegion => Message::FactLastInRegion { square: square? },
        Fact::NoChain => Message::FactNoChain { square: square?, target: first? },
        Fact::Passes => Message::FactPasses { square: square? },
        Fact::Leaves => Message::FactLeaves { count },
        Fact::LeavesFewest => Message::FactLeavesFewest { count, square: square? },
        Fact::FlipsFewest => Message::FactFlipsFewest { count, square: square? },
        Fact::NetsMost => Message::FactNetsMost { count },
        Fact::BesideCorner => Message::FactBesideCorner { corner: first?, square: square? },
        Fact::GivesCorner => Message::FactGivesCorner { corner: first?, square: square? },
        Fact::KeepsCorners => Message::FactKeepsCorners { corner: first?, square: square? },
        Fact::AvoidsXSquares => {
            Message::FactAvoidsXSquares { square: square?, squares: evidence.into_iter().collect() }
        }
        Fact::AvoidsCSquares => Message::FactAvoidsCSquares {
            count,
            square: square?,
            squares: evidence.into_iter().collect(),
        },
        Fact::AttacksCSquare => Message::FactAttacksCSquare { corner: first?, square: square? },
        Fact::Secures => Message::FactSecures { count },
        Fact::Quiet => Message::FactQuiet { square: square? },
        Fact::BreaksWall => Message::FactBreaksWall { square: square? },
        Fact::KeepsWall => Message::FactKeepsWall { square: square? },
        Fact::TakesKeySquare => Message::FactTakesKeySquare { square: square? },
        Fact::Denies(target) => Message::FactDenies { anchor: first?, square: square?, target },
        Fact::Poisons(target) => Message::FactPoisons { square: square?, target },
        Fact::Free => Message::FactFree { square: square? },
        Fact::Wedge => Message::FactWedge { square: square? },
        Fact::HoldsDiagonal => Message::FactHoldsDiagonal { square: square? },
        Fact::Sacrifice => Message::FactSacrifice { corner: first?, square: square? },
        Fact::SpringsTrap => Message::FactSpringsTrap { corner: first?, square: square? },
        Fact::PlaysOdd => Message::FactPlaysOdd { square: square? },
    })
}
