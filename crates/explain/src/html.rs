//! One page that needs no other file, with the source beside the generated code.

use fauve_source::{FileId, Topic};

use crate::{Explanation, Listing, heading};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Lines of either side that have the same `origin` belong together.
fn row(number: usize, code: &str, origin: Option<&str>, below: &str) -> String {
    let origin = origin.map_or(String::new(), |origin| format!(" data-origin=\"{}\"", escaped(origin)));
    format!(
        "<div class=\"line\"{origin}><span class=\"number\">{number}</span><div><code>{}</code>{below}</div></div>\n",
        escaped(code)
    )
}

fn remark((topic, text): &(Topic, String)) -> String {
    let (word, is_good) = heading(*topic);
    let class = is_good.map_or("plain", |is_good| if is_good { "good" } else { "bad" });
    let part = |(k, part): (usize, &str)| if k % 2 == 1 { format!("<var>{part}</var>") } else { part.into() };
    let text: String = escaped(text).split('`').enumerate().map(part).collect();
    format!("<p><b class=\"{class}\">{word}</b> {text}</p>")
}

fn listing(listing: &Listing) -> String {
    let lines = listing.text.lines().zip(listing.origins()).enumerate();
    let rows: String = lines.map(|(k, (code, origin))| row(k + 1, code, origin.as_deref(), "")).collect();
    format!("<h2>{}</h2>\n{rows}", escaped(&listing.name))
}

impl Explanation {
    pub fn html(&self) -> String {
        let drawing = self.drawing.iter().map(|text| format!("<pre>{}</pre>\n", escaped(text)));
        format!(
            include_str!("page.html"),
            title = escaped(&self.title),
            style = include_str!("page.css"),
            source =
                drawing.chain(self.files().into_iter().map(|file| self.source(file))).collect::<String>(),
            generated = self.listings.iter().map(listing).collect::<String>(),
            script = include_str!("page.js"),
        )
    }

    fn source(&self, file: FileId) -> String {
        let path = self.sources.path(file).to_string_lossy();
        let line = |(number, code, remarks): (u32, &str, &[(Topic, String)])| {
            let (indent, remarks) =
                (code.len() - code.trim_start().len(), remarks.iter().map(remark).collect::<String>());
            let below =
                format!("<div class=\"remarks\" style=\"--indent:{}\">{remarks}</div>", indent.min(16));
            row(
                number as usize,
                code,
                Some(&format!("{path}:{number}")),
                if remarks.is_empty() { "" } else { &below },
            )
        };
        format!("<h2>{}</h2>\n{}", escaped(&path), self.lines(file).map(line).collect::<String>())
    }
}
