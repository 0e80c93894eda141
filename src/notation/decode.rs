//! Bytes to text, whatever saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16, Latin-1 or what an SGF file declares, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding(bytes).decode(bytes);
    let mut lines = text.replace("\r\n", "\n");
    drop(text);
    // Joined files carry a byte order mark in the middle, and DOS ends a file with Ctrl-Z.
    lines.retain(|c| !['\u{feff}', '\u{200b}', '\u{1a}'].contains(&c));
    if lines.contains('\r') { lines.replace('\r', "\n") } else { lines }
}

/// The encoding of bytes that have no byte order mark. Records are mostly ASCII, so in UTF-16 about
/// half of their bytes are zero.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) * 4 > bytes.len() {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        // These bytes are neither UTF-8 nor UTF-16, so a declaration of either is out of date.
        declared(bytes).filter(|it| it.output_encoding() != UTF_8).unwrap_or(WINDOWS_1252)
    }
}

/// The encoding that an SGF file names in its `CA` property.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|it| it == b"CA[")? + 3..];
    Encoding::for_label(value.split(|&byte| byte == b']').next()?)
}
