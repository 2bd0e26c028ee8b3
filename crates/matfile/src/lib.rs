//! The files of `load` and `save`: MAT files up to version 7, Octave's text format, and tables of numbers.
//!
//! No size in a file is trusted: memory is taken only as the data arrives.

mod bytes;
mod level4;
mod level5;
mod octave;
mod table;

use std::fmt;
use std::io::{self, BufRead, Read, Seek, Write};
use std::path::Path;

use fauve_value::{Sparse, Value, without_trailing_ones};

pub use table::{TableStyle, parse_number};

pub type Variables = Vec<(String, Value)>;

#[derive(Debug, PartialEq)]
pub enum Contents {
    Variables(Variables),
    /// A matrix of doubles, which has no name.
    Table(Value),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Level4,
    /// Version 6, or version 7 if it is compressed.
    Level5 {
        compressed: bool,
    },
    Table(TableStyle),
}

/// It reads as the end of a sentence that names the file.
#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Damaged(String),
    Unsupported(String),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Cells and structs nest no deeper than this, which bounds the stack.
const DEEPEST: usize = 256;
/// The most elements of an array that takes no room in its file, such as one of structs without fields.
const MOST_UNSTORED: usize = 1 << 24;

/// The files that a name may mean, in the order in which `load` tries them. `save` writes the first.
pub fn spellings(name: &str) -> Vec<String> {
    let (plain, extended) = (name.to_string(), format!("{name}.mat"));
    if Path::new(name).extension().is_some() { vec![plain, extended] } else { vec![extended, plain] }
}

/// The variable that `load` makes of a table in this file.
pub fn table_name(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let prefix = if stem.starts_with(|first: char| first.is_ascii_alphabetic()) { "" } else { "X" };
    prefix.to_string() + &stem.replace(|character: char| !character.is_ascii_alphanumeric(), "_")
}

/// The format is told from the contents. Variables that are not `wanted` are left out.
pub fn read(mut file: impl BufRead + Seek, wanted: &dyn Fn(&str) -> bool) -> Result<Contents> {
    let mut start = Vec::new();
    file.by_ref().take(level5::HEADER_BYTES as u64).read_to_end(&mut start)?;
    file.rewind()?;
    let mut variables = if level4::starts_file(&start) {
        level4::read(file)?
    } else if level5::starts_file(&start) {
        level5::read(file, wanted)?
    } else if start.starts_with(b"\x89HDF")
        || start.starts_with(b"Octave-1-")
        || start.starts_with(b"\x1f\x8b")
    {
        return Err(Error::Unsupported("it has one of Octave's binary formats; save it with -v7".into()));
    } else {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if !octave::starts_file(&start) {
            return table::read(&fauve_source::decode(&bytes)).map(Contents::Table);
        }
        octave::read(&bytes)?
    };
    variables.retain(|(name, _)| !name.is_empty() && wanted(name));
    Ok(Contents::Variables(variables))
}

/// No format holds strings or opaque values.
pub fn write(file: &mut impl Write, variables: &[(String, Value)], format: Format) -> Result<()> {
    if let Format::Level5 { .. } = format {
        level5::write_header(file)?;
    }
    variables.iter().try_for_each(|(name, value)| match format {
        Format::Level4 => level4::write(file, name, value),
        Format::Level5 { compressed } => level5::write(file, name, value, compressed),
        Format::Table(style) => table::write(file, name, value, style),
    })
}

fn damaged<T>(problem: impl Into<String>) -> Result<T> {
    Err(Error::Damaged(problem.into()))
}

fn cannot_hold<T>(format: &str, name: &str, value: &Value) -> Result<T> {
    Err(Error::Unsupported(format!("{format} cannot hold '{name}', {}", value.description())))
}

fn element_count(dims: &[usize]) -> Result<usize> {
    match dims.iter().try_fold(1usize, |count, &extent| count.checked_mul(extent)) {
        Some(count) if dims.len() >= 2 => Ok(count),
        _ => damaged("an array has an impossible size"),
    }
}

/// From entries of a row, a column (both counted from 1), and a real and an imaginary part.
fn sparse_of_entries(dims: [usize; 2], mut entries: Vec<[f64; 4]>, is_complex: bool) -> Result<Sparse> {
    let is_inside = |entry: &[f64; 4]| (0..2).all(|axis| (1.0..=dims[axis] as f64).contains(&entry[axis]));
    if dims[1] > MOST_UNSTORED.max(entries.len()) || !entries.iter().all(is_inside) {
        return damaged("a sparse matrix has an impossible size");
    }
    entries.sort_by_key(|entry| (entry[1] as usize, entry[0] as usize));
    let part = |position: usize| entries.iter().map(move |entry| entry[position]);
    checked_sparse(Sparse {
        dims,
        starts: (0..=dims[1])
            .map(|column| entries.partition_point(|entry| entry[1] as usize <= column))
            .collect(),
        rows: part(0).map(|row| row as usize - 1).collect(),
        real: part(2).collect(),
        imaginary: is_complex.then(|| part(3).collect()),
        is_logical: false,
        tag: 0,
    })
}

/// Compiled code indexes by these lists without a check.
fn checked_sparse(sparse: Sparse) -> Result<Sparse> {
    let Sparse { dims, starts, rows, real, imaginary, .. } = &sparse;
    let is_column = |span: &[usize]| {
        rows.get(span[0]..span[1])
            .is_some_and(|rows| rows.is_sorted_by(|a, b| a < b) && rows.last() < Some(&dims[0]))
    };
    let is_sound = starts.len() == dims[1] + 1
        && (starts[0], starts[dims[1]]) == (0, rows.len())
        && [real].into_iter().chain(imaginary).all(|part| part.len() == rows.len())
        && starts.windows(2).all(is_column);
    if is_sound { Ok(sparse) } else { damaged("the indices of a sparse matrix are out of order or range") }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::UnexpectedEof => Self::Damaged("it ends too early".into()),
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                Self::Damaged("its compressed data is damaged".into())
            }
            _ => Self::Io(cause),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(cause) => cause.fmt(formatter),
            Self::Damaged(problem) | Self::Unsupported(problem) => problem.fmt(formatter),
        }
    }
}
