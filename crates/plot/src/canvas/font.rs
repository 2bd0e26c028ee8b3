//! The embedded font, DejaVu Sans, which has Greek letters and mathematical signs.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub const FAMILY: &str = "DejaVu Sans";

static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|file| Face::parse(file, 0).expect("the font is valid"))
});

pub fn face(bold: bool) -> &'static Face<'static> {
    &FACES[usize::from(bold)]
}

/// Each glyph of the text, with its advance as a fraction of the font's size.
pub fn glyphs(text: &str, bold: bool) -> impl Iterator<Item = (GlyphId, f64)> {
    let face = face(bold);
    text.chars().map(|character| {
        let glyph = face.glyph_index(character).unwrap_or_default();
        (glyph, f64::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f64::from(face.units_per_em()))
    })
}
