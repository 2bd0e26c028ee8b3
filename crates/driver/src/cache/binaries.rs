//! Builds executables and shared libraries. Units compile in parallel, and each is cached by its content.

use std::path::{Path, PathBuf};

use super::{Cache, Scratch, key};
use crate::project::{MPI_UNIT, Project, RUNTIME_FOLDER};
use crate::threads::parallel_map;
use crate::toolchain::{Toolchain, for_joining, quicker_linker};
use crate::{Result, disk, trace};

/// A generated unit of more lines than this is worth compiling on several cores.
const LONG_UNIT: usize = 1000;

/// What to link from a project.
pub(crate) struct Binary<'a> {
    /// The paths of the units.
    pub units: Vec<String>,
    pub has_archive: bool,
    /// For the compiler and the linker alike, beyond the project's own.
    pub flags: &'a [&'a str],
    pub link_flags: Vec<String>,
}

struct Unit {
    path: String,
    key: String,
    is_long: bool,
}

impl Cache {
    pub fn executable(&self, project: &Project, toolchain: &Toolchain) -> Result<PathBuf> {
        let (units, has_archive) = (project.paths_ending(".c"), project.needs_archive);
        self.binary(project, &Binary { units, has_archive, flags: &[], link_flags: Vec::new() }, toolchain)
    }

    pub fn binary(&self, project: &Project, binary: &Binary, toolchain: &Toolchain) -> Result<PathBuf> {
        let mut flags = project.compiler_flags();
        flags.extend(binary.flags.iter().copied().map(String::from));
        let mut link_flags = binary.link_flags.clone();
        // An object that will be linked again takes in no library.
        let joins = link_flags.iter().any(|flag| flag == "-r");
        if !joins {
            link_flags.extend(project.link_flags().into_iter().map(String::from));
        }
        let build = key([&toolchain.identity, &flags.join(" ")].map(String::as_str));
        let mut units = units(project, &binary.units, &build);
        for path in project.units_with_foreign_headers() {
            let Some(unit) = units.iter_mut().find(|unit| unit.path == path) else { continue };
            let scratch = self.scratch_with(project, &binary.units)?;
            unit.key =
                key([&unit.key, &toolchain.expanded(scratch.path(), &flags, &path)?].map(String::as_str));
        }
        // Only one unit and the link go through MPI's wrapper, so the other objects are those of any program.
        let mpi = project.uses_mpi().then(|| toolchain.for_mpi()).transpose()?;
        let linker = mpi.as_ref().unwrap_or(toolchain);
        for unit in units.iter_mut().filter(|unit| unit.path.ends_with(MPI_UNIT)) {
            unit.key = key([&unit.key, &linker.identity].map(String::as_str));
        }
        let archive = binary.has_archive.then_some(fauve_archive::DIGEST);
        let parts = units.iter().map(|unit| &unit.key).chain([&build]).chain(&link_flags);
        let made =
            self.get_or_make("programs", &key(parts.map(String::as_str).chain(archive)), |linked| {
                let scratch = self.scratch_with(project, &binary.units)?;
                let folder = scratch.path();
                let compile = |unit: &Unit| {
                    let object = self.get_or_make("objects", &format!("{}.o", unit.key), |object| {
                        let arguments = ["-c".into(), unit.path.clone(), "-o".into(), text_of(object)];
                        let compiler = if unit.path.ends_with(MPI_UNIT) { linker } else { toolchain };
                        trace::timed(&unit.path, || {
                            let is_made = unit.is_long
                                && compiler.compile_in_parts(folder, &flags, &unit.path, &text_of(object))?;
                            if is_made { Ok(()) } else { compiler.run(folder, &flags, &arguments) }
                        })
                    });
                    object.map(|object| text_of(&object))
                };
                let mut arguments = parallel_map(&units, compile).into_iter().collect::<Result<Vec<_>>>()?;
                if let Some(digest) = archive {
                    let write = |path: &Path| disk::write(path, fauve_archive::BYTES);
                    arguments.push(text_of(&self.get_or_make("objects", &format!("{digest}.a"), write)?));
                    arguments.extend(quicker_linker());
                }
                arguments.extend(["-o".into(), text_of(linked)]);
                arguments.extend(link_flags.iter().cloned());
                let flags = if joins { for_joining(&flags) } else { flags.clone() };
                trace::timed("link", || linker.run(folder, &flags, &arguments))
            })?;
        self.trim(&made);
        Ok(made)
    }

    /// A folder with these units and all of the project's headers.
    fn scratch_with(&self, project: &Project, units: &[String]) -> Result<Scratch> {
        let scratch = self.scratch()?;
        let mut sources = project.sources().filter(|(path, _)| !path.ends_with(".c") || units.contains(path));
        sources.try_for_each(|(path, text)| disk::write(&scratch.path().join(path), text))?;
        Ok(scratch)
    }
}

/// The generated units come first, as they take longest.
fn units(project: &Project, paths: &[String], build: &str) -> Vec<Unit> {
    // All of the runtime's headers count, so that its objects are the same for every program.
    let runtime_headers =
        key(fauve_runtime::files().iter().filter(|file| !file.is_unit()).map(|file| file.text));
    let own_headers =
        key(project.generated.iter().filter(|file| !file.name.ends_with(".c")).map(|file| &*file.text));
    let unit = |(path, text): (String, &str)| {
        let own_headers = if path.starts_with(RUNTIME_FOLDER) { "" } else { &own_headers };
        let is_long =
            !project.has_user_c && !path.starts_with(RUNTIME_FOLDER) && text.lines().count() > LONG_UNIT;
        Unit { key: key([build, &runtime_headers, own_headers, &path, text]), path, is_long }
    };
    project.sources().filter(|(path, _)| paths.contains(path)).map(unit).collect()
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
