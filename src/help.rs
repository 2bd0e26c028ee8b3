//! `fauve help`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use fauve_driver::Result;

use crate::cli::{Cli, Help};

pub fn help(Help { name, all, path }: Help) -> Result<ExitCode> {
    let mut commands = Cli::command();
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
