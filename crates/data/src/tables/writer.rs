//! `writematrix`, `writecell` and `writetable`.

use std::io::{self, Write};

use fauve_abi::{Context, Failure, Result};
use fauve_value::{Array, Numeric, Value};

use super::delimited::named_delimiter;
use super::spreadsheet;
use crate::files::{cannot_write, extension, replace};
use crate::options::Options;
use crate::text::spelled;
use crate::text_of;

/// Takes a file, a cell of names for the header, a cell of the blocks that stand side by side, and options.
pub fn write(_: Context, arguments: Vec<Value>) -> Result<[Value; 0]> {
    let (mut name, mut options) = (text_of(&arguments[0], "the file name")?, Options::new(&arguments[3..])?);
    if extension(&name).is_empty() {
        name += ".txt";
    }
    if options.text("FileType")?.map_or(spreadsheet::is_named(&name), |kind| kind == "spreadsheet") {
        return Err(cannot_write(
            "fauve:table:spreadsheet",
            &name,
            "spreadsheets cannot be written; name a .csv file",
        ));
    }
    let appends = options.text("WriteMode")?.is_some_and(|mode| mode == "append");
    let quoting = options.value("QuoteStrings");
    let speller = Speller {
        delimiter: named_delimiter(&options.text("Delimiter")?.unwrap_or(",".into())),
        quotes: quoting.and_then(|rule| match rule.to_text().as_deref() {
            Some("minimal") => None,
            word => Some(word == Some("all") || rule.to_number() == Some(1.0)),
        }),
    };
    let has_header = options.flag("WriteVariableNames")?.unwrap_or(!appends);
    options.finish()?;
    let Value::Cell(blocks) = &arguments[2] else { unreachable!("the library passes a cell") };
    let blocks = blocks.elements.iter().map(|block| speller.block(block)).collect::<Result<Vec<_>>>()?;
    let names = arguments[1].to_texts().filter(|names| has_header && !names.is_empty());
    let header = names.map(|names| Speller { quotes: None, ..speller.clone() }.header(&names, &blocks));
    let earlier = if appends {
        std::fs::read(&name).or_else(|cause| {
            if cause.kind() == io::ErrorKind::NotFound { Ok(Vec::new()) } else { Err(cause) }
        })
    } else {
        Ok(Vec::new())
    };
    replace("MATLAB:table:write:FileOpenError", &name, |file| -> io::Result<()> {
        file.write_all(&earlier?)?;
        header.iter().try_for_each(|header| writeln!(file, "{header}"))?;
        for row in 0..blocks.first().map_or(0, |block| block.dims[0]) {
            let fields =
                blocks.iter().flat_map(|block| block.elements.iter().skip(row).step_by(block.dims[0].max(1)));
            writeln!(file, "{}", fields.map(String::as_str).collect::<Vec<_>>().join(&speller.delimiter))?;
        }
        Ok(())
    })?;
    Ok([])
}

#[derive(Clone)]
struct Speller {
    delimiter: String,
    /// `None` quotes only what needs it.
    quotes: Option<bool>,
}

impl Speller {
    /// A block of several columns numbers them.
    fn header(&self, names: &[String], blocks: &[Array<String>]) -> String {
        let titles = names.iter().zip(blocks).flat_map(|(name, block)| match block.dims[1] {
            1 => vec![self.text(name)],
            width => (1..=width).map(|column| self.text(&format!("{name}_{column}"))).collect(),
        });
        titles.collect::<Vec<_>>().join(&self.delimiter)
    }

    fn text(&self, text: &str) -> String {
        let is_quoted =
            self.quotes.unwrap_or_else(|| text.contains(&self.delimiter) || text.contains(['"', '\n', '\r']));
        if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
    }

    fn block(&self, value: &Value) -> Result<Array<String>> {
        let elements: Vec<String> = match value {
            Value::Numeric(Numeric { real, imaginary: Some(imaginary), .. }) => {
                let joined =
                    |(real, imaginary): (String, String)| format!("{real}+{imaginary}i").replace("+-", "-");
                spelled(real).into_iter().zip(spelled(imaginary)).map(joined).collect()
            }
            Value::Numeric(numeric) => spelled(&numeric.real),
            Value::Logical(array) => array.elements.iter().map(|&flag| u8::from(flag).to_string()).collect(),
            Value::Char(_) | Value::String(_) => {
                value.to_texts().iter().flatten().map(|text| self.text(text)).collect()
            }
            Value::Cell(cell) => {
                let field = |inner: &Value| Ok(self.block(inner)?.elements.join(&self.delimiter));
                cell.elements.iter().map(field).collect::<Result<_>>()?
            }
            _ => {
                return Err(Failure::new(
                    "fauve:table:class",
                    format!("A text file cannot hold {}.", value.description()),
                ));
            }
        };
        Ok(Array {
            dims: vec![value.dims()[0], elements.len().checked_div(value.dims()[0]).unwrap_or(1)],
            elements,
        })
    }
}
