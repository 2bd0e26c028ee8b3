//! The `fauve` command, as a user meets it.

mod borders;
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
mod hostile_text;
mod limits;
mod live;
mod memory;
mod models;
mod openacc;
mod package;
mod ranks;
mod repl;
mod run;
mod services;
mod shapes;
mod workspace;
