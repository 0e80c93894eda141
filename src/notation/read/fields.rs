//! What a record says about a game under a label: Othello Sensei's `Black: Ann` lines, and the
//! columns of a spreadsheet.

use std::{collections::HashMap, iter::repeat, sync::LazyLock};

use crate::{
    notation::{
        date::GameDate,
        decode::composed,
        moves,
        record::{Loss, Record, clean_name},
    },
    rules::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Player(Color),
    Event,
    Date,
    /// Free text, which is not kept.
    Note,
    /// A result, a round or the like, which is not kept.
    Other,
}

/// A label in lower case, without spaces or punctuation.
fn plain_label(label: &str) -> String {
    let label = composed(label);
    label.chars().take(40).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `label` is one of the `known` ones, which have spaces between them.
pub fn is_among(label: &str, known: &str) -> bool {
    let label = plain_label(label);
    known.split(' ').any(|it| it == label)
}

pub fn is_moves_label(label: &str) -> bool {
    const KNOWN: &str = "moves gamemoves transcript movelist sequence kifu züge zugfolge jugadas \
                         transcripción coups transcription 棋譜 棋谱";
    is_among(label, KNOWN)
}

/// Each field's labels, in English, German, Spanish, French, Japanese and Chinese.
const LABELS: [(Field, &str); 6] = [
    (
        Field::Player(Color::Black),
        "black schwarz negras negro noir noirs 黒 黒番 先手 黑 黑方 黑棋",
    ),
    (
        Field::Player(Color::White),
        "white weiß weiss blancas blanco blanc blancs 白 白番 後手 白方 白棋",
    ),
    (
        Field::Event,
        "tournament event turnier veranstaltung torneo evento tournoi événement 大会 大会名 比赛 赛事",
    ),
    (Field::Date, "date year played datum jahr fecha año année 日付 対局日 年 日期 年份"),
    (
        Field::Note,
        "note notes comment comments notiz notizen kommentar nota notas comentario commentaire \
         メモ 備考 备注",
    ),
    (
        Field::Other,
        "round site result score winner blackdisks whitedisks blackdiscs whitediscs runde ergebnis \
         ronda resultado ronde résultat 結果 结果 轮次",
    ),
];

/// Words that may stand beside a side's name, as in `Black player`.
const PLAYER_WORDS: [&str; 8] =
    ["", "player", "name", "playername", "spieler", "jugador", "joueur", "选手"];

impl Field {
    pub fn labelled(label: &str) -> Option<Self> {
        static FIELDS: LazyLock<HashMap<String, Field>> = LazyLock::new(|| {
            let mut fields = HashMap::new();
            for (field, labels) in LABELS {
                let extras = if let Field::Player(_) = field { &PLAYER_WORDS[..] } else { &[""] };
                for (label, extra) in labels.split(' ').flat_map(|it| repeat(it).zip(extras)) {
                    fields.insert(format!("{label}{extra}"), field);
                    fields.insert(format!("{extra}{label}"), field);
                }
            }
            fields
        });
        FIELDS.get(&plain_label(label)).copied()
    }

    pub fn is_set_in(self, record: &Record) -> bool {
        match self {
            Self::Player(color) => color.pick(&record.black, &record.white).is_some(),
            Self::Event => record.event.is_some(),
            Self::Date => record.date.is_some(),
            Self::Note | Self::Other => false,
        }
    }

    pub fn set(self, record: &mut Record, value: &str) {
        match self {
            // A number in a player's place is a count of discs.
            Self::Player(_) if value.trim().parse::<u8>().is_ok() => {}
            Self::Player(color) => *record.name_mut(color) = clean_name(value),
            Self::Event => record.event = clean_name(value),
            Self::Date => record.date = GameDate::parse(value),
            Self::Note | Self::Other => {}
        }
    }
}

/// The label and the value of a line such as `Black disks: 32`. "Game 2:" is no label of a field.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once(':')?;
    let is_words = label.len() <= 40
        && composed(label).chars().all(|c| c.is_alphabetic() || c.is_whitespace());
    is_words.then(|| (label, value.trim()))
}

/// The loser and the cause in a note such as "White resigned" or "Black lost on time".
pub fn loss(text: &str) -> Option<(Color, Loss)> {
    const PHRASES: [(&str, Loss); 5] = [
        ("resigned", Loss::Resignation),
        ("resigns", Loss::Resignation),
        ("resign", Loss::Resignation),
        ("lost on time", Loss::Time),
        ("ran out of time", Loss::Time),
    ];
    moves::words(text).find_map(|word| {
        let loser = Color::BOTH.into_iter().find(|it| word.text.eq_ignore_ascii_case(it.into()))?;
        let says = |phrase: &str| {
            let mut written = moves::words(word.after);
            phrase
                .split(' ')
                .all(|it| written.next().is_some_and(|next| next.text.eq_ignore_ascii_case(it)))
        };
        // Punctuation after the side, as in "Won by Black: resigned", parts it from the phrase.
        let (_, loss) = PHRASES.into_iter().find(|it| says(it.0))?;
        moves::words(word.after).next()?.gap.trim().is_empty().then_some((loser, loss))
    })
}
