//! Builds entries as shared libraries, and loads them into this process.
//!
//! The runtime is loaded as entries come to need it, each unit once, with its names visible to all that follows.
//! Nothing is unloaded: a variable may hold a constant table of the entry that assigned it.

use std::collections::BTreeSet;
use std::ffi::c_int;
use std::mem::ManuallyDrop;

use fauve_emit::PIECE_ENTRY;
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LOCAL, RTLD_NOW};

use super::context::Piece;
use crate::cache::{Binary, Cache};
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::{Error, Result, trace};

const FLAGS: &[&str] = &["-fPIC", "-fno-semantic-interposition"];

pub(super) struct Loader<'a> {
    cache: &'a Cache,
    toolchain: &'a Toolchain,
    /// The paths of the units whose names are visible.
    loaded: BTreeSet<String>,
    has_archive: bool,
}

impl<'a> Loader<'a> {
    pub fn new(cache: &'a Cache, toolchain: &'a Toolchain) -> Self {
        Loader { cache, toolchain, loaded: BTreeSet::new(), has_archive: false }
    }

    pub fn piece(&mut self, project: &Project) -> Result<Piece> {
        self.support(project)?;
        let library = self.load(project, binary(vec![own_unit(project)]), RTLD_LOCAL)?;
        // SAFETY: the emitter has defined it with this type.
        unsafe { function(&library, PIECE_ENTRY) }
    }

    /// Loads what the project's own unit calls.
    pub fn support(&mut self, project: &Project) -> Result<()> {
        let mut units = project.paths_ending(".c");
        units.retain(|path| *path != own_unit(project) && !self.loaded.contains(path));
        if !units.is_empty() {
            self.load(project, binary(units.clone()), RTLD_GLOBAL)?;
            self.loaded.extend(units);
        }
        if project.needs_archive && !self.has_archive {
            let mut services = Binary { has_archive: true, ..binary(Vec::new()) };
            let names = fauve_runtime::archive_names();
            services.link_flags.extend(names.into_iter().map(|name| format!("-Wl,-u,{name}")));
            self.load(project, services, RTLD_GLOBAL)?;
            self.has_archive = true;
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
