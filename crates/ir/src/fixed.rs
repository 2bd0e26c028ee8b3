//! Fixed-point formats, and the rounding and overflow that `fv_fixed.h` repeats at run time.

use std::fmt;
use std::str::FromStr;

use crate::Scalar;

/// A number is stored as an integer of `word` bits, which stands for that integer times `2^-fraction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Format {
    pub signed: bool,
    pub word: u8,
    pub fraction: i8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    /// Halves go up.
    #[default]
    Nearest,
    Floor,
    Zero,
    /// Halves go to the even neighbour.
    Convergent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub rounding: Rounding,
    /// Otherwise a result that does not fit saturates.
    pub wraps: bool,
}

impl Format {
    /// Every exact result has at most this many bits beside its sign, which leaves room to round it in 64.
    pub const MOST_BITS: i32 = 62;

    pub fn new(signed: bool, word: i32, fraction: i32) -> Option<Format> {
        let fits =
            (1..=Self::MOST_BITS).contains(&(word - i32::from(signed))) && fraction.abs() <= Self::MOST_BITS;
        fits.then_some(Format { signed, word: word as u8, fraction: fraction as i8 })
    }

    /// The format with the most fraction bits that holds every number from `least` to `most`.
    pub fn holding(signed: bool, word: i32, least: f64, most: f64) -> Option<Format> {
        if least == 0.0 && most == 0.0 {
            return Format::new(signed, word, word - i32::from(signed));
        }
        let formats = (-Self::MOST_BITS..=Self::MOST_BITS).rev();
        let mut formats = formats.filter_map(|fraction| Format::new(signed, word, fraction));
        formats.find(|format| !format.overflows(least) && !format.overflows(most))
    }

    pub fn overflows(self, number: f64) -> bool {
        let ((least, most), stored) = (self.limits(), (number / self.step() + 0.5).floor());
        !(least as f64..=most as f64).contains(&stored)
    }

    pub fn magnitude_bits(self) -> i32 {
        i32::from(self.word) - i32::from(self.signed)
    }

    /// The distance between neighbours.
    pub fn step(self) -> f64 {
        2f64.powi(-i32::from(self.fraction))
    }

    /// Of the stored integer.
    pub fn limits(self) -> (i128, i128) {
        let end = 1 << self.magnitude_bits();
        (if self.signed { -end } else { 0 }, end - 1)
    }

    pub fn storage(self) -> Scalar {
        match (self.word, self.signed) {
            (..=8, true) => Scalar::I8,
            (..=8, false) => Scalar::U8,
            (..=16, true) => Scalar::I16,
            (..=16, false) => Scalar::U16,
            (..=32, true) => Scalar::I32,
            (..=32, false) => Scalar::U32,
            _ => Scalar::I64,
        }
    }

    /// The stored integer for `exact / 2^shift`.
    pub fn fit(self, exact: i128, shift: i32, modes: Modes) -> i128 {
        let value = if shift <= 0 {
            exact << (-shift).min(63)
        } else {
            let shift = shift.min(126);
            let half = 1 << (shift - 1);
            let bias = match modes.rounding {
                Rounding::Nearest => half,
                Rounding::Zero if exact < 0 => half - 1 + half,
                Rounding::Floor | Rounding::Zero => 0,
                Rounding::Convergent => half - 1 + (exact >> shift & 1),
            };
            (exact + bias) >> shift
        };
        let (least, most) = self.limits();
        if modes.wraps {
            (value - least).rem_euclid(1 << self.word) + least
        } else {
            value.clamp(least, most)
        }
    }

    /// The stored integer for a real number. NaN gives zero, and an infinity saturates in every mode.
    pub fn quantize(self, number: f64, modes: Modes) -> i128 {
        let (scaled, (least, most)) = (number / self.step(), self.limits());
        if scaled.abs() >= 2f64.powi(Self::MOST_BITS + 1) {
            return if scaled < 0.0 { least } else { most };
        }
        let (whole, twice_rest) = (scaled.trunc(), scaled.fract() * 2.0);
        let quarters = twice_rest.floor() as i128 * 2 + i128::from(twice_rest.fract().abs() > 0.0);
        self.fit(whole as i128 * 4 + quarters, 2, modes)
    }

    /// The stored integer for a quotient of two numbers of this format.
    pub fn quotient(self, dividend: i128, divisor: i128, modes: Modes) -> i128 {
        if divisor == 0 {
            return self.fit(dividend, -Self::MOST_BITS, Modes::default());
        }
        let (twice, divisor) = ((dividend * divisor.signum()) << (self.fraction + 1), divisor.abs());
        self.fit(twice.div_euclid(divisor) * 2 + i128::from(twice % divisor != 0), 2, modes)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}fixed<{},{}>", if self.signed { "" } else { "u" }, self.word, self.fraction)
    }
}

impl FromStr for Format {
    type Err = ();

    fn from_str(text: &str) -> Result<Format, ()> {
        let parse = || {
            let (name, bits) = text.strip_suffix('>')?.split_once('<')?;
            let (word, fraction) = bits.split_once(',')?;
            let [word, fraction] = [word, fraction].map(|bits| bits.trim().parse::<i8>().ok());
            let signed = ["ufixed", "fixed"].iter().position(|known| *known == name.trim())? == 1;
            Format::new(signed, word?.into(), fraction?.into())
        };
        parse().ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_rounds_as_it_says() {
        let format: Format = "fixed<8,0>".parse().unwrap();
        for (rounding, expected) in [
            (Rounding::Nearest, [-2, -1, 0, 2, 3]),
            (Rounding::Floor, [-3, -2, -1, 1, 2]),
            (Rounding::Zero, [-2, -1, 0, 1, 2]),
            (Rounding::Convergent, [-2, -2, 0, 2, 2]),
        ] {
            let modes = Modes { rounding, wraps: false };
            assert_eq!([-2.5, -1.5, -1e-30, 1.5, 2.5].map(|x| format.quantize(x, modes)), expected);
        }
        assert_eq!(format.quantize(130.0, Modes::default()), 127);
        assert_eq!(format.quantize(130.0, Modes { wraps: true, ..Modes::default() }), -126);
    }

    #[test]
    fn the_best_format_allows_for_rounding() {
        let fractions = [(-1.0, 0.5), (0.0, 1.0), (0.0, 0.999_999), (0.0, 3.2)]
            .map(|(least, most)| Format::holding(true, 16, least, most).unwrap().fraction);
        assert_eq!(fractions, [15, 14, 14, 13]);
    }
}
