//! Recognising pictures, documents and other files that are not records, so that a refusal can name them.

use infer::MatcherType;

use crate::notation::error::FileKind;

const SAMPLE_CHARS: usize = 2048;

/// `text` is `bytes`, decoded.
pub fn recognise(bytes: &[u8], text: &str) -> Option<FileKind> {
    let head: String = text.trim_end_matches('\0').chars().take(SAMPLE_CHARS).collect();
    if head.starts_with("%PDF-") || head.starts_with("{\\rtf") {
        return Some(FileKind::Document);
    }
    if head.starts_with('<') && head.contains("<svg") && !head.contains("<html") {
        return Some(FileKind::Picture);
    }
    // A title such as "BMW Open" begins as a picture does, so a signature alone is not enough.
    let is_code = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\u{1b}';
    let codes = head.chars().filter(is_code).count();
    match infer::get(bytes).and_then(kind) {
        Some(kind) if codes > 0 => Some(kind),
        _ => (codes > 3 && codes * 25 > head.chars().count()).then_some(FileKind::Binary),
    }
}

fn kind(found: infer::Type) -> Option<FileKind> {
    Some(match (found.matcher_type(), found.extension()) {
        (MatcherType::Text, _) => return None,
        (MatcherType::Image, _) => FileKind::Picture,
        (MatcherType::Audio | MatcherType::Video, _) => FileKind::Recording,
        (_, "xlsx" | "xls" | "ods") => FileKind::Workbook,
        (MatcherType::Doc | MatcherType::Book, _) | (_, "pdf") => FileKind::Document,
        (_, "zip" | "gz" | "bz2" | "xz" | "zst" | "7z" | "rar" | "tar") => FileKind::Archive,
        _ => FileKind::Binary,
    })
}
