//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use icu_normalizer::ComposingNormalizerBorrowed;

/// Joined files carry a byte order mark in the middle, web pages add spaces of no width, and DOS
/// ends a file with Ctrl-Z.
pub const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

/// The detector is slow, so it sees only this much on each side of the first byte beyond ASCII.
const SAMPLE_BYTES: usize = 32 << 10;

/// Ends every line with `\n`. `language` is the reader's, as a tag such as `ja` or `zh-Hans`, or
/// empty. It decides between legacy encodings when a few short names are all the evidence.
pub fn decode(bytes: &[u8], language: &str) -> String {
    let detected = detect(bytes, language);
    // A file that was saved again as UTF-8 keeps its old declaration.
    let encoding = if detected == UTF_8 { UTF_8 } else { declared(bytes).unwrap_or(detected) };
    // A byte order mark overrides `encoding`.
    let (text, ..) = encoding.decode(bytes);
    let mut lines = text.replace("\r\n", "\n");
    drop(text);
    lines.retain(|c| !INVISIBLE.contains(&c));
    if lines.contains('\r') { lines.replace('\r', "\n") } else { lines }
}

/// Joins each letter with its accent, which some systems save as a character of its own.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

fn detect(bytes: &[u8], language: &str) -> &'static Encoding {
    let first = Encoding::ascii_valid_up_to(bytes);
    let end = bytes.len().min(first + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[first.saturating_sub(SAMPLE_BYTES)..end], end == bytes.len());
    detector.guess(Some(country(language)), Utf8Detection::Allow)
}

/// The detector takes its hint as a country's domain.
fn country(language: &str) -> &'static [u8] {
    match language.split('-').next() {
        Some("ja") => b"jp",
        Some("zh") => b"cn",
        _ => b"us",
    }
}

/// The legacy encoding that an SGF file names in its `CA` property.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|it| it == b"CA[")? + 3..];
    let encoding = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}
