//! A proposal as a picture: for each variable, the bits that its format has and those that its error spoils.

use std::fmt::Write;

use crate::{Proposal, Variable};

const BIT: f64 = 14.0;
const ROW: f64 = 24.0;
const MARGIN: f64 = 200.0;

/// The powers of two at which a variable's word starts and ends.
fn word_ends(variable: &Variable) -> (f64, f64) {
    let low = -f64::from(variable.format.fraction);
    (low + f64::from(variable.format.word), low)
}

impl Proposal {
    pub fn to_svg(&self) -> String {
        let (top, bottom) = self
            .variables
            .iter()
            .map(word_ends)
            .fold((1.0, 0.0), |all, (high, low)| (high.max(all.0), low.min(all.1)));
        let x = |power: f64| MARGIN + (top - power.clamp(bottom, top)) * BIT;
        let (width, height) = (x(bottom) + MARGIN + 40.0, ROW * (self.variables.len() as f64 + 3.0));
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" font-family=\"sans-serif\" \
             font-size=\"12\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
             <text x=\"8\" y=\"16\">The bits of each word, by power of two. Orange bits lie below the largest error.</text>\n"
        );
        for (row, variable) in self.variables.iter().enumerate() {
            let (y, (high, low)) = (ROW * (row as f64 + 1.5), word_ends(variable));
            let Variable { function, name, range, format, error, overflows } = variable;
            let spoiled = error.map_or(low, |error| (error * range.1.max(-range.0)).log2().clamp(low, high));
            for (from, colour) in [(high, "#4477aa"), (spoiled, "#ee9944")] {
                let (left, length) = (x(from), x(low) - x(from));
                _ = writeln!(
                    svg,
                    "<rect x=\"{left:.1}\" y=\"{y}\" width=\"{length:.1}\" height=\"16\" fill=\"{colour}\"/>"
                );
            }
            let (line, right, format) = (y + 12.0, x(bottom) + 8.0, format.to_string().replace('<', "&lt;"));
            _ = writeln!(svg, "<text x=\"8\" y=\"{line}\">{function}: {name}</text>");
            _ = writeln!(svg, "<text x=\"{right}\" y=\"{line}\">{format}, {overflows} overflows</text>");
        }
        for power in (bottom as i32..=top as i32).filter(|power| power % 4 == 0) {
            let (at, end, opacity) = (x(power.into()), height - ROW, if power == 0 { 1.0 } else { 0.2 });
            _ = writeln!(svg, "<path d=\"M{at} {ROW}V{end}\" stroke=\"black\" opacity=\"{opacity}\"/>");
            _ = writeln!(svg, "<text x=\"{at}\" y=\"{}\" text-anchor=\"middle\">{power}</text>", end + 14.0);
        }
        svg + "</svg>\n"
    }
}
