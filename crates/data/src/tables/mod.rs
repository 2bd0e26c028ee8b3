//! Tables in delimited text and in spreadsheets. Each reader turns its file into a `Grid`, and picks from that.

mod delimited;
mod grid;
mod readers;
mod spreadsheet;
mod writer;

pub use readers::{dlmread, importdata, readcell, readmatrix, readtable, xlsread};
pub use writer::write;
