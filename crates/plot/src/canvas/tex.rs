//! The little TeX that labels use: symbols, `^`, `_`, groups, bold and italics.

use std::iter::Peekable;
use std::str::Chars;

use super::text::Run;

/// Names, each followed by its character.
const SYMBOLS: &str = include_str!("symbols.txt");
const SCRIPT_SCALE: f64 = 0.72;
/// Deeper groups are shown as text, which bounds the recursion.
const DEEPEST: usize = 32;

/// The pieces of a line, each in one style. They start as `plain` is; only their heights are placed.
pub fn runs(line: &str, plain: &Run) -> Vec<Run> {
    let mut reader = Reader { rest: line.chars().peekable(), runs: Vec::new(), depth: 0 };
    let mut style = plain.clone();
    while reader.rest.peek().is_some() {
        reader.item(&mut style);
    }
    reader.runs
}

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    runs: Vec<Run>,
    depth: usize,
}

impl Reader<'_> {
    fn push(&mut self, text: &str, style: &Run) {
        let look = |run: &Run| (run.size, run.offset, run.bold, run.italic);
        match self.runs.last_mut() {
            Some(last) if look(last) == look(style) => last.text.push_str(text),
            _ => self.runs.push(Run { text: text.into(), ..style.clone() }),
        }
    }

    /// One character, command or group.
    fn item(&mut self, style: &mut Run) {
        let Some(character) = self.rest.next() else { return };
        self.depth += 1;
        match character {
            _ if self.depth > DEEPEST => self.push(&character.to_string(), style),
            '{' => {
                let mut inner = style.clone();
                while self.rest.next_if_eq(&'}').is_none() && self.rest.peek().is_some() {
                    self.item(&mut inner);
                }
            }
            '^' | '_' if self.rest.peek().is_some() => {
                let drop = style.size * if character == '^' { -0.38 } else { 0.2 };
                let offset = [0.0, style.offset[1] + drop];
                self.item(&mut Run { size: style.size * SCRIPT_SCALE, offset, ..style.clone() });
            }
            '\\' => self.command(style),
            _ => self.push(&character.to_string(), style),
        }
        self.depth -= 1;
    }

    fn command(&mut self, style: &mut Run) {
        let word: String = self.rest.clone().take_while(char::is_ascii_alphabetic).collect();
        // MATLAB needs no space after a name, as in `\bfBold` and `\mum`.
        for length in (1..=word.len()).rev() {
            let before = self.rest.clone();
            self.rest.nth(length - 1);
            if self.obey(&word[..length], style) {
                return;
            }
            self.rest = before;
        }
        match self.rest.next_if(|next| !next.is_ascii_alphabetic()) {
            Some(',' | ';' | ':') => self.push(" ", style),
            Some(escaped) => self.push(&escaped.to_string(), style),
            None => self.push("\\", style),
        }
    }

    /// Whether there is a command of this name.
    fn obey(&mut self, name: &str, style: &mut Run) -> bool {
        match name {
            "bf" => style.bold = true,
            "it" | "sl" => style.italic = true,
            "rm" => (style.bold, style.italic) = (false, false),
            "textbf" | "mathbf" => self.item(&mut Run { bold: true, ..style.clone() }),
            "textit" | "mathit" => self.item(&mut Run { italic: true, ..style.clone() }),
            "text" | "textrm" | "mathrm" | "mathcal" | "mbox" | "left" | "right" | "displaystyle" => {}
            "color" | "fontsize" | "fontname" => _ = self.rest.find(|&skipped| skipped == '}'),
            "sin" | "cos" | "tan" | "log" | "ln" | "exp" | "min" | "max" | "lim" => self.push(name, style),
            "quad" => self.push("  ", style),
            "frac" => {
                self.item(style);
                self.push("/", style);
                self.item(style);
            }
            "hat" | "tilde" | "bar" | "dot" | "ddot" => {
                self.item(style);
                self.push(accent(name), style);
            }
            _ => {
                let mut words = SYMBOLS.split_whitespace().skip_while(|&word| word != name);
                let Some(symbol) = words.nth(1) else { return false };
                self.push(symbol, style);
            }
        }
        true
    }
}

fn accent(name: &str) -> &'static str {
    match name {
        "hat" => "\u{302}",
        "tilde" => "\u{303}",
        "bar" => "\u{304}",
        "dot" => "\u{307}",
        _ => "\u{308}",
    }
}
