//! The function that is examined, and the scratch folder in which it is run.

use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fauve_driver::{Error, Model, Options, Result, RunOptions, Variant};
use fauve_matfile::{Contents, Format};
use fauve_value::{Array, Value};
use tempfile::TempDir;

use crate::Calls;

pub struct Subject {
    pub model: Model,
    pub(crate) file: PathBuf,
    pub(crate) options: Options,
    scratch: TempDir,
}

pub(crate) fn system(error: impl std::fmt::Display) -> Error {
    Error::System(error.to_string())
}

/// As MATLAB writes it.
pub(crate) fn quoted(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', "''"))
}

pub(crate) fn load(path: &Path) -> Result<Vec<(String, Value)>> {
    match fauve_matfile::read(BufReader::new(fs::File::open(path).map_err(system)?), &|_| true) {
        Ok(Contents::Variables(variables)) => Ok(variables),
        _ => Err(system(format!("cannot read the results in `{}`", path.display()))),
    }
}

/// Runs a program whose output matters only if it fails.
pub(crate) fn run_quietly(mut command: Command, what: &str) -> Result<()> {
    let output = command.stdin(Stdio::null()).output();
    let output = output
        .map_err(|cause| system(format!("cannot start `{}`: {cause}", command.get_program().display())))?;
    match output.status.success() {
        true => Ok(()),
        false => {
            Err(system(format!("{what} failed:\n{}", String::from_utf8_lossy(&output.stderr).trim_end())))
        }
    }
}

impl Subject {
    pub fn open(file: &Path, options: &Options) -> Result<Subject> {
        let model = Model::open(file, options)?;
        if model.function().is_none() {
            return Err(Error::Usage(format!("`{}` must be a function file", file.display())));
        }
        let scratch = tempfile::tempdir().map_err(system)?;
        Ok(Subject { model, file: file.into(), options: options.clone(), scratch })
    }

    pub(crate) fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")).into()
    }

    pub(crate) fn inputs(&self) -> Vec<&str> {
        self.model.function().iter().flat_map(|function| &function.inputs).map(|input| &*input.name).collect()
    }

    pub(crate) fn outputs(&self) -> Vec<&str> {
        let names = self.model.function().into_iter().flat_map(|function| &function.outputs);
        names.map(|output| &*output.name).filter(|&name| name != "varargout").collect()
    }

    /// Compiles and runs a script that calls this variant of the function.
    pub(crate) fn run(&self, script: &Path, variant: Variant) -> Result<()> {
        let variant = Variant { model: Some(self.file.clone()), ..variant };
        let path = [vec![self.folder()], self.options.path.clone()].concat();
        let program = fauve_driver::compile(script, &[], &Options { variant, path, ..self.options.clone() })?;
        run_quietly(program.command(&RunOptions::default()), "the compiled code")
    }

    /// Writes a script that makes the calls and saves their results. Octave and MATLAB can run it too.
    pub(crate) fn replay_script(&self, calls: &Calls) -> Result<PathBuf> {
        let (inputs, script) = (self.scratch("inputs.mat"), self.scratch("fauve_replay.m"));
        let (mut variables, mut arguments) = (Vec::new(), Vec::new());
        let constants =
            self.model.specification.function(self.model.name()).map(|function| &function.constants);
        for (name, number) in self.inputs().into_iter().zip(1..) {
            let values: Option<Vec<Value>> = calls.0.iter().map(|call| call.get(name).cloned()).collect();
            match (constants.and_then(|constants| constants.get(name)), values) {
                (Some(constant), _) => arguments.push(constant.value.clone()),
                (None, Some(values)) => {
                    arguments
                        .push(spelled_out(format!("given.input{number}{{call}}"), values.iter().collect()));
                    variables.push((format!("input{number}"), Value::Cell(Array::row(values))));
                }
                (None, None) => break,
            }
        }
        variables.push(("count".into(), Value::number(calls.0.len() as f64)));
        let mut file = fs::File::create(&inputs).map_err(system)?;
        fauve_matfile::write(&mut file, &variables, Format::Level5 { compressed: false }).map_err(system)?;
        let names: Vec<String> = (1..=self.outputs().len()).map(|number| format!("output{number}")).collect();
        let each = |line: &str| names.iter().map(|name| line.replace("NAME", name)).collect::<String>();
        let targets = if names.is_empty() { String::new() } else { format!("[{}] = ", names.join(", ")) };
        let text = format!(
            "given = load({});\nresults.count = given.count;\n{}for call = 1:given.count\n{targets}{}({});\n{}end\n\
             save({}, '-v6', '-struct', 'results');\n",
            quoted(&inputs),
            each("results.NAME = {};\n"),
            self.model.name(),
            arguments.join(", "),
            each(
                "if isobject(NAME), NAME = double(NAME); end\nif isstruct(NAME) && isscalar(NAME)\n\
                 for field = fieldnames(NAME)'\nif isobject(NAME.(field{1}))\n\
                 NAME.(field{1}) = double(NAME.(field{1}));\nend\nend\nend\nresults.NAME{call} = NAME;\n"
            ),
            quoted(&self.scratch("results.mat")),
        );
        fs::write(&script, text).map_err(system)?;
        Ok(script)
    }

    /// Of the last replay: for each output, its value in each call.
    pub(crate) fn take_results(&self) -> Result<Vec<Value>> {
        let path = self.scratch("results.mat");
        let variables = load(&path)?;
        fs::remove_file(&path).map_err(system)?;
        let find = |number| variables.iter().find(|(name, _)| *name == format!("output{number}"));
        Ok((1..).map_while(find).map(|(_, value)| value.clone()).collect())
    }
}

/// An expression for the input at `place`. A struct that has the same fields in every call is put together from
/// them, so that the compiler knows them as it does in a build, and converts each.
fn spelled_out(place: String, values: Vec<&Value>) -> String {
    fn parts(value: &Value) -> Option<(&Vec<String>, &Vec<Value>)> {
        let Value::Struct(fauve_value::Struct { fields, records }) = value else { return None };
        (records.elements.len() == 1).then(|| (fields, &records.elements[0]))
    }
    let structs: Vec<_> = values.into_iter().map(parts).collect::<Option<_>>().unwrap_or_default();
    let Some(&(names, _)) = structs.first().filter(|first| structs.iter().all(|other| other.0 == first.0))
    else {
        return place;
    };
    let field = |(position, name): (usize, &String)| {
        let values = structs.iter().map(|(_, record)| &record[position]).collect();
        format!("'{name}', {{{}}}", spelled_out(format!("{place}.{name}"), values))
    };
    format!("struct({})", names.iter().enumerate().map(field).collect::<Vec<_>>().join(", "))
}
