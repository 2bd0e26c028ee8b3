//! `load`, `save` and `whos`.

mod load;
mod pattern;
mod save;
mod whos;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use fauve_abi::{Failure, Result};
use fauve_matfile::{Contents, Error, Variables, spellings};
use fauve_value::{Value, matches_pattern};

pub use load::load;
pub use save::save;
pub use whos::whos;

use crate::files::cannot_read;

/// What follows the name of the file.
struct Words {
    /// In lower case.
    options: Vec<String>,
    patterns: Vec<String>,
}

impl Words {
    fn new(cell: &Value, known_options: &[&str]) -> Result<Words> {
        let words = cell.to_texts().ok_or_else(|| {
            Failure::new(
                "MATLAB:string:MustBeStringScalarOrCharacterVector",
                "Options and names of variables must be text.",
            )
        })?;
        let (mut options, patterns): (Vec<_>, _) = words.into_iter().partition(|word| word.starts_with('-'));
        options.iter_mut().for_each(|option| option.make_ascii_lowercase());
        match options.iter().find(|option| !known_options.contains(&option.as_str())) {
            Some(option) => {
                Err(Failure::new("fauve:unsupported", format!("The option {option} is not supported.")))
            }
            None => Ok(Words { options, patterns }),
        }
    }

    fn has(&self, option: &str) -> bool {
        self.options.iter().any(|given| given == option)
    }

    fn chooses(&self, name: &str) -> bool {
        self.patterns.is_empty() || self.patterns.iter().any(|pattern| matches_pattern(pattern, name))
    }
}

fn read_file(name: &str, wanted: &dyn Fn(&str) -> bool) -> Result<Contents> {
    let path = spellings(name).into_iter().find(|path| Path::new(path).is_file()).unwrap_or(name.into());
    let contents = File::open(&path)
        .map_err(Error::from)
        .and_then(|file| fauve_matfile::read(BufReader::new(file), wanted));
    contents.map_err(|problem| {
        let identifier = match problem {
            Error::Io(_) => "MATLAB:load:couldNotReadFile",
            Error::Damaged(_) if path.ends_with(".mat") => "MATLAB:load:unableToReadMatFile",
            Error::Damaged(_) => "MATLAB:load:numColumnsNotSame",
            Error::Unsupported(_) => "fauve:load:format",
        };
        cannot_read(identifier, &path, problem)
    })
}

fn read_variables(name: &str) -> Result<Variables> {
    match read_file(name, &|_| true)? {
        Contents::Variables(variables) => Ok(variables),
        Contents::Table(_) => Err(cannot_read("MATLAB:load:notBinaryFile", name, "it is no MAT file")),
    }
}

/// The assigned variables of a workspace, or the fields of a struct.
fn variables_of(record: Value) -> Result<Variables> {
    match record {
        Value::Struct(mut array) if array.records.elements.len() == 1 => {
            let variables = array.fields.into_iter().zip(array.records.elements.swap_remove(0));
            Ok(variables.filter(|(_, value)| *value != Value::Unassigned).collect())
        }
        _ => Err(Failure::new(
            "MATLAB:save:notAScalarStruct",
            "The argument to -struct must name a scalar struct.",
        )),
    }
}

/// Visits a value, and then the values that it holds.
fn visit(value: &mut Value, action: &mut dyn FnMut(&mut Value)) {
    action(value);
    match value {
        Value::Cell(cell) => cell.elements.iter_mut().for_each(|inner| visit(inner, action)),
        Value::Struct(array) => {
            array.records.elements.iter_mut().flatten().for_each(|inner| visit(inner, action))
        }
        _ => {}
    }
}

/// Replaces each function handle or object with `[]`, and gives the class of one.
fn blank_opaque(value: &mut Value) -> Option<String> {
    let mut found = None;
    visit(value, &mut |inner| {
        if let Value::Opaque(class) = inner {
            found = Some(class.clone());
            *inner = Value::empty();
        }
    });
    found
}
