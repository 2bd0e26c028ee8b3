//! Builds a project's executable. Units compile in parallel, and each is cached by its content.

use std::path::{Path, PathBuf};

use super::{Cache, key};
use crate::project::{Project, RUNTIME_FOLDER};
use crate::threads::parallel_map;
use crate::toolchain::{Toolchain, quicker_linker};
use crate::{Result, disk, trace};

struct Unit {
    path: String,
    key: String,
}

impl Cache {
    pub fn executable(&self, project: &Project, toolchain: &Toolchain) -> Result<PathBuf> {
        let flags = project.compiler_flags();
        let units = units(project, &key([&toolchain.identity, &flags.join(" ")].map(String::as_str)));
        let archive = project.needs_archive.then_some(fauve_archive::DIGEST);
        let parts = units.iter().map(|unit| unit.key.as_str()).chain(archive);
        self.get_or_make("programs", &key(parts), |executable| {
            let scratch = self.scratch()?;
            let folder = scratch.path();
            project.sources().try_for_each(|(path, text)| disk::write(&folder.join(path), text))?;
            let compile = |unit: &Unit| {
                let object = self.get_or_make("objects", &format!("{}.o", unit.key), |object| {
                    let arguments = ["-c".into(), unit.path.clone(), "-o".into(), text_of(object)];
                    trace::timed(&unit.path, || toolchain.run(folder, &flags, &arguments))
                });
                object.map(|object| text_of(&object))
            };
            let mut arguments = parallel_map(&units, compile).into_iter().collect::<Result<Vec<_>>>()?;
            if let Some(digest) = archive {
                let write = |path: &Path| disk::write(path, fauve_archive::BYTES);
                arguments.push(text_of(&self.get_or_make("objects", &format!("{digest}.a"), write)?));
                arguments.extend(quicker_linker());
            }
            arguments.extend(["-o".into(), text_of(executable)]);
            arguments.extend(project.link_flags().into_iter().map(String::from));
            trace::timed("link", || toolchain.run(folder, &flags, &arguments))
        })
    }
}

/// The generated units come first, as they take longest.
fn units(project: &Project, build: &str) -> Vec<Unit> {
    // All of the runtime's headers count, so that its objects are the same for every program.
    let runtime_headers =
        key(fauve_runtime::files().iter().filter(|file| !file.is_unit()).map(|file| file.text));
    let own_headers =
        key(project.generated.iter().filter(|file| !file.name.ends_with(".c")).map(|file| &*file.text));
    let unit = |(path, text): (String, &str)| {
        let own_headers = if path.starts_with(RUNTIME_FOLDER) { "" } else { &own_headers };
        Unit { key: key([build, &runtime_headers, own_headers, &path, text]), path }
    };
    project.sources().filter(|(path, _)| path.ends_with(".c")).map(unit).collect()
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
