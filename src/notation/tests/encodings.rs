//! Bytes to text.

use encoding_rs::{EUC_JP, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::support::*;
use crate::notation::{Cause, FileKind, decode};

#[test]
fn the_readers_language_decides_a_legacy_encoding() {
    for (name, encoding, language) in [
        ("佐藤", SHIFT_JIS, "ja"),
        ("たかなし", EUC_JP, "ja-JP"),
        ("王伟", GBK, "zh-Hans"),
        ("Zoë Müller", WINDOWS_1252, "de"),
        ("Muñoz", WINDOWS_1252, ""),
        ("Zoë 佐藤", UTF_8, "ja"),
    ] {
        let text = format!("[Black \"{name}\"]\n1. f5 *");
        assert_eq!(decode(&encoding.encode(&text).0, language), text);
    }
}

#[test]
fn a_long_file_is_detected_wherever_its_first_name_is() {
    let text = "f5d6\n".repeat(20_000) + &"佐藤 f5d6\n".repeat(20_000);
    for encoding in [UTF_8, SHIFT_JIS] {
        assert!(decode(&encoding.encode(&text).0, "ja") == text);
    }
}

#[test]
fn an_sgf_file_is_in_the_encoding_that_it_declares_unless_it_was_saved_again() {
    let text = "(;GM[2]CA[Shift_JIS]PB[十段];B[fe])";
    for bytes in [&SHIFT_JIS.encode(text).0, text.as_bytes()] {
        assert_eq!(read(bytes).unwrap()[0].black.as_deref(), Some("十段"));
    }
    assert_eq!(read(b"(;CA[UTF-8]PB[Zo\xeb];B[fe])").unwrap()[0].black.as_deref(), Some("Zoë"));
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_and_not_misread() {
    let bytes: Vec<_> = "f5d6c3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes), Err(Cause::NotARecord(FileKind::Binary).into()));
}
