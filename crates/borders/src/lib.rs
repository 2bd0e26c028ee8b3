//! What stands between an interpreter and a compiled function: C that checks and converts values, and for Python a
//! package around it. The compiled code itself only knows the runtime's `fv_dynamic.h`.

mod description;
mod python;

use fauve_emit::{GeneratedFile, string_literal};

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
        [mex_values(), sources!["fv_border.c", "fv_mex_function.c"], vec![self.description(&self.help())]]
            .concat()
    }
}

/// What the toolbox's engine is told when it is installed.
pub struct Installation<'a> {
    /// The path of fauve.
    pub compiler: &'a str,
    pub target: &'a str,
    /// Tells this runtime from any other, since compiled graphs call the one in the engine.
    pub runtime: &'a str,
    pub kernel_folder: &'a str,
}

impl Installation<'_> {
    /// The C of `fauve_engine`, the MEX function that records and runs the toolbox's graphs.
    pub fn engine_sources(&self) -> Vec<GeneratedFile> {
        let facts =
            [self.compiler, self.target, self.runtime, self.kernel_folder].map(string_literal).join(", ");
        let facts = format!("#include \"fv_graph.h\"\n\nconst fv_installation fv_installed = {{{facts}}};\n");
        let engine = sources![
            "fv_graph.h",
            "fv_graph.c",
            "fv_graph_forms.c",
            "fv_graph_index.c",
            "fv_graph_run.c",
            "fv_engine.c"
        ];
        [mex_values(), engine, vec![source("fv_installed.c", &facts)]].concat()
    }
}
