//! A note as the text of a PGN comment, and back.
//!
//! PGN has no escapes, and other programs end a comment at its first `}`. So a character that
//! would be mistaken for something else is written as in JSON, `\u007d`, which they show as it is.

use super::decode::INVISIBLE;

pub fn escape(note: &str) -> String {
    let mut text = String::with_capacity(note.len());
    for (offset, symbol) in note.char_indices() {
        let after = &note[offset + symbol.len_utf8()..];
        let is_unsafe = match symbol {
            '{' | '}' => true,
            '\n' | '\t' => false,
            '\\' => after.starts_with('u'),
            // These begin a tag and a skipped line.
            '[' | '%' => text.ends_with('\n'),
            // This ends a key of JSON.
            '"' => after.trim_start().starts_with(':'),
            _ => symbol.is_control() || INVISIBLE.contains(&symbol),
        };
        if is_unsafe {
            text += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            text.push(symbol);
        }
    }
    text
}

/// A backslash that begins no escape is kept.
pub fn unescape(comment: &str) -> String {
    let mut parts = comment.split("\\u");
    let mut note = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digits = part.get(..4).filter(|it| it.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?)) {
            Some(symbol) => note.extend([symbol].into_iter().chain(part[4..].chars())),
            None => note.extend(["\\u", part]),
        }
    }
    note
}
