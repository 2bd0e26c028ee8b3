//! Colours, and the map from data to them.

use fauve_value::Value;

use crate::grid::{Grid, mix};

/// Red, green and blue, each from 0 to 1.
pub type Rgb = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: Rgb,
    pub alpha: f64,
}

const NAMES: [(&str, &str, Rgb); 8] = [
    ("r", "red", [1.0, 0.0, 0.0]),
    ("g", "green", [0.0, 1.0, 0.0]),
    ("b", "blue", [0.0, 0.0, 1.0]),
    ("c", "cyan", [0.0, 1.0, 1.0]),
    ("m", "magenta", [1.0, 0.0, 1.0]),
    ("y", "yellow", [1.0, 1.0, 0.0]),
    ("k", "black", [0.0; 3]),
    ("w", "white", [1.0; 3]),
];

/// What the default map passes through. A test holds the library's `parula` to the same.
const DEFAULT_STOPS: [Rgb; 9] = [
    [0.22, 0.13, 0.58],
    [0.25, 0.29, 0.86],
    [0.18, 0.47, 0.93],
    [0.10, 0.62, 0.86],
    [0.11, 0.72, 0.70],
    [0.40, 0.78, 0.47],
    [0.74, 0.77, 0.24],
    [0.98, 0.79, 0.19],
    [0.98, 0.96, 0.16],
];
const DEFAULT_LENGTH: usize = 256;

impl Colour {
    pub const WHITE: Colour = Colour::opaque([1.0; 3]);
    pub const INK: Colour = Colour::opaque([0.15; 3]);

    pub const fn opaque(rgb: Rgb) -> Colour {
        Colour { rgb, alpha: 1.0 }
    }

    pub fn faded(self, alpha: f64) -> Colour {
        Colour { alpha: self.alpha * alpha, ..self }
    }

    /// From three numbers, or four with the opacity.
    pub fn of(value: &Value) -> Option<Colour> {
        match Grid::of(value).values[..] {
            [red, green, blue] => Some(Colour::opaque([red, green, blue])),
            [red, green, blue, alpha] => Some(Colour { rgb: [red, green, blue], alpha }),
            _ => None,
        }
    }

    pub fn bytes(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb;
        [red, green, blue, self.alpha].map(|part| (part * 255.0 + 0.5) as u8)
    }
}

/// Such as `r`, `red`, `#f00` or `#ff0000`.
pub fn named(text: &str) -> Option<Rgb> {
    let Some(digits) = text.strip_prefix('#') else {
        let text = text.to_lowercase();
        let matches = |short: &str, long: &str| text == short || text.len() > 2 && long.starts_with(&text);
        return NAMES.iter().find(|(short, long, _)| matches(short, long)).map(|entry| entry.2);
    };
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 3 | 6))?;
    let bits = digits.len() / 3 * 4;
    let most = (1 << bits) - 1;
    Some([2, 1, 0].map(|place| f64::from(number >> (place * bits) & most) / f64::from(most)))
}

pub fn default_map() -> Grid {
    Grid::from_fn(DEFAULT_LENGTH, 3, |row, channel| {
        let place = (row * (DEFAULT_STOPS.len() - 1)) as f64 / (DEFAULT_LENGTH - 1) as f64;
        let stop = (place as usize).min(DEFAULT_STOPS.len() - 2);
        mix(DEFAULT_STOPS[stop], DEFAULT_STOPS[stop + 1], place - stop as f64)[channel]
    })
}

/// A colour map, and the data that its ends stand for.
pub struct Palette {
    pub map: Grid,
    pub limits: [f64; 2],
}

impl Palette {
    /// By its row, counted from zero. NaN has no colour.
    pub fn entry(&self, row: f64) -> Option<Colour> {
        let index = (row as usize).min(self.map.rows.saturating_sub(1));
        (!row.is_nan()).then(|| Colour::opaque([0, 1, 2].map(|channel| self.map.at(index, channel))))
    }

    pub fn scaled(&self, value: f64) -> Option<Colour> {
        let [low, high] = self.limits;
        self.entry((value - low) / (high - low) * self.map.rows as f64)
    }
}
