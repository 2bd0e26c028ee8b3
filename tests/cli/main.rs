//! The `fauve` command, as a user meets it.

mod build;
mod check;
mod data;
mod devices;
mod embedded;
mod explain;
mod figures;
mod help;
mod memory;
mod run;
mod services;
mod workspace;
