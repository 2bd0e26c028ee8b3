//! What inference is asked to do, and what it needs from the outside.

use std::io;
use std::path::{Path, PathBuf};

use fauve_spec::{Specification, ValueType};

/// The file system, which inference never touches itself. Every answer may change the program.
pub trait Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;
    fn is_file(&mut self, path: &Path) -> bool;
    fn is_folder(&mut self, path: &Path) -> bool;
    /// The names of the folders in a folder, sorted.
    fn folders_in(&mut self, path: &Path) -> Vec<String>;
    fn absolute(&mut self, path: &Path) -> PathBuf;
    /// What `load` would find in a file, if it can be read.
    fn contents(&mut self, path: &Path) -> Option<fauve_matfile::Contents>;
    /// As many of the MAT files in a folder and those below it as can be read quickly.
    fn mat_files_under(&mut self, path: &Path) -> Vec<String>;
    /// The text of a file of the standard library, such as `sum.m` or `private/lane_sum.m`.
    fn library(&mut self, relative: &str) -> Option<String>;
    /// Whether the standard library has a package of this name, such as `parallel`.
    fn is_library_package(&mut self, name: &str) -> bool;
}

#[derive(Clone, Debug)]
pub struct Request {
    /// A script or a function file.
    pub file: PathBuf,
    pub arguments: Arguments,
    pub exchange: Exchange,
    /// Searched after the file's own folder and the current one.
    pub path: Vec<PathBuf>,
    /// Whether `"text"` and the other conflicts follow Octave.
    pub octave: bool,
    /// Drops index and size checks.
    pub unchecked: bool,
    /// Lets every `sqrt`, `log` and power of a real number give a complex one.
    pub complex: bool,
    /// The groups of services that the library may call in place of its own versions.
    pub provided: Vec<&'static str>,
    /// Reports at once the errors that would otherwise be raised when the program reaches them.
    pub eager_errors: bool,
    /// The source has been rewritten for it already.
    pub specification: Specification,
    /// Every array must come to have a bound, so calls that pass one are inlined.
    pub no_heap: bool,
    /// Adds a remark with the type that each assignment gives.
    pub remarks: bool,
    /// Present if the program has workers, over which it spreads each outermost `parfor`.
    pub sweeps: Option<Sweeps>,
}

#[derive(Clone, Debug)]
pub enum Arguments {
    /// A program that calls the function with these, and shows its first output if it has one.
    Run(Vec<RunArgument>),
    /// A library whose entry point takes these, and returns every output.
    Export(Vec<ValueType>),
    /// A function that an interpreter calls. What is no full array crosses in a box, which the caller has checked.
    Host(Vec<ValueType>, Host),
}

/// Who calls a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// It may leave out inputs and outputs.
    Matlab,
    /// It may leave out inputs.
    Python,
    /// It leaves out nothing, and its arrays come and go without leaving the device.
    Toolbox,
}

/// The MAT files through which a function that is run takes and gives values, each by its name.
#[derive(Clone, Debug, Default)]
pub struct Exchange {
    /// It has the inputs that follow those on the command line.
    pub inputs: Option<String>,
    pub outputs: Option<String>,
}

#[derive(Clone, Debug)]
pub enum RunArgument {
    /// The real double that the program's command line holds at this position, counted from 1.
    Number(usize),
    /// A MATLAB expression, evaluated before the call.
    Expression(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sweeps {
    /// Whether workers may be other processes, which MPI starts.
    pub over_ranks: bool,
    /// Whether each device gets a worker. `%acc parallel loop` is then spread too.
    pub over_devices: bool,
    /// Whether sums and products must have the bits of a sequential run.
    pub keeps_order: bool,
}
