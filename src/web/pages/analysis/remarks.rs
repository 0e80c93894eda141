//! What the coach says of the move just made, and of the best one now.

use super::viewing::Viewing;
use crate::{
    coach::{Assessment, Critique, Hint, Judgement, Verdict},
    rules::SquareSet,
    service::Result,
    web::pages::{parts::Why, prelude::*},
};

pub struct Remark {
    pub heading: Message,
    pub why: Option<Why>,
    /// Only for a move that is faulted.
    pub better_line: Option<Link>,
}

impl Remark {
    /// To be marked on the board.
    pub fn squares(&self) -> Option<SquareSet> {
        self.why.as_ref().map(|why| why.squares).filter(|squares| !squares.is_empty())
    }

    async fn on_last_move(
        visit: &Visit,
        viewing: &Viewing,
        now: &Assessment,
    ) -> Result<Option<Self>> {
        let (frame, cursor) = (&visit.frame, &viewing.cursor);
        let given = viewing.saved.as_ref().map_or(0, |saved| saved.table.first_own_move());
        if cursor.at() == 0 || (cursor.at() <= given && !cursor.is_in_variation()) {
            return Ok(None);
        }
        let index = cursor.at() - 1;
        let (before, square) =
            (cursor.line().position_at(index), cursor.line().plies()[index].square);
        let mut assessment = visit.service.searches.best_known(before).await?;
        if let Some(proof) = now.proof_of_move_to(cursor.position(), before, square) {
            assessment = assessment.knowing(proof);
        }
        let Some(judgement) = Judgement::of(&assessment, before, square) else { return Ok(None) };
        let (verdict, better) = (judgement.verdict(), judgement.best.square);
        let heading = match verdict {
            Verdict::Forced => Message::LastWasForced { square },
            Verdict::Best => Message::LastWasBest { square },
            Verdict::Good => Message::LastWasGood { square },
            Verdict::Inaccuracy => Message::LastWasInaccuracy { square, better },
            Verdict::Mistake => Message::LastWasMistake { square, better },
            Verdict::Blunder => Message::LastWasBlunder { square, better },
        };
        if verdict < Verdict::Inaccuracy {
            return Ok(Some(Self { heading, why: None, better_line: None }));
        }
        let why =
            Why::of_mistake(frame, &Critique::of(before, &judgement), &Who::Side(judgement.color));
        let line = cursor.exploring(index, &judgement.best.line).step_to(index + 1);
        let better_line = Some(frame.url(viewing.address_of(&line)));
        Ok(Some(Self { heading, why: Some(why), better_line }))
    }

    fn on_best_move(frame: &Frame, viewing: &Viewing, assessment: &Assessment) -> Option<Self> {
        let hint = Hint::of(viewing.cursor.position(), assessment)?;
        let why = Why::of_hint(frame, &hint, &Who::Side(hint.mover));
        let heading = Message::NextIsBest { side: hint.mover, square: hint.square };
        Some(Self { heading, why: Some(why), better_line: None })
    }
}

/// `assessment` is of the position on the board.
pub async fn remarks(
    visit: &Visit,
    viewing: &Viewing,
    assessment: &Assessment,
) -> Result<Vec<Remark>> {
    let last = Remark::on_last_move(visit, viewing, assessment).await?;
    Ok(last.into_iter().chain(Remark::on_best_move(&visit.frame, viewing, assessment)).collect())
}
