//! From the bytes of a file, however it was saved, to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// DOS editors ended a file with this character.
const CONTROL_Z: char = '\x1a';

/// Decodes UTF-8, UTF-16 or a legacy encoding, and turns every line end into LF.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    let text = text.trim_end_matches([CONTROL_Z, '\0']);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        // UTF-16 without a mark: a program opens with ASCII characters.
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => guess_legacy_encoding(bytes),
    }
}

fn guess_legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of plain ASCII tell it nothing.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(b"", true);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_line_end_becomes_lf() {
        assert_eq!(decode(b"a\r\nb\rc\nd\r\n\x1a"), "a\nb\nc\nd\n");
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        assert_eq!(decode("x='é'".as_bytes()), "x='é'");
        assert_eq!(decode(b"\xef\xbb\xbfx=1"), "x=1");
        assert_eq!(decode(b"\xff\xfex\0=\0\xe9\0"), "x=é");
        assert_eq!(decode(b"\xfe\xff\0x\0=\0\xe9"), "x=é");
        assert_eq!(decode(b"x\0=\0\xe9\0"), "x=é");
        assert_eq!(decode(b"\0x\0=\0\xe9"), "x=é");
    }

    #[test]
    fn legacy_encodings_are_guessed() {
        assert_eq!(decode(b"x = 1;\n% la temp\xe9rature \xe9lev\xe9e"), "x = 1;\n% la température élevée");
        let (gbk, _, _) = encoding_rs::GBK.encode("% 计算矩阵的特征值和特征向量\n");
        assert_eq!(decode(&gbk), "% 计算矩阵的特征值和特征向量\n");
    }
}
