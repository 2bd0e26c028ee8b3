//! The data files that a program may read.

use std::path::Path;
use std::rc::Rc;

use fauve_ir::Name;
use fauve_matfile::Contents;

use super::Catalog;

impl Catalog<'_> {
    /// Where a file is, in the current folder or along the path.
    pub fn data_file(&mut self, name: &str) -> Option<String> {
        let mut places = [Path::new("")]
            .into_iter()
            .chain(self.path.iter().map(|folder| &**folder))
            .map(|folder| folder.join(name));
        places.find(|place| self.files.is_file(place))?.to_str().map(String::from)
    }

    /// The MAT files that a computed name is likely to mean.
    pub fn data_files(&mut self) -> Vec<String> {
        let mut found: Vec<String> =
            self.path.iter().flat_map(|folder| self.files.mat_files_under(folder)).collect();
        found.sort();
        found.dedup();
        found
    }

    pub fn contents(&mut self, path: &str) -> Option<Rc<Contents>> {
        self.contents
            .entry(path.into())
            .or_insert_with(|| self.files.contents(Path::new(path)).map(Rc::new))
            .clone()
    }

    /// Returns whether no `load` was known to assign this name.
    pub fn note_loaded(&mut self, name: &Name) -> bool {
        let is_new = self.loaded.insert(name.clone());
        if is_new {
            self.summaries.clear();
        }
        is_new
    }
}
