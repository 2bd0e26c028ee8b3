//! Shared libraries: one for callers in C, a MEX file, or the extension module of a Python package.

use std::path::Path;

use fauve_borders::Function;
use fauve_emit::GeneratedFile;
use fauve_ir::Module;
use fauve_spec::ValueType;

use crate::project::{Output, Project, Shared};
use crate::{Error, Options, Result};

/// The units of the runtime that keep something in the context from one call to the next.
const REMEMBERING: [&str; 5] =
    ["fv_random.c", "fv_file.c", "fv_graphics.c", "fv_handle.c", "device/device.c"];
const EXPORTS_FILE: &str = "fauve-border/exports.map";

pub(crate) fn shared_library(file: &Path, module: &Module, options: &Options) -> Result<Project> {
    let mut project = Project::new(file, module, options);
    if !project.is_library {
        return Err(Error::Usage("a library needs a function with an input or an output".into()));
    }
    let mut shared = Shared::new(format!("lib{}.so", project.name));
    shared.link_flags.push(format!("-Wl,-soname,{}", shared.file));
    project.shared = Some(shared);
    Ok(project)
}

pub(crate) fn mex_file(
    file: &Path,
    module: &Module,
    types: &[ValueType],
    options: &Options,
) -> Result<Project> {
    let function = Function::new(module, types).map_err(Error::Usage)?;
    let shared = as_mex(&function.name, options)?;
    let own = Project::dynamic(file, module, options);
    Ok(joined(own, function.mex_sources(), shared, "mexFunction", options))
}

pub(crate) fn python_package(
    file: &Path,
    module: &Module,
    types: &[ValueType],
    options: &Options,
) -> Result<Vec<Output>> {
    let mut function = Function::new(module, types).map_err(Error::Usage)?.for_python();
    let own = Project::dynamic(file, module, options);
    function.remembers |= own.runtime.iter().any(|file| REMEMBERING.contains(&file.path));
    let shared = Shared::new("_compiled.so".into());
    let mut outputs = joined(own, function.python_sources(), shared, "PyInit__compiled", options).outputs();
    outputs.extend(function.python_package().iter().map(|file| Output::text(&file.name, &file.text)));
    Ok(outputs)
}

/// For Octave, unless the options name a MATLAB.
pub(crate) fn as_mex(name: &str, options: &Options) -> Result<Shared> {
    let Some(root) = &options.matlab else { return Ok(Shared::new(format!("{name}.mex"))) };
    let root = std::path::absolute(root).map_err(Error::io("find", root))?;
    let (include, libraries) = (root.join("extern/include"), root.join("bin/glnxa64"));
    if !include.join("mex.h").is_file() {
        let problem =
            format!("`{}` has no mex.h; `--matlab` takes what `matlabroot` shows", include.display());
        return Err(Error::Usage(problem));
    }
    let mut shared = Shared::new(format!("{name}.mexa64"));
    shared.flags.extend([
        "-DMATLAB_MEX_FILE".into(),
        "-fexceptions".into(),
        format!("-I{}", include.display()),
    ]);
    shared.link_flags.extend([format!("-L{}", libraries.display()), "-lmx".into(), "-lmex".into()]);
    Ok(shared)
}

/// Every such library has a runtime of its own, so it shows an interpreter only the name that is looked for.
fn joined(
    own: Project,
    glue: Vec<GeneratedFile>,
    mut shared: Shared,
    entry: &str,
    options: &Options,
) -> Project {
    let exports =
        GeneratedFile { name: EXPORTS_FILE.into(), text: format!("{{ global: {entry}; local: *; }};\n") };
    shared.link_flags.push(format!("-Wl,--version-script,{EXPORTS_FILE}"));
    let files = [own.generated, glue, vec![exports]].concat();
    Project { shared: Some(shared), ..Project::of_files(own.name, files, options) }
}
