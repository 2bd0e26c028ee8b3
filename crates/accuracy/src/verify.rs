//! Compares compiled code with what Octave or MATLAB gives.

use std::path::PathBuf;
use std::process::Command;

use fauve_driver::{Emit, Error, Result};
use fauve_ir::Class;
use fauve_spec::Specification;
use fauve_value::Value;

use crate::subject::{quoted, run_quietly};
use crate::{Calls, Subject};

pub struct Reference {
    /// Octave, or MATLAB if its file name starts with `matlab`.
    pub interpreter: PathBuf,
    /// Whether it runs what `--emit matlab` writes, rather than the original.
    pub is_simulation: bool,
}

/// Of one output, over all calls.
pub struct Difference {
    pub output: String,
    /// The largest. It is infinite if sizes, texts, or places of NaN or infinity differ.
    pub error: f64,
    /// The largest finite magnitude in the reference.
    pub full_scale: f64,
}

impl Difference {
    pub fn relative(&self) -> f64 {
        if self.full_scale > 0.0 { self.error / self.full_scale } else { self.error }
    }

    fn include(&mut self, reference: &Value, actual: &Value) {
        let pairs: Vec<(&Value, &Value)> = match (reference, actual) {
            _ if reference.dims() != actual.dims() => return self.error = f64::INFINITY,
            (Value::Cell(a), Value::Cell(b)) => a.elements.iter().zip(&b.elements).collect(),
            (Value::Struct(a), Value::Struct(b)) if a.fields == b.fields => {
                a.records.elements.iter().flatten().zip(b.records.elements.iter().flatten()).collect()
            }
            _ => match parts(reference).zip(parts(actual)) {
                Some((reference, actual)) => return self.include_numbers(&reference, &actual),
                None if reference == actual => return,
                None => return self.error = f64::INFINITY,
            },
        };
        pairs.into_iter().for_each(|(reference, actual)| self.include(reference, actual));
    }

    pub(crate) fn include_numbers(&mut self, reference: &[f64], actual: &[f64]) {
        for (&a, &b) in reference.iter().zip(actual).filter(|(a, b)| !(a.is_nan() && b.is_nan())) {
            let error = if a == b { 0.0 } else { (a - b).abs() };
            self.error = self.error.max(if error.is_nan() { f64::INFINITY } else { error });
            self.full_scale = self.full_scale.max(if a.is_finite() { a.abs() } else { 0.0 });
        }
    }
}

/// The real parts, then the imaginary ones.
fn parts(value: &Value) -> Option<Vec<f64>> {
    let (mut real, imaginary) = match value {
        Value::Numeric(numeric) => {
            (numeric.real.to_doubles(), numeric.imaginary.as_ref().map(|part| part.to_doubles()))
        }
        Value::Logical(array) => (array.elements.iter().map(|&truth| truth.into()).collect(), None),
        _ => return None,
    };
    real.extend(imaginary.unwrap_or(vec![0.0; real.len()]));
    Some(real)
}

/// As a share of full scale, by the coarsest class that the implementation is given.
pub fn default_tolerance(specification: &Specification, inputs: &[fauve_spec::ValueType]) -> f64 {
    let declared =
        specification.functions.iter().flat_map(|function| function.types.values()).map(|ty| &ty.value);
    let tolerance = |class| match class {
        Class::Fixed(_) => 1e-2,
        Class::Single => 1e-4,
        _ => 0.0,
    };
    declared
        .chain(inputs)
        .filter_map(|ty| ty.class)
        .chain(specification.real)
        .map(tolerance)
        .fold(1e-12, f64::max)
}

pub fn verify(subject: &Subject, calls: &Calls, reference: &Reference) -> Result<Vec<Difference>> {
    if subject.outputs().is_empty() {
        return Err(Error::Usage(format!("`{}` has no output to compare", subject.model.name())));
    }
    let script = subject.replay_script(calls)?;
    subject.run(&script, subject.options.variant.clone())?;
    let actual = subject.take_results()?;

    let mut folder = subject.folder();
    if reference.is_simulation {
        folder = subject.scratch("simulation");
        fauve_driver::build(&subject.file, None, Emit::Matlab, &subject.options)?.write_to(&folder)?;
    }
    // The current folder comes first on the path, so it must be the one with the wanted version of the function.
    let absolute = |path: &PathBuf| quoted(&std::path::absolute(path).unwrap_or_else(|_| path.clone()));
    let path = subject.options.path.iter().cloned().chain([subject.scratch("")]);
    let code: String = path.map(|folder| format!("addpath({}); ", absolute(&folder))).collect();
    let is_matlab =
        reference.interpreter.file_name().is_some_and(|name| name.to_string_lossy().starts_with("matlab"));
    let mut command = Command::new(&reference.interpreter);
    command.args(if is_matlab { &["-batch"][..] } else { &["--no-gui", "--norc", "--quiet", "--eval"] });
    command.arg(format!("{code}cd({}); fauve_replay", absolute(&folder)));
    run_quietly(command, &format!("`{}`", reference.interpreter.display()))?;

    let compare = |((output, reference), actual): ((&str, Value), Value)| {
        let mut difference = Difference { output: output.into(), error: 0.0, full_scale: 0.0 };
        difference.include(&reference, &actual);
        difference
    };
    Ok(subject.outputs().into_iter().zip(subject.take_results()?).zip(actual).map(compare).collect())
}
