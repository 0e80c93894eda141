//! How a message is said, and the words for the values that go into messages.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::{
    catalogue::{Phrase, Voice},
    language::Language,
    message::{Message, Value},
    variables::{
        DiscScore, Figure, Link, Mover, OpeningName, Said, Shade, Tenths, Text, VariantKey, Who,
    },
};
use crate::{
    coach::Concept,
    notation::GameDate,
    opponent::Level,
    play::Name,
    rules::{Color, Square, SquareSet},
};

type Words = Cow<'static, str>;

/// A message that the reader's language lacks is said in English.
impl Phrase for Message {
    fn say(&self, voice: Voice) -> Words {
        self.parts(|id, variables| {
            let in_english = || voice.with(Language::all()[0].catalogue()).message(id, variables);
            voice.message(id, variables).or_else(in_english).unwrap_or_else(|| {
                tracing::error!("the message {id} cannot be said");
                id.to_owned().into()
            })
        })
    }
}

impl Phrase for Value {
    fn say(&self, voice: Voice) -> Words {
        match self {
            Self::Figure(figure) => figure.say(voice),
            Self::Score(score) => score.say(voice),
            Self::Squares(squares) => squares.say(voice),
        }
    }

    fn argument(&self, voice: Voice) -> FluentValue<'static> {
        match self {
            Self::Figure(figure) => figure.argument(voice),
            Self::Score(_) | Self::Squares(_) => FluentValue::String(self.say(voice)),
        }
    }
}

impl Phrase for Concept {
    fn say(&self, voice: Voice) -> Words {
        Message::named(format!("idea-{self}")).say(voice)
    }
}

impl Phrase for Level {
    fn say(&self, voice: Voice) -> Words {
        Message::named(format!("level-{self}")).say(voice)
    }
}

fn join(phrases: &[impl Phrase], between: &Message, voice: Voice) -> Words {
    if let [only] = phrases {
        return only.say(voice);
    }
    let phrases: Vec<_> = phrases.iter().map(|phrase| phrase.say(voice)).collect();
    phrases.join(&between.say(voice)).into()
}

/// Says whole sentences, one after another.
impl Phrase for Vec<Message> {
    fn say(&self, voice: Voice) -> Words {
        join(self, &Message::BetweenSentences, voice)
    }
}

impl Phrase for Vec<Square> {
    fn say(&self, voice: Voice) -> Words {
        join(self, &Message::BetweenItems, voice)
    }
}

/// Says a list with "and" before its last item.
fn list(items: &[impl Phrase], voice: Voice) -> Words {
    let [first @ .., _, last] = items else { return join(items, &Message::BetweenItems, voice) };
    let first = Said(join(&items[..=first.len()], &Message::BetweenItems, voice).into());
    Message::ListEnd { first, last: Said(last.say(voice).into()) }.say(voice)
}

impl Phrase for SquareSet {
    fn say(&self, voice: Voice) -> Words {
        list(&Vec::from_iter(*self), voice)
    }
}

impl Phrase for Vec<Figure> {
    fn say(&self, voice: Voice) -> Words {
        list(self, voice)
    }
}

impl Phrase for Said {
    fn say(&self, _: Voice) -> Words {
        self.0.clone().into()
    }
}

/// The reader is the key `you`, by which a message chooses its variant.
impl Phrase for Mover {
    fn say(&self, voice: Voice) -> Words {
        match self {
            Self::You => "you".into(),
            Self::Side(color) => color.say(voice),
        }
    }
}

impl Phrase for Square {
    fn say(&self, _: Voice) -> Words {
        self.to_string().into()
    }
}

impl Phrase for Figure {
    fn say(&self, _: Voice) -> Words {
        self.0.to_string().into()
    }

    fn argument(&self, _: Voice) -> FluentValue<'static> {
        self.0.into()
    }
}

impl Phrase for u8 {
    fn say(&self, _: Voice) -> Words {
        self.to_string().into()
    }

    fn argument(&self, _: Voice) -> FluentValue<'static> {
        self.into()
    }
}

impl Phrase for DiscScore {
    fn say(&self, voice: Voice) -> Words {
        voice.unbroken(Message::Score { own: self.0.into(), theirs: self.1.into() }.say(voice))
    }
}

impl Phrase for Tenths {
    fn say(&self, voice: Voice) -> Words {
        let (Self::Plain(number) | Self::Signed(number)) = *self;
        let tenths = (number * 10.0).round();
        let [whole, tenth] = [(tenths.abs() / 10.0).floor(), tenths.abs() % 10.0].map(Figure);
        match self {
            _ if tenths < 0.0 => Message::DecimalMinus { whole, tenth },
            Self::Signed(_) if tenths > 0.0 => Message::DecimalPlus { whole, tenth },
            _ => Message::Decimal { whole, tenth },
        }
        .say(voice)
    }
}

impl Phrase for VariantKey {
    fn say(&self, _: Voice) -> Words {
        self.0.clone().into()
    }
}

impl Phrase for OpeningName {
    fn say(&self, voice: Voice) -> Words {
        let opening = VariantKey(self.0.chars().filter(char::is_ascii_alphanumeric).collect());
        Message::OpeningName { opening, text: Text::of(self.0) }.say(voice)
    }
}

impl Phrase for Shade {
    fn say(&self, _: Voice) -> Words {
        <&str>::from(self.0).into()
    }
}

impl Phrase for Text {
    fn say(&self, voice: Voice) -> Words {
        voice.quoted(&self.0).into()
    }
}

impl Phrase for Name {
    fn say(&self, voice: Voice) -> Words {
        voice.quoted(self.as_str()).into()
    }
}

impl Phrase for Link {
    fn say(&self, voice: Voice) -> Words {
        voice.literal(&self.0).into()
    }
}

impl Phrase for Color {
    fn say(&self, voice: Voice) -> Words {
        self.pick(Message::Black, Message::White).say(voice)
    }
}

impl Phrase for Who {
    fn say(&self, voice: Voice) -> Words {
        match self {
            Self::You => Message::You.say(voice),
            Self::Computer => Message::Computer.say(voice),
            Self::Level(level) => level.say(voice),
            Self::Side(color) => color.say(voice),
            Self::Named(name) => name.say(voice),
            Self::Unnamed => Message::UnnamedPlayer.say(voice),
            Self::Deleted => Message::DeletedPlayers.say(voice),
            Self::Guest => Message::Guest.say(voice),
        }
    }
}

impl Phrase for jiff::civil::Date {
    fn say(&self, voice: Voice) -> Words {
        let figure = |part: i16| Figure(part.into());
        let [day, month, year] = [self.day().into(), self.month().into(), self.year()].map(figure);
        Message::Date { day, month, year }.say(voice)
    }
}

impl Phrase for GameDate {
    fn say(&self, voice: Voice) -> Words {
        match *self {
            Self::Year(year) => Message::DateYear { year: Figure(year.into()) }.say(voice),
            Self::Month(year, month) => {
                Message::DateMonth { month: Figure(month.into()), year: Figure(year.into()) }
                    .say(voice)
            }
            Self::Day(day) => day.say(voice),
        }
    }
}
