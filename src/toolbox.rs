//! `fauve toolbox`, and the command through which the toolbox compiles its graphs.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use fauve_driver::{Options, Result, Signature};
use include_dir::{Dir, include_dir};

use crate::cli::Target;

static TOOLBOX: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/toolbox");
const TABLE: &str = "functions.txt";

#[derive(Args)]
pub struct Toolbox {
    /// The folder to write, which you then give to `addpath`
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The kind of device: opencl or cuda
    #[arg(long, default_value = "opencl", hide_possible_values = true)]
    target: Target,
    /// Build it for the MATLAB in this folder, which `matlabroot` shows, instead of for Octave
    #[arg(long, value_name = "DIR")]
    matlab: Option<PathBuf>,
}

#[derive(Args)]
pub struct Graph {
    runtime: String,
    target: String,
    types: Signature,
    source: String,
}

pub fn install(Toolbox { folder, target, matlab }: Toolbox) -> Result<ExitCode> {
    let mut files =
        forwarders(TOOLBOX.get_file(TABLE).and_then(|file| file.contents_utf8()).unwrap_or_default());
    let mut folders = vec![&TOOLBOX];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let own = folder.files().filter(|file| !file.path().ends_with(TABLE));
        files.extend(
            own.filter_map(|file| Some((file.path().to_str()?.into(), file.contents_utf8()?.into()))),
        );
    }
    let options = Options { target: target.into(), matlab, ..Options::default() };
    crate::progress::while_compiling(&folder, || fauve_driver::install_toolbox(&folder, &files, &options))?;
    Ok(ExitCode::SUCCESS)
}

/// The path and the text of each function that the table lists.
fn forwarders(table: &str) -> Vec<(String, String)> {
    let mut words =
        table.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).peekable();
    let (mut files, mut helper) = (Vec::new(), "");
    while let Some(name) = words.next() {
        if let Some(next) = name.strip_suffix(':') {
            helper = next;
            continue;
        }
        let number = words.next_if(|word| word.parse::<u8>().is_ok()).map(|number| format!("{number}, "));
        let is_method = TOOLBOX.contains(format!("@garray/private/{helper}.m"));
        let text = format!(
            "function varargout = {name}(varargin)\n%{}  For GPU arrays: see GARRAY.\n\
             [varargout{{1:nargout}}] = {helper}('{name}', {}varargin{{:}});\nend\n",
            name.to_uppercase(),
            number.unwrap_or_default()
        );
        files.push((format!("{}{name}.m", if is_method { "@garray/" } else { "" }), text));
    }
    files
}

/// The engine reads standard output alone: an absolute path, or else an error.
pub fn compile_graph(Graph { runtime, target, types, source }: Graph) -> Result<ExitCode> {
    let (answer, status) = match fauve_driver::compile_graph(&runtime, &target, types, source) {
        Ok(library) => (library.into_os_string().into_encoded_bytes(), ExitCode::SUCCESS),
        Err(error) => (format!("fauve: {error}").into_bytes(), ExitCode::FAILURE),
    };
    crate::print(&answer).map(|()| status)
}
