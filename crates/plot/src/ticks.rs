//! Round numbers along an axis, and their labels.

use crate::limits::{AXIS_NAMES, Range};
use crate::scene::Object;

pub const MOST_INTERVALS: usize = 10;
/// Forgives the rounding of a limit that is meant to be on a tick.
const SLACK: f64 = 1e-9;

#[derive(Clone, Debug, Default)]
pub struct Ticks {
    pub values: Vec<f64>,
    /// In TeX.
    pub labels: Vec<String>,
    /// Those between the decades of a logarithmic axis.
    pub minor: Vec<f64>,
    /// Such as `\times10^{6}`, where every label is to be multiplied by that; or empty.
    pub factor: String,
}

/// A step of 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy)]
pub struct Step {
    digit: f64,
    exponent: i32,
}

impl Step {
    /// The least whose multiples enclose the span in so many intervals.
    pub fn enclosing([low, high]: [f64; 2], most: usize) -> Step {
        let first = ((high - low) / most as f64).log10().floor().clamp(-300.0, 300.0) as i32;
        let steps =
            (first..first + 3).flat_map(|exponent| [1.0, 2.0, 5.0].map(|digit| Step { digit, exponent }));
        let fits = |step: &Step| step.above(high) - step.below(low) <= most as f64;
        steps.into_iter().find(fits).unwrap_or(Step { digit: 1.0, exponent: first + 3 })
    }

    /// Dividing by a whole power of ten gives the double that is nearest to the decimal.
    pub fn times(self, count: f64) -> f64 {
        let (digits, power) = (count * self.digit + 0.0, 10f64.powi(self.exponent.abs()));
        if self.exponent < 0 { digits / power } else { digits * power }
    }

    pub fn below(self, value: f64) -> f64 {
        (value / self.times(1.0) + SLACK).floor()
    }

    pub fn above(self, value: f64) -> f64 {
        (value / self.times(1.0) - SLACK).ceil()
    }

    pub fn multiples(self, [low, high]: [f64; 2]) -> Vec<f64> {
        let first = self.above(low);
        let count = (self.below(high) - first + 1.0).min(1000.0) as usize;
        (0..count).map(|k| self.times(first + k as f64)).collect()
    }
}

/// To five significant digits.
pub fn brief(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e10 || !number.is_finite() {
        return (number + 0.0).to_string();
    }
    let rounded: f64 = format!("{number:.4e}").parse().unwrap_or(number);
    if (1e-4..1e6).contains(&rounded.abs()) { rounded.to_string() } else { format!("{rounded:e}") }
}

impl Ticks {
    pub fn automatic(range: Range, most: usize) -> Ticks {
        let [low, high] = range.ends.map(f64::log10);
        if range.is_log && high - low >= 1.0 - SLACK {
            return Ticks::decades((low - SLACK).ceil() as i32, (high + SLACK).floor() as i32, range, most);
        }
        let step = Step::enclosing(range.ends, most);
        let values = step.multiples(range.ends);
        let magnitude = (range.ends[0].abs().max(range.ends[1].abs()).log10() + SLACK).floor() as i32;
        let exponent = if (-2..5).contains(&magnitude) { 0 } else { magnitude };
        let decimals = (exponent - step.exponent).max(0) as usize;
        let label = |value: &f64| {
            let text = format!("{:.decimals$}", value / 10f64.powi(exponent));
            if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
        };
        let factor = if exponent == 0 { String::new() } else { format!("\\times10^{{{exponent}}}") };
        Ticks { labels: values.iter().map(label).collect(), values, minor: Vec::new(), factor }
    }

    fn decades(first: i32, last: i32, range: Range, most: usize) -> Ticks {
        let span = f64::from(last - first);
        let stride =
            if span <= most as f64 { 1 } else { Step::enclosing([0.0, span], most).times(1.0) as i32 };
        let exponents: Vec<i32> = (first..=last).filter(|exponent| exponent % stride == 0).collect();
        let between = (first - 1..=last)
            .flat_map(|exponent| (2..10).map(move |digit| Step { digit: 1.0, exponent }.times(digit.into())));
        Ticks {
            values: exponents.iter().map(|&exponent| Step { digit: 1.0, exponent }.times(1.0)).collect(),
            labels: exponents.iter().map(|exponent| format!("10^{{{exponent}}}")).collect(),
            minor: between.filter(|&value| stride == 1 && range.contains(value)).collect(),
            factor: String::new(),
        }
    }

    /// With the values and labels that the object has under these names, where it has any.
    pub fn overridden(mut self, object: &Object, values: &str, labels: &str, range: Range) -> Ticks {
        if object.own(values).is_some() {
            let values = object.grid(values).values;
            self = Ticks { labels: values.iter().copied().map(brief).collect(), values, ..Ticks::default() };
        }
        if object.own(labels).is_some() {
            let given = match &object.lines(labels)[..] {
                [single] => single.split('|').map(String::from).collect(),
                several => several.to_vec(),
            };
            self.labels =
                given.into_iter().chain(std::iter::repeat(String::new())).take(self.values.len()).collect();
            self.factor.clear();
        }
        (self.values, self.labels) =
            self.values.into_iter().zip(self.labels).filter(|tick| range.contains(tick.0)).unzip();
        self
    }
}

pub fn of_axis(axes: &Object, axis: usize, range: Range, most: usize) -> Ticks {
    let name = AXIS_NAMES[axis];
    Ticks::automatic(range, most).overridden(axes, &format!("{name}Tick"), &format!("{name}TickLabel"), range)
}
