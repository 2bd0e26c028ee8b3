//! Starts a program on several ranks.

use std::env;
use std::io::{self, IsTerminal};
use std::num::NonZeroU32;
use std::process::Command;

use crate::Result;
use crate::toolchain::tool_named_by;

/// What Open MPI is told unless the user has chosen otherwise. Other launchers behave so by themselves.
const OPEN_MPI_DEFAULTS: [(&str, &str); 6] = [
    // There may be more ranks than cores, and a rank's threads may use more than one.
    ("OMPI_MCA_rmaps_base_oversubscribe", "1"),
    ("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe"),
    ("OMPI_MCA_hwloc_base_binding_policy", "none"),
    ("PRTE_MCA_hwloc_default_binding_policy", "none"),
    // `fauve run` runs a program as whoever calls it, and in a container that is often root.
    ("OMPI_ALLOW_RUN_AS_ROOT", "1"),
    ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"),
];

/// `program` under `$MPIRUN`, or else `mpirun`.
pub fn launched(program: &Command, ranks: NonZeroU32) -> Result<Command> {
    let (launcher, words) = tool_named_by("MPIRUN", "mpirun")?;
    let mut command = Command::new(launcher);
    command.args(words).args(["-n", &ranks.to_string()]).arg(program.get_program()).args(program.get_args());
    command.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // The launcher stands between the program and the terminal.
    let is_watched = io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb");
    let defaults = OPEN_MPI_DEFAULTS.into_iter().chain(is_watched.then_some(("FAUVE_PROGRESS", "1")));
    command.envs(defaults.filter(|(name, _)| env::var_os(name).is_none()));
    Ok(command)
}
