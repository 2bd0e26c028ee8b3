//! What names mean in a session, for completion and help.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::Session;
use crate::Result;

static LIBRARY: LazyLock<Vec<String>> =
    LazyLock::new(|| fauve_library::topics().into_iter().map(|topic| topic.name).collect());

impl Session<'_, '_> {
    pub fn has_variable(&self, name: &str) -> bool {
        self.inference.variables().iter().any(|variable| **variable == *name)
    }

    /// The variables, fields and functions that start so, as `s.inner` does with `s.in`, in alphabetical order.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let typed = self.inference.variables().into_iter().chain(self.inference.functions());
        let mut names: BTreeSet<String> = typed.map(|name| name.to_string()).collect();
        if let Some((owner, _)) = start.rsplit_once('.') {
            names.extend(self.inference.members(owner).iter().map(|member| format!("{owner}.{member}")));
        }
        names.extend(self.path.iter().flat_map(|folder| functions_in(folder)));
        names.extend(LIBRARY.iter().filter(|name| name.starts_with(start)).cloned());
        names.into_iter().filter(|name| name.starts_with(start)).collect()
    }

    pub fn help(&self, name: &str) -> Result<String> {
        crate::help(name, &self.path)
    }
}

fn functions_in(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".m")?.to_string()))
}
