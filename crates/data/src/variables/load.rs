use std::cell::RefCell;

use fauve_abi::{Context, Failure, Result};
use fauve_matfile::{Contents, table_name};
use fauve_value::{Value, matches_pattern};

use super::pattern::Pattern;
use super::{Words, blank_opaque, read_file};
use crate::text_of;

/// Octave's are among them. The format is told from the contents in any case.
const OPTIONS: [&str; 8] = ["-mat", "-ascii", "-text", "-force", "-v4", "-v6", "-v7", "-mat-binary"];

pub fn load(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let (name, words) = (text_of(&arguments[0], "the file name")?, Words::new(&arguments[1], &OPTIONS)?);
    let texts: Vec<String> = arguments[2..].iter().filter_map(Value::to_text).collect();
    let (pattern, universe, used) = (Pattern::parse(&texts[0]), Pattern::parse(&texts[1]), texts.get(2));
    let is_used =
        |name: &str| used.is_none_or(|used| used.split(' ').any(|used| matches_pattern(used, name)));
    let missing = RefCell::new(words.patterns.clone());
    let wanted = |name: &str| {
        missing.borrow_mut().retain(|pattern| !matches_pattern(pattern, name));
        words.chooses(name) && is_used(name)
    };
    let mut value = match read_file(&name, &wanted)? {
        Contents::Table(table) if used.is_none() => table,
        Contents::Table(table) => {
            Value::record(Some((table_name(&name), table)).filter(|(name, _)| is_used(name)))
        }
        Contents::Variables(mut variables) => {
            for pattern in missing.take() {
                ctx.warn("MATLAB:load:variableNotFound", &format!("Variable '{pattern}' not found."))?;
            }
            for (variable, value) in &mut variables {
                if let Some(class) = blank_opaque(value) {
                    let message = format!("Variable '{variable}' holds a {class}, which is loaded as [].");
                    ctx.warn("fauve:load:class", &message)?;
                }
            }
            Value::record(variables)
        }
    };
    pattern.admit(&mut value, &universe).map_err(|misfit| {
        let message = format!(
            "The program was not compiled for what is in '{name}': {misfit}. Loaded variables get their types \
             from the files at hand when it is compiled. Name the file with constant text, or its folder with -I."
        );
        Failure::new("fauve:load:unexpected", message)
    })?;
    Ok([value])
}
