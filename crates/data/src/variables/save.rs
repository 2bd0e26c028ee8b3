use std::io::Write;
use std::path::Path;

use fauve_abi::{Context, Failure, Result};
use fauve_matfile::{Error, Format, TableStyle, Variables, spellings};
use fauve_value::{Array, Value, matches_pattern};

use super::{Words, blank_opaque, read_variables, variables_of, visit};
use crate::files::{cannot_write, replace};
use crate::text_of;

const CANNOT_WRITE: &str = "MATLAB:save:couldNotWriteFile";

/// Version 7 stands in for 7.3 and for Octave's own formats.
#[rustfmt::skip]
const OPTIONS: [&str; 19] = [
    "-append", "-ascii", "-double", "-tabs", "-mat", "-nocompression", "-v4", "-v6", "-v7", "-v7.3",
    "-4", "-6", "-7", "-mat4-binary", "-mat-binary", "-mat7-binary", "-binary", "-text", "-zip",
];

pub fn save(ctx: Context, mut arguments: Vec<Value>) -> Result<[Value; 0]> {
    let (mut name, words) = (text_of(&arguments[0], "the file name")?, Words::new(&arguments[1], &OPTIONS)?);
    let mut variables = chosen(variables_of(arguments.swap_remove(2))?, &words)?;
    make_storable(ctx, &mut variables)?;
    let format = format_of(&words);
    let is_table = matches!(format, Format::Table(_));
    if !is_table {
        name = spellings(&name).swap_remove(0);
    }
    let appends = words.has("-append") && Path::new(&name).is_file();
    if appends && !is_table {
        variables = merged(read_variables(&name)?, variables, &name)?;
    }
    replace(CANNOT_WRITE, &name, |file| -> std::result::Result<(), Error> {
        if appends && is_table {
            file.write_all(&std::fs::read(&name)?)?;
        }
        fauve_matfile::write(file, &variables, format)
    })?;
    Ok([])
}

fn format_of(words: &Words) -> Format {
    let has_any = |options: &[&str]| options.iter().any(|option| words.has(option));
    if words.has("-ascii") {
        Format::Table(TableStyle { is_precise: words.has("-double"), has_tabs: words.has("-tabs") })
    } else if has_any(&["-v4", "-4", "-mat4-binary"]) {
        Format::Level4
    } else {
        Format::Level5 { compressed: !has_any(&["-v6", "-6", "-mat-binary", "-nocompression"]) }
    }
}

/// In the order of the patterns.
fn chosen(mut variables: Variables, words: &Words) -> Result<Variables> {
    let is_missing = |pattern: &&String| !variables.iter().any(|(name, _)| matches_pattern(pattern, name));
    if let Some(pattern) = words.patterns.iter().find(is_missing) {
        return Err(Failure::new("MATLAB:save:variableNotFound", format!("Variable '{pattern}' not found.")));
    }
    variables.retain(|(name, _)| words.chooses(name));
    variables
        .sort_by_key(|(name, _)| words.patterns.iter().position(|pattern| matches_pattern(pattern, name)));
    Ok(variables)
}

/// A long run must not fail at its end because its workspace has a function handle.
fn make_storable(ctx: Context, variables: &mut Variables) -> Result<()> {
    for (name, value) in variables {
        if let Some(class) = blank_opaque(value) {
            ctx.warn(
                "fauve:save:class",
                &format!("Variable '{name}' holds a {class}, which is saved as []."),
            )?;
        }
        let mut has_strings = false;
        visit(value, &mut |inner| {
            let Value::String(Array { dims, elements }) = inner else { return };
            has_strings = true;
            *inner = match &elements[..] {
                [only] => Value::text(only),
                all => Value::Cell(Array {
                    dims: dims.clone(),
                    elements: all.iter().map(|text| Value::text(text)).collect(),
                }),
            };
        });
        if has_strings {
            ctx.warn(
                "fauve:save:class",
                &format!("Variable '{name}' holds strings, which are saved as characters."),
            )?;
        }
    }
    Ok(())
}

fn merged(mut old: Variables, new: Variables, file: &str) -> Result<Variables> {
    old.retain(|(name, _)| new.iter().all(|(replacement, _)| replacement != name));
    for (name, value) in &mut old {
        if let Some(class) = blank_opaque(value) {
            return Err(cannot_write(
                "fauve:save:append",
                file,
                format!("appending would lose the {class} in '{name}'"),
            ));
        }
    }
    old.extend(new);
    Ok(old)
}
