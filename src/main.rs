//! The `fauve` command.

mod accuracy;
mod cache;
mod check;
mod cli;
mod explain;
mod help;
mod openacc;
mod progress;
mod repl;
mod toolbox;

use std::io::{self, IsTerminal, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, ExitCode};
use std::{env, fs};

use clap::FromArgMatches;
use fauve_driver::{Error, Exchange, Options, Result, RunOptions};

use crate::cli::{Cli, Command, Emit};

/// What messages call the code of `run -e`. No function can have this name.
const TYPED_FILE: &str = "command-line.m";

fn main() -> ExitCode {
    own_up_to_panics();
    let matches = help::command().get_matches_from(cli::shield_negatives(env::args_os().collect()));
    let outcome = match Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Run(arguments) => run(arguments),
        Command::Repl(arguments) => repl::repl(arguments),
        Command::Build(arguments) => build(arguments),
        Command::Cc(arguments) => openacc::cc(arguments),
        Command::Check(arguments) => check::check(arguments),
        Command::Verify(arguments) => accuracy::verify(arguments),
        Command::Quantize(arguments) => accuracy::quantize(arguments),
        Command::Explain(arguments) => explain::explain(arguments),
        Command::Cache(action) => cache::cache(action),
        Command::Convert(cli::Convert { file, to, output }) => {
            fauve_driver::convert(&file, &to.or(output).unwrap_or_default()).map(|()| ExitCode::SUCCESS)
        }
        Command::Help(arguments) => help::help(arguments),
        Command::Toolbox(arguments) => toolbox::install(arguments),
        Command::ToolboxGraph(arguments) => toolbox::compile_graph(arguments),
        Command::Completions { shell } => help::completions(shell),
        Command::Devices => fauve_driver::device_lister().and_then(become_process),
    };
    outcome.unwrap_or_else(|error| {
        tell(&error.render(colour()));
        ExitCode::from(if matches!(error, Error::Usage(_)) { 2 } else { 1 })
    })
}

fn own_up_to_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        tell("note: this is a bug in fauve, not in your program\n");
    }));
}

fn run(arguments: cli::Run) -> Result<ExitCode> {
    let cli::Run { file, code, arguments, inputs, outputs, target, ranks, checkpoint, running, compiler } =
        arguments;
    let workers = fauve_driver::Workers {
        on_ranks: ranks.is_some(),
        on_devices: running.device.as_deref() == Some("all"),
        for_checkpoint: checkpoint.is_some(),
    };
    let options = Options {
        exchange: Exchange { inputs, outputs },
        code,
        workers,
        ..compiler.options(target.unwrap_or(cli::Target::Cpu))
    };
    let file = file.unwrap_or(TYPED_FILE.into());
    if fauve_driver::is_c(&file) {
        return openacc::run(&file, &arguments, options, target.is_some(), running);
    }
    let run_options = run_options(running, &options)?;
    let program = progress::while_compiling(&file, || fauve_driver::compile(&file, &arguments, &options))?;
    tell(&program.warnings);
    prepare_outputs(&run_options)?;
    let mut command = program.command(&run_options);
    command.envs(checkpoint.map(|folder| ("FAUVE_CHECKPOINT", folder)));
    become_process(match ranks {
        Some(ranks) => fauve_driver::launched(&command, ranks)?,
        None => command,
    })
}

fn run_options(running: cli::Running, options: &Options) -> Result<RunOptions> {
    let cli::Running { device, profile, figures, live, host_timing } = running;
    if device.is_some() && !options.target.is_gpu() {
        return Err(Error::Usage("`--device` needs `--target opencl` or `--target cuda`".into()));
    }
    Ok(RunOptions { device, profile, figures, live, host_timing })
}

/// A wrong path should show before a long run, not after it.
fn prepare_outputs(options: &RunOptions) -> Result<()> {
    if let Some(file) = &options.profile {
        fs::File::create(file)
            .map_err(|cause| Error::Usage(format!("cannot write `{}`: {cause}", file.display())))?;
    }
    if let Some(folder) = &options.figures {
        fs::create_dir_all(folder)
            .map_err(|cause| Error::Usage(format!("cannot make `{}`: {cause}", folder.display())))?;
    }
    Ok(())
}

/// The program gets the terminal, the signals and the exit status to itself.
fn become_process(mut command: process::Command) -> Result<ExitCode> {
    let cause = command.exec();
    Err(Error::System(format!("cannot start `{}`: {cause}", command.get_program().display())))
}

fn build(arguments: cli::Build) -> Result<ExitCode> {
    let cli::Build { file, output, emit, signature, args_from, matlab, no_heap, mpi, target, compiler } =
        arguments;
    if output.is_none() && !matches!(emit, Emit::Ir | Emit::IrXml) {
        return Err(Error::Usage("name the folder to write with `-o DIR`".into()));
    }
    if matlab.is_some() && emit != Emit::Mex {
        return Err(Error::Usage("`--matlab` goes with `--emit mex`".into()));
    }
    let workers = fauve_driver::Workers { on_ranks: mpi, ..Default::default() };
    let options = Options { no_heap, matlab, workers, ..compiler.options(target.unwrap_or(cli::Target::C)) };
    let build = if fauve_driver::is_c(&file) {
        openacc::build(&file, emit, options, target.is_some())?
    } else {
        let signature = accuracy::signature(signature, args_from.as_deref(), &file, &options)?;
        progress::while_compiling(&file, || {
            fauve_driver::build(&file, signature.as_ref(), emit.into(), &options)
        })?
    };
    build.warnings.messages(colour()).for_each(|message| tell(&message));
    match output {
        Some(folder) => build.write_to(&folder)?,
        None => build.files().try_for_each(|(_, bytes)| print(bytes))?,
    }
    build.ram_report().inspect(|report| tell(report));
    Ok(ExitCode::SUCCESS)
}

/// Writes to standard output, which a pager may have closed.
fn print(bytes: &[u8]) -> Result<()> {
    match io::stdout().write_all(bytes) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::System(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}

fn colour() -> bool {
    takes_colour(io::stderr())
}

fn takes_colour(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes to standard error, which a pager may have closed.
fn tell(message: &str) {
    _ = io::stderr().write_all(message.as_bytes());
}
