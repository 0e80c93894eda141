//! A study that a player keeps, and the changes that can be made to it.

use jiff::civil::Date;

use crate::{
    coach::opening_name,
    notation::{Annotated, Cause, GameDate, MAX_NOTE_CHARS, MAX_STUDY_MOVES, clean_name},
    rules::{Color, Game, Tree},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    pub content: Annotated,
    /// The side whose lines it holds, if it is a repertoire.
    pub repertoire: Option<Color>,
    /// The tree as it was before the last deletion, while that can be undone.
    pub before_deletion: Option<Tree>,
}

/// All that a study says besides its moves and notes.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// With none, the study keeps its title.
    pub title: Option<String>,
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<GameDate>,
    pub repertoire: Option<Color>,
}

/// Each names its place by the line that leads there. Making one twice is the same as making it once.
#[derive(Clone, Debug)]
pub enum Change {
    Add(Game),
    /// An empty note removes the one that was there.
    Note(Game, String),
    Promote(Game),
    /// Removes the line's last move, and all that follows it.
    Delete(Game),
    UndoDeletion,
    Describe(Details),
}

impl Study {
    /// One with no title is named after its players, its event, its opening or else `today`.
    pub fn new(mut content: Annotated, today: Date) -> Self {
        let Annotated { black, white, event, tree, .. } = &content;
        let players =
            black.as_ref().zip(white.as_ref()).map(|(black, white)| format!("{black} – {white}"));
        let opening = || opening_name(&tree.main_line()).map(str::to_owned);
        let name =
            players.or_else(|| event.clone()).or_else(opening).unwrap_or_else(|| today.to_string());
        content.title = content.title.or_else(|| clean_name(&name));
        Self { content, ..Self::default() }
    }

    pub fn changed(&self, change: Change) -> Result<Self, Cause> {
        let mut study = self.clone();
        let tree = &mut study.content.tree;
        match change {
            Change::Add(line) => _ = tree.add(&line),
            Change::Note(line, note) => tree.add(&line).note = tidy(&note)?,
            Change::Promote(line) => tree.promote(&line),
            Change::Delete(line) => {
                if tree.remove(&line) {
                    study.before_deletion = Some(self.content.tree.clone());
                }
            }
            Change::UndoDeletion => {
                if let Some(before) = study.before_deletion.take() {
                    *tree = restored(before, tree);
                }
            }
            Change::Describe(Details { title, black, white, event, date, repertoire }) => {
                let title = title.or(study.content.title);
                study.content = Annotated { title, black, white, event, date, ..study.content };
                study.repertoire = repertoire;
            }
        }
        let fits = study.content.tree.root().moves() <= MAX_STUDY_MOVES;
        fits.then_some(study).ok_or(Cause::TooManyMoves)
    }
}

fn tidy(note: &str) -> Result<String, Cause> {
    let mut note = note.replace("\r\n", "\n");
    note.retain(|symbol| symbol == '\n' || symbol == '\t' || !symbol.is_control());
    let note = note.trim();
    (note.chars().count() <= MAX_NOTE_CHARS).then(|| note.to_owned()).ok_or(Cause::NoteTooLong)
}

/// The tree from `before` a deletion, with every move and note that it has `now`. The main line
/// stays, unless it is the deletion that changed it.
fn restored(mut before: Tree, now: &Tree) -> Tree {
    let was_main_whole = now.node(&before.main_line()).is_some();
    now.visit(|line, node| {
        let restored = before.add(line);
        if !node.note.is_empty() {
            restored.note.clone_from(&node.note);
        }
    });
    if was_main_whole {
        before.promote(&now.main_line());
    }
    before
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn after(changes: impl IntoIterator<Item = Change>) -> Tree {
        let change = |study: Study, change| study.changed(change).unwrap();
        changes.into_iter().fold(Study::default(), change).content.tree
    }

    #[test]
    fn undoing_a_deletion_keeps_what_was_done_since() {
        let note = |moves, text: &str| Change::Note(game(moves), text.into());
        let before = [note("f5d6c3", "Tiger"), note("f5d6", "Across"), Change::Add(game("f5f6"))];
        let since = [note("f5", "Mine"), Change::Add(game("f5f4")), Change::Add(game("f5d6"))];
        let deleting = [&before[..], &[Change::Delete(game("f5d6"))], &since].concat();
        assert_eq!(after(deleting.clone()).main_line(), game("f5f6"));
        let undone = deleting.into_iter().chain([Change::UndoDeletion]);
        assert_eq!(after(undone), after([&before[..], &since].concat()));
    }
}
