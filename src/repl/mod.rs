//! `fauve repl`

mod completion;
mod piped;
mod terminal;

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use fauve_driver::{Ending, Error, Result, Session};

use crate::cli::Repl;
use crate::{colour, prepare_outputs, print, progress, run_options, tell};

const OVERVIEW: &str = "\
Type MATLAB. A block or a bracket that is left open continues on the next line.

  help NAME    Describes a function
  whos         Lists the variables
  Tab          Completes a name, a field or a file
  Up, Ctrl-R   Recall and search earlier entries
  Ctrl-C       Stops what is running, and keeps the variables
  exit, Ctrl-D Leave
";

pub fn repl(Repl { target, running, compiler }: Repl) -> Result<ExitCode> {
    let options = compiler.options(target);
    let run_options = run_options(running, &options)?;
    prepare_outputs(&run_options)?;
    let (is_typed, is_interrupted) = (io::stdin().is_terminal(), Arc::new(AtomicBool::new(false)));
    // An editor may be at the other end of a pipe, but nobody is behind a file, so then Ctrl-C ends the process.
    if !fs::metadata("/dev/stdin").is_ok_and(|input| input.is_file()) {
        signal_hook::flag::register(signal_hook::consts::SIGINT, is_interrupted.clone())
            .map_err(|cause| Error::System(format!("cannot catch Ctrl-C: {cause}")))?;
    }
    let converse = |session: &mut Session| match is_typed {
        true => terminal::converse(session, options.dialect),
        false => piped::converse(session, options.dialect),
    };
    // SAFETY: there is no other thread yet.
    let ending = unsafe { fauve_driver::in_session((&options, &run_options), &is_interrupted, converse) }?;
    Ok(if ending == Ending::Success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Carries out one entry, and reports what goes wrong.
fn enter(session: &mut Session, text: &str) -> Ending {
    let outcome = match request_for_help(text).filter(|_| {
        !["help", "doc"].iter().any(|word| text.trim().starts_with(word) && session.has_variable(word))
    }) {
        _ if text.trim().is_empty() => Ok(Ending::Success),
        Some("") => show(OVERVIEW),
        Some(name) => session.help(name).and_then(|help| show(&help)),
        None => progress::while_compiling("the entry".as_ref(), || session.compile(text)).map(|entry| {
            entry.warnings.messages(colour()).for_each(|message| tell(&message));
            session.run(entry)
        }),
    };
    outcome.unwrap_or_else(|error| {
        tell(&error.render(colour()));
        Ending::Failure
    })
}

/// The runtime writes through another buffer, so this one must be left empty.
fn show(text: &str) -> Result<Ending> {
    print(text.as_bytes())?;
    _ = io::stdout().flush();
    Ok(Ending::Success)
}

/// The name in `help NAME` or `help('NAME')`, which compiled code could not look up.
fn request_for_help(text: &str) -> Option<&str> {
    let text = text.trim().trim_end_matches(';');
    let rest = text.strip_prefix("help").or(text.strip_prefix("doc"))?;
    let name = match rest.trim().strip_prefix('(') {
        Some(arguments) => {
            arguments.strip_suffix(')')?.trim().strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])?
        }
        None if rest.is_empty() || rest.starts_with(' ') => rest.trim(),
        None => return None,
    };
    let is_name = name.chars().all(|character| character.is_alphanumeric() || "_./".contains(character));
    is_name.then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_entry_asks_for_help() {
        let asking = ["help", "help sum", " help('sum');", "doc containers.Map"].map(request_for_help);
        assert_eq!(asking, ["", "sum", "sum", "containers.Map"].map(Some));
        assert_eq!(["help = 3", "helper", "help(name)", "help sum, x = 1"].map(request_for_help), [None; 4]);
    }
}
