//! The one search for games by words, in a history and in an upload alike.

use std::ops::RangeInclusive;

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::{
    coach::openings::{LONGEST_NAMED, passed},
    notation::Heading,
    rules::{Game, Square},
};

/// Unicode's combining diacritical marks.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
/// More words than a search box holds. Each one costs a pass over every game.
const MOST_WORDS: usize = 20;

/// Text without case, accents, spaces or punctuation.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let symbols = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(text.chars());
    for symbol in symbols.flat_map(char::to_lowercase) {
        match symbol {
            // Unicode does not take these letters apart, though people type them without their marks.
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            // These two voice a kana, and so make it another letter.
            '\u{3099}' | '\u{309a}' => folded.push(symbol),
            _ if symbol.is_alphanumeric() && !ACCENTS.contains(&symbol) => folded.push(symbol),
            _ => {}
        }
    }
    folded
}

/// What a person typed into a search box.
#[derive(Clone, Debug, Default)]
pub struct Words {
    words: Vec<String>,
    /// The words that could be squares, and the moves that they make together.
    move_words: Vec<String>,
    moves: Vec<Square>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let typed = text.split(|it: char| it.is_whitespace() || it == ',').map(fold);
        let mut all = Self::default();
        for word in typed.filter(|word| !word.is_empty()).take(MOST_WORDS) {
            match Square::run(&word) {
                Ok(moves) => {
                    all.moves.extend(moves);
                    all.move_words.push(word);
                }
                Err(_) => all.words.push(word),
            }
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.moves.is_empty()
    }

    /// Whether every word is in `folded`, which has been through [`fold`].
    pub fn are_in(&self, folded: &str) -> bool {
        self.words.iter().chain(&self.move_words).all(|word| folded.contains(word))
    }

    /// Whether each word is in a name, the event, the date or an opening that the game went through.
    /// Words that are squares may instead be its first moves.
    pub fn find(&self, game: &Heading) -> bool {
        let date = game.date.map(|date| date.to_string());
        let fields = [game.black, game.white, game.event, date.as_deref()];
        let fields: Vec<_> = fields.into_iter().flatten().map(fold).collect();
        let is_in = |fields: &[String], word: &String| fields.iter().any(|it| it.contains(word));
        let has_moves = game.moves.starts_with(&self.moves)
            || self.move_words.iter().all(|word| is_in(&fields, word));
        // Playing out the opening is the dearest step, so it is put off until a word needs it.
        let mut openings = None;
        has_moves
            && self.words.iter().all(|word| {
                is_in(&fields, word)
                    || is_in(openings.get_or_insert_with(|| opening_names(game)), word)
            })
    }
}

fn opening_names(heading: &Heading) -> Vec<String> {
    let mut game = Game::starting_at(heading.start);
    _ = heading.moves.iter().take(LONGEST_NAMED).try_for_each(|&it| game.play(it).map(drop));
    passed(&game).map(|opening| fold(opening.name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::GameDate, rules::Position};

    #[test]
    fn words_are_found_in_any_order_and_however_they_are_spelled() {
        let game = Heading {
            black: Some("Lefèvre Jean-Luc"),
            white: Some("Søren O'Neil"),
            event: Some("Championnat de Suède, poule B2"),
            date: GameDate::parse("2024-03-09"),
            start: Position::START,
            moves: &Square::run("f5d6c3d3c4").unwrap(),
        };
        let found =
            ["", "jean luc LEFEVRE", "suede 2024", "oneil, soren", "f5 d6", "F5D6 tiger", "b2"];
        let missed = ["jean paul", "2023", "d6 f5", "f5 f6", "buffalo", "lucsoren"];
        for (texts, is_found) in [(&found[..], true), (&missed[..], false)] {
            for text in texts {
                assert_eq!(Words::of(text).find(&game), is_found, "{text}");
            }
        }
    }
}
