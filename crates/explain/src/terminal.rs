//! The source with its remarks, as text.

use crate::{Explanation, heading};

impl Explanation {
    pub fn text(&self, colour: bool) -> String {
        let styled =
            |code: &str, text: &str| if colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() };
        // The source must not be able to send commands to the terminal.
        let printable = |text: &str| text.replace('\t', "    ").replace(char::is_control, "\u{fffd}");
        let mut lines: Vec<String> =
            self.drawing.iter().flat_map(|text| text.split('\n')).map(printable).collect();
        for file in self.files() {
            lines.push(styled("1", &printable(&self.sources.path(file).to_string_lossy())));
            for (number, source, remarks) in
                self.lines(file).filter(|line| self.drawing.is_none() || !line.2.is_empty())
            {
                let source = printable(source);
                let indent = &source[..source.len() - source.trim_start().len()];
                lines.push(format!("{} {source}", styled("2", &format!("{number:4} |"))));
                for (topic, text) in remarks {
                    let (word, is_good) = heading(*topic);
                    let code = is_good.map_or("36", |is_good| if is_good { "32" } else { "33" });
                    lines.push(format!(
                        "{} {indent}  {} {}",
                        styled("2", "     :"),
                        styled(code, &format!("{word}:")),
                        printable(text)
                    ));
                }
            }
            lines.push(String::new());
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}
