//! `fauve verify` and `fauve quantize`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use fauve_accuracy::{Calls, Proposal, Reference, Subject};
use fauve_driver::{Error, Options, Result, Signature};

use crate::cli::{Compiler, Target};
use crate::tell;

#[derive(Args)]
pub struct Verify {
    /// A function file
    file: PathBuf,
    /// The function's arguments, each a MATLAB expression
    #[arg(value_name = "ARG", value_parser = |text: &str| Ok::<_, String>(text.trim().to_owned()))]
    arguments: Vec<String>,
    /// Take the inputs of every call that this script makes
    #[arg(long, value_name = "SCRIPT", conflicts_with = "arguments")]
    test: Option<PathBuf>,
    /// Make up inputs of these types, as in 'double(1,64), int32'
    #[arg(long = "args", value_name = "TYPES", conflicts_with_all = ["arguments", "test"])]
    signature: Option<Signature>,
    /// The largest error allowed, as a share of full scale [default: 1e-12; 1e-4 in single; 1e-2 in fixed point]
    #[arg(long)]
    tolerance: Option<f64>,
    /// What the interpreter runs
    #[arg(long, default_value = "original")]
    against: Against,
    /// Octave or MATLAB
    #[arg(long, value_name = "PROGRAM", default_value = "octave")]
    interpreter: PathBuf,
    /// What to run the compiled code on
    #[arg(long, default_value = "c")]
    target: Target,
    #[command(flatten)]
    compiler: Compiler,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Against {
    /// The source as it is written
    Original,
    /// What `fauve build --emit matlab` writes
    Simulation,
}

#[derive(Args)]
pub struct Quantize {
    /// A function file
    file: PathBuf,
    /// A script that calls the function with typical and extreme inputs
    #[arg(long, value_name = "SCRIPT")]
    test: PathBuf,
    /// The bits of each variable
    #[arg(long, value_name = "BITS", default_value = "16", value_parser = clap::value_parser!(u8).range(2..=32))]
    word: u8,
    /// The specification to write, beside a plot of the same name in SVG [default: NAME_fixed.toml]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    compiler: Compiler,
}

fn print(text: &str) {
    _ = io::stdout().write_all(text.as_bytes());
}

/// The types that `--args` gives, or else those of the calls that the script of `--args-from` makes.
pub fn signature(
    given: Option<Signature>,
    script: Option<&Path>,
    file: &Path,
    options: &Options,
) -> Result<Option<Signature>> {
    let Some(script) = script else { return Ok(given) };
    let subject =
        Subject::open(file, &Options { target: fauve_driver::Target::C, no_heap: false, ..options.clone() })?;
    Calls::recorded(&subject, script)?.signature(&subject).map(Some)
}

pub fn verify(request: Verify) -> Result<ExitCode> {
    let subject = Subject::open(&request.file, &request.compiler.options(request.target))?;
    let signature = request.signature.map_or_else(|| subject.model.signature(), |given| Ok(Some(given)))?;
    let takes_nothing = subject.model.function().is_some_and(|function| function.inputs.is_empty());
    let calls = match (&request.test, &signature) {
        (Some(script), _) => Calls::recorded(&subject, script)?,
        _ if takes_nothing || !request.arguments.is_empty() => Calls::written(&subject, &request.arguments)?,
        (None, Some(signature)) => Calls::generated(&subject, signature)?,
        (None, None) => {
            return Err(Error::Usage(
                "give inputs: as arguments, or with `--test`, `--args` or `--spec`".into(),
            ));
        }
    };
    let inputs = calls.signature(&subject).map(|signature| signature.0).unwrap_or_default();
    let tolerance =
        request.tolerance.unwrap_or(fauve_accuracy::default_tolerance(&subject.model.specification, &inputs));
    let reference =
        Reference { interpreter: request.interpreter, is_simulation: request.against == Against::Simulation };
    let mut status = ExitCode::SUCCESS;
    print(&format!("{:<16} {:>13} {:>13} {:>13}\n", "output", "largest error", "full scale", "share"));
    for difference in fauve_accuracy::verify(&subject, &calls, &reference)? {
        let (output, share) = (&difference.output, difference.relative());
        print(&format!(
            "{output:<16} {:>13.2e} {:>13.2e} {share:>13.2e}\n",
            difference.error, difference.full_scale
        ));
        if !(..=tolerance).contains(&share) {
            tell(&format!(
                "error: `{output}` differs by {share:.2e} of full scale, and the tolerance is {tolerance:e}\n"
            ));
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

pub fn quantize(request: Quantize) -> Result<ExitCode> {
    let options = request.compiler.options(Target::C);
    if options.variant.specification.is_some() || options.variant.real.is_some() {
        return Err(Error::Usage(
            "`quantize` starts from the model as it is written, so it takes no `--spec` or `--real`".into(),
        ));
    }
    let subject = Subject::open(&request.file, &options)?;
    let output = request.output.unwrap_or_else(|| format!("{}_fixed.toml", subject.model.name()).into());
    let plot = output.with_extension("svg");
    let is_ours = fs::read_to_string(&output).is_ok_and(|text| text.starts_with(Proposal::HEADING));
    if let Some(taken) = [&output, &plot].into_iter().find(|path| path.exists() && !is_ours) {
        return Err(Error::System(format!(
            "`{}` is in the way. Move it, or name another file with `-o`.",
            taken.display()
        )));
    }
    let proposal =
        fauve_accuracy::quantize(&subject, &Calls::recorded(&subject, &request.test)?, request.word)?;
    for (path, text) in [(&plot, &proposal.to_svg()), (&output, &proposal.specification)] {
        fs::write(path, text)
            .map_err(|cause| Error::System(format!("cannot write `{}`: {cause}", path.display())))?;
    }
    print(&format!(
        "{:<24} {:>11} {:>11}  {:<14} {:>9} {:>9}\n",
        "variable", "least", "most", "format", "error", "overflows"
    ));
    for fauve_accuracy::Variable { function, name, range: (least, most), format, error, overflows } in
        proposal.variables
    {
        let (name, error) =
            (format!("{function}: {name}"), error.map_or("diverges".into(), |error| format!("{error:.1e}")));
        print(&format!(
            "{name:<24} {least:>11.3e} {most:>11.3e}  {:<14} {error:>9} {overflows:>9}\n",
            format.to_string()
        ));
    }
    tell(&format!("wrote {} and {}\n", output.display(), plot.display()));
    Ok(ExitCode::SUCCESS)
}
