//! Proposes a fixed-point format for each variable from the values that it takes, and tries the proposal.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fauve_driver::{Result, Variant};
use fauve_ir::{Class, Format, Modes};
use fauve_rewrite::Probe;
use fauve_spec::{Specification, ValueType};

use crate::subject::system;
use crate::{Calls, Difference, Subject};

/// So that the product of any two variables, and the working format, can be formed in 64 bits.
const MOST_FRACTION_BITS: i8 = 29;

pub struct Proposal {
    /// The text of the specification.
    pub specification: String,
    pub variables: Vec<Variable>,
}

pub struct Variable {
    pub function: String,
    pub name: String,
    pub range: (f64, f64),
    pub format: Format,
    /// As a share of the variable's largest magnitude. `None` if fixed point took another path through the code.
    pub error: Option<f64>,
    pub overflows: usize,
}

impl Proposal {
    /// The first line of the specification, by which a later run knows that it may replace the file.
    pub const HEADING: &str =
        "# Proposed by `fauve quantize`. Remove this line to keep it from replacing the file.\n";
}

/// Every value of each variable, by its number.
fn trace(
    subject: &Subject,
    script: &Path,
    specification: Option<&Path>,
) -> Result<BTreeMap<usize, Vec<f64>>> {
    let file = subject.scratch("trace");
    fs::write(&file, []).map_err(system)?;
    let probe = Some(Probe::Values(file.to_string_lossy().into()));
    subject.run(
        script,
        Variant { probe, specification: specification.map(Path::to_path_buf), ..Variant::default() },
    )?;
    let bytes = fs::read(&file).map_err(system)?;
    let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes));
    let mut values = BTreeMap::<usize, Vec<f64>>::new();
    while let (Some(number), Some(count)) = (numbers.next(), numbers.next()) {
        values.entry(number as usize).or_default().extend(numbers.by_ref().take(count as usize));
    }
    Ok(values)
}

fn range(values: &[f64]) -> Option<(f64, f64)> {
    let finite = values.iter().filter(|value| value.is_finite()).map(|&value| (value, value));
    finite.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn format_for(word: u8, least: f64, most: f64) -> Option<Format> {
    let format = Format::holding(true, word.into(), least, most)?;
    Some(Format { fraction: format.fraction.min(MOST_FRACTION_BITS), ..format })
}

pub fn quantize(subject: &Subject, calls: &Calls, word: u8) -> Result<Proposal> {
    let script = subject.replay_script(calls)?;
    let exact = trace(subject, &script, None)?;
    let largest = exact
        .values()
        .filter_map(|values| range(values))
        .fold(1.0, |most, range| range.1.max(-range.0).max(most));
    // One spare bit, for the partial sums inside the library's functions.
    let working = format_for(32, -2.0 * largest, 2.0 * largest).filter(|format| format.fraction >= 0);
    let working = working.ok_or_else(|| {
        system(format!("values reach {largest:e}, which 32 bits cannot hold; scale the model"))
    })?;

    let entry = subject.model.name();
    let inputs = subject.passed_inputs().into_iter().zip(calls.signature(subject)?.0);
    let mut types: BTreeMap<(String, String), ValueType> =
        inputs.map(|(name, ty)| ((entry.into(), name.into()), ty)).collect();
    let mut variables = Vec::new();
    for (observed, number) in
        fauve_rewrite::real_variables(&subject.model.program, &Specification::default()).into_iter().zip(1..)
    {
        let Some(range) = exact.get(&number).and_then(|values| range(values)) else { continue };
        let ty = types.entry((observed.function.clone(), observed.variable.clone())).or_default();
        if let (None | Some(Class::Double | Class::Single), Some(format)) =
            (ty.class, format_for(word, range.0, range.1))
        {
            ty.class = Some(Class::Fixed(format));
            let (function, name) = (observed.function, observed.variable);
            variables.push((number, Variable { function, name, range, format, error: None, overflows: 0 }));
        }
    }
    let (specification, path) = (specification_text(working, &types), subject.scratch("proposal.toml"));
    fs::write(&path, &specification).map_err(system)?;

    let tried = trace(subject, &script, Some(&path))?;
    for (number, variable) in &mut variables {
        let (format, values) = (variable.format, tried.get(number).map_or(&[][..], Vec::as_slice));
        variable.overflows = values.iter().filter(|&&value| format.overflows(value)).count();
        let stored: Vec<f64> = values
            .iter()
            .map(|&value| format.quantize(value, Modes::default()) as f64 * format.step())
            .collect();
        let mut difference = Difference { output: String::new(), error: 0.0, full_scale: 0.0 };
        difference.include_numbers(&exact[number], &stored);
        variable.error = (stored.len() == exact[number].len()).then(|| difference.relative());
    }
    Ok(Proposal { specification, variables: variables.into_iter().map(|(_, variable)| variable).collect() })
}

fn specification_text(working: Format, types: &BTreeMap<(String, String), ValueType>) -> String {
    let mut text = format!("{}version = 1\nreal = \"{working}\"\n", Proposal::HEADING);
    let mut current = "";
    for ((function, variable), ty) in types.iter().filter(|(_, ty)| ty.class.is_some()) {
        if std::mem::replace(&mut current, function) != function {
            _ = writeln!(text, "\n[functions.{function}.types]");
        }
        _ = writeln!(text, "{variable} = \"{ty}\"");
    }
    text
}
