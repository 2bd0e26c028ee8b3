//! The extents of an array, a pattern or a repetition space, slowest first.

use std::fmt;
use std::ops::Deref;

/// The extent of time, which is written `*`.
pub const UNBOUNDED: i64 = 1 << 44;
/// With these limits, no arithmetic on subscripts overflows.
pub const LARGEST_NUMBER: i64 = 1 << 28;
const LARGEST_VOLUME: i64 = 1 << 36;
const LARGEST_RANK: usize = 8;
/// A pattern of up to so many elements is gathered and scattered with no loop.
pub const LARGEST_UNROLLED: i64 = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape(pub Vec<i64>);

impl Deref for Shape {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0
    }
}

impl FromIterator<i64> for Shape {
    fn from_iter<I: IntoIterator<Item = i64>>(extents: I) -> Shape {
        Shape(extents.into_iter().collect())
    }
}

impl Shape {
    /// From a word for each extent.
    pub fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Shape, String> {
        let extent = |word: &str| match word.trim().parse() {
            Ok(extent @ 1..=LARGEST_NUMBER) => Ok(extent),
            _ if word.trim() == "*" => Ok(UNBOUNDED),
            _ => Err(format!(
                "`{}` is no extent: give a number from 1 to {LARGEST_NUMBER}, or `*`",
                word.trim()
            )),
        };
        let shape: Shape = words.into_iter().map(extent).collect::<Result<_, _>>()?;
        match shape.iter().filter(|&&extent| extent == UNBOUNDED).count() {
            2.. => Err("only one dimension can be unbounded".into()),
            _ if shape.len() > LARGEST_RANK => Err(format!("a shape has at most {LARGEST_RANK} dimensions")),
            _ if shape.is_too_large() => Err(format!("the shape {shape} has too many elements")),
            _ => Ok(shape),
        }
    }

    /// The number of elements, in one step of time if it has that dimension.
    pub fn volume(&self) -> i64 {
        self.iter().filter(|&&extent| extent != UNBOUNDED).fold(1, |all, &extent| all.saturating_mul(extent))
    }

    pub fn is_too_large(&self) -> bool {
        self.volume() > LARGEST_VOLUME
    }

    pub fn time_axis(&self) -> Option<usize> {
        self.iter().position(|&extent| extent == UNBOUNDED)
    }

    pub fn is_unbounded(&self) -> bool {
        self.time_axis().is_some()
    }

    pub fn then(&self, inner: &Shape) -> Shape {
        self.iter().chain(inner.iter()).copied().collect()
    }

    /// The same, cut to so many steps of time.
    pub fn until(&self, steps: i64) -> Shape {
        self.iter().map(|&extent| if extent == UNBOUNDED { steps } else { extent }).collect()
    }

    /// The axes from the slowest in memory to the fastest: time, and then the others in order.
    pub fn storage_order(&self) -> Vec<usize> {
        let mut axes: Vec<usize> = (0..self.len()).collect();
        axes.sort_by_key(|&axis| self[axis] != UNBOUNDED);
        axes
    }

    /// The subscripts of an element, by its row-major number.
    pub fn point(&self, mut number: i64) -> Vec<i64> {
        let mut point = vec![0; self.len()];
        for (subscript, &extent) in point.iter_mut().zip(self.iter()).rev() {
            (*subscript, number) = (number % extent, number / extent);
        }
        point
    }

    pub fn points(&self) -> impl Iterator<Item = Vec<i64>> {
        (0..self.volume()).map(|number| self.point(number))
    }

    pub fn number_of(&self, point: &[i64]) -> i64 {
        point.iter().zip(self.iter()).fold(0, |outer, (subscript, extent)| outer * extent + subscript)
    }

    pub fn words(&self) -> Vec<String> {
        self.iter().map(|&extent| if extent == UNBOUNDED { "*".into() } else { extent.to_string() }).collect()
    }

    /// As it follows a type: nothing for a scalar.
    pub fn suffix(&self) -> String {
        if self.is_empty() { String::new() } else { self.to_string() }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.words().join(", "))
    }
}
