//! The `fauve` command, as a user meets it.

mod browser;
mod build;
mod cache;
mod check;
mod data;
mod devices;
mod embedded;
mod explain;
mod figures;
mod help;
mod live;
mod memory;
mod repl;
mod run;
mod services;
mod workspace;
