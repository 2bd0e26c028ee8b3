//! From IR text, through ownership and the printer, to a program that runs under the sanitizers.

mod folding;
mod harness;
mod model;
mod random;
mod samples;
