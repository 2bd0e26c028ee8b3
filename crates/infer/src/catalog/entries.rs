//! The entries of a session, between which the user may edit files and change the current folder.

use std::path::Path;

use fauve_ir::Name;

use super::{Catalog, Unit};

impl<'a> Catalog<'a> {
    /// Makes `text` the contents of the file at `path`.
    pub fn begin_entry(&mut self, path: &Path, text: &str, variables: Vec<Name>) -> &'a Unit {
        self.forget_changed_files();
        let file = self.sources.add(path, text.to_string());
        let (syntax, diagnostics) = fauve_syntax::parse_entry(text, file, self.dialect, variables);
        self.diagnostics = diagnostics;
        let entry = self.add_unit(path, file, syntax, false);
        self.units.insert((path.to_path_buf(), false), Some(entry));
        entry
    }

    /// Handles and objects that were made from a file's old text keep its old code.
    fn forget_changed_files(&mut self) {
        self.units.retain(|(path, library), unit| {
            *library
                || unit.is_some_and(|unit| {
                    let text = self.files.read(path).map(|bytes| fauve_source::decode(&bytes));
                    text.is_ok_and(|text| text == self.sources.text(unit.file))
                })
        });
        self.summaries.clear();
        self.added_folders.clear();
        self.contents.clear();
        self.loaded.clear();
    }

    pub fn end_entry(&mut self, entry: &'a Unit, is_accepted: bool) {
        if !is_accepted {
            // A file's errors are reported when it is parsed, so the next entry must parse it again.
            self.units
                .retain(|&(_, library), unit| library || unit.is_some_and(|unit| unit.file < entry.file));
            return;
        }
        for function in &entry.syntax.functions {
            let code = self.function_id(function, entry, None);
            self.typed_functions.insert(function.name.name.clone(), code);
        }
        for folder in self.path.iter_mut().filter(|folder| !folder.as_os_str().is_empty()) {
            *folder = self.files.absolute(folder);
        }
    }
}
