//! `fauve help`, the examples of `--help`, and `fauve completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use fauve_driver::Result;

use crate::cli::{Cli, Help};

const ENVIRONMENT: &str = "\
Environment:
  CC, CFLAGS       The C compiler, and more flags for it
  FAUVE_CACHE_DIR  Where compiled programs are kept [default: ~/.cache/fauve]
  FAUVE_CACHE_SIZE How much room they may take, as in 500M [default: 2G]

Exit status: 0; 1 for an error in the program, at compile time or run time; 2 for a wrong call.";

/// Each line is a command, and then after `#` what it does.
const EXAMPLES: &str = include_str!("examples.txt");

/// The command line, with examples at the end of each page of help.
pub fn command() -> clap::Command {
    let of = |name: &str| {
        let start = format!("fauve {name} ");
        EXAMPLES.lines().filter(move |line| line.starts_with(&start))
    };
    let page = |lines: Vec<&str>| {
        let parts = lines.into_iter().filter_map(|line| line.rsplit_once(" # "));
        let entries: Vec<String> =
            parts.map(|(command, purpose)| format!("  {purpose}:\n    {command}")).collect();
        format!("Examples:\n{}", entries.join("\n"))
    };
    let first = ["run", "build", "check"].into_iter().filter_map(|name| of(name).next()).collect();
    Cli::command().after_help(format!("{}\n\n{ENVIRONMENT}", page(first))).mut_subcommands(|command| {
        let lines: Vec<&str> = of(command.get_name()).collect();
        if lines.is_empty() { command } else { command.after_help(page(lines)) }
    })
}

pub fn completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    let all = Cli::command();
    let shown = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut command = clap::Command::new("fauve")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .subcommands(shown);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "fauve", &mut script);
    crate::print(&script).map(|()| ExitCode::SUCCESS)
}

pub fn help(Help { name, all, path }: Help) -> Result<ExitCode> {
    let mut commands = command();
    commands.build();
    let text = match name {
        _ if all => fauve_driver::reference(),
        None => commands.render_help().to_string(),
        Some(name) => match commands.find_subcommand_mut(&name) {
            Some(command) => command.render_long_help().to_string(),
            None => fauve_driver::help(&name, &path)?,
        },
    };
    // A pager may have closed it.
    _ = io::stdout().write_all(text.as_bytes());
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_examples_that_parse() {
        for line in EXAMPLES.lines() {
            let words = shlex::split(line).unwrap().into_iter().take_while(|word| word != ">");
            assert!(command().try_get_matches_from(words).is_ok() && line.contains(" # "), "{line}");
        }
        for command in command().get_subcommands().filter(|command| !command.is_hide_set()) {
            assert!(
                command.get_after_help().is_some(),
                "`{}` has no line in examples.txt",
                command.get_name()
            );
        }
    }
}
