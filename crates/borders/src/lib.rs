//! What stands between an interpreter and a compiled function: C that checks and converts values, and for Python a
//! package around it. The compiled code itself only knows the runtime's `fv_dynamic.h`.

mod description;
mod python;

use fauve_emit::GeneratedFile;

pub use description::Function;

/// The hyphen keeps it apart from the name of any program.
const FOLDER: &str = "fauve-border";

/// The files of `c/` with these names.
macro_rules! sources {
    ($($name:literal),*) => {
        vec![$(crate::source($name, include_str!(concat!("../c/", $name)))),*]
    };
}
use sources;

fn source(name: &str, text: &str) -> GeneratedFile {
    GeneratedFile { name: format!("{FOLDER}/{name}"), text: text.into() }
}

fn mex_values() -> Vec<GeneratedFile> {
    sources!["fv_border.h", "fv_border_support.c", "fv_mx.h", "fv_mex.h", "fv_mex_input.c", "fv_mex_output.c"]
}

impl Function<'_> {
    /// The C of a MEX file, besides the function's own.
    pub fn mex_sources(&self) -> Vec<GeneratedFile> {
        [mex_values(), sources!["fv_border.c", "fv_mex_function.c"], vec![self.description(&self.help())]].concat()
    }
}
