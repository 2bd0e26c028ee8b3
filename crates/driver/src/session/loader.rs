//! Builds entries as shared libraries, and loads them into this process.
//!
//! The runtime is loaded as entries come to need it, each unit once, with its names visible to all that follows.
//! Nothing is unloaded: a variable may hold a constant table of the entry that assigned it.

use std::collections::BTreeSet;
use std::ffi::c_int;
use std::mem::ManuallyDrop;
use std::path::Path;

use fauve_emit::{GeneratedFile, PIECE_ENTRY};
use fauve_ir::{Module, Op};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LOCAL, RTLD_NOW};

use super::context::Piece;
use crate::cache::{Binary, Cache};
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::{Error, Options, Result, trace};

const FLAGS: &[&str] = &["-fPIC", "-fno-semantic-interposition"];

pub(super) struct Loader<'a> {
    cache: &'a Cache,
    toolchain: &'a Toolchain,
    options: &'a Options,
    /// The paths of the units whose names are visible.
    loaded: BTreeSet<String>,
    has_archive: bool,
}

impl<'a> Loader<'a> {
    pub fn new(cache: &'a Cache, toolchain: &'a Toolchain, options: &'a Options) -> Self {
        Loader { cache, toolchain, options, loaded: BTreeSet::new(), has_archive: false }
    }

    pub fn piece(&mut self, file: &Path, module: &Module) -> Result<Piece> {
        let project = &Project::new(file, module, self.options);
        self.support(project)?;
        // To optimise code that runs once doubles the wait for its answer.
        let flags = [FLAGS, if repeats_anything(module) { &[] } else { &["-O0"] }].concat();
        let library =
            self.load(project, Binary { flags: &flags, ..binary(vec![own_unit(project)]) }, RTLD_LOCAL)?;
        // SAFETY: the emitter has defined it with this type.
        unsafe { function(&library, PIECE_ENTRY) }
    }

    /// Loads what the project's own unit calls.
    fn support(&mut self, project: &Project) -> Result<()> {
        if project.needs_archive && !self.has_archive {
            // The archive calls some units, and others call it.
            self.load_units(&using("fv_host_fail", self.options))?;
            let mut services = Binary { has_archive: true, ..binary(Vec::new()) };
            let names = fauve_runtime::archive_names();
            services.link_flags.extend(names.into_iter().map(|name| format!("-Wl,-u,{name}")));
            self.load(project, services, RTLD_GLOBAL)?;
            self.has_archive = true;
        }
        self.load_units(project)
    }

    /// Loads the units that define these names, and what they call.
    pub fn define(&mut self, names: &str) -> Result<()> {
        self.support(&using(names, self.options))
    }

    fn load_units(&mut self, project: &Project) -> Result<()> {
        let mut units = project.paths_ending(".c");
        units.retain(|path| *path != own_unit(project) && !self.loaded.contains(path));
        if !units.is_empty() {
            self.load(project, binary(units.clone()), RTLD_GLOBAL)?;
            self.loaded.extend(units);
        }
        Ok(())
    }

    fn load(&self, project: &Project, binary: Binary, visibility: c_int) -> Result<ManuallyDrop<Library>> {
        let path = self.cache.binary(project, &binary, self.toolchain)?;
        // SAFETY: it was built from fauve's own code, which has no initialisers.
        let library = trace::timed("load", || unsafe { Library::open(Some(&path), RTLD_NOW | visibility) });
        library.map(ManuallyDrop::new).map_err(|error| failure("load the compiled entry", &error))
    }
}

/// The runtime's units are chosen by the names that a source has in it.
fn using(names: &str, options: &Options) -> Project {
    Project::of_files(
        "uses".into(),
        vec![GeneratedFile { name: "uses.c".into(), text: names.into() }],
        options,
    )
}

fn repeats_anything(module: &Module) -> bool {
    let mut repeats = false;
    module.functions[module.entry.function].body.walk(&mut |instruction| {
        repeats |= matches!(instruction.op, Op::For(_) | Op::Loop { .. } | Op::Call { .. });
    });
    repeats
}

fn own_unit(project: &Project) -> String {
    format!("{}.c", project.name)
}

fn binary(units: Vec<String>) -> Binary<'static> {
    Binary { units, has_archive: false, flags: FLAGS, link_flags: vec!["-shared".into()] }
}

/// # Safety
///
/// `F` is the type of the function, and the library is never unloaded.
pub(super) unsafe fn function<F: Copy>(library: &Library, name: &str) -> Result<F> {
    unsafe { library.get::<F>(name) }
        .map(|symbol| *symbol)
        .map_err(|error| failure(&format!("find {name}"), &error))
}

fn failure(action: &str, error: &libloading::Error) -> Error {
    let cause = std::error::Error::source(error).unwrap_or(error);
    Error::System(format!("cannot {action}: {cause}"))
}
