//! The search path, which is settled at compile time.

use std::path::{Path, PathBuf};

use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::Value;

const PATH_SEPARATOR: char = if cfg!(windows) { ';' } else { ':' };

impl Evaluator<'_> {
    pub fn own_file_name(&mut self, call: &Call) -> Value {
        let unit = self.frame().unit;
        let path = match call.arguments.first().and_then(|option| self.constant_text(option)).as_deref() {
            // An entry at a prompt is in no file.
            _ if self.session.is_some() && Path::new(&*unit.display) == self.request.file => PathBuf::new(),
            Some("fullpath") => self.catalog.files.absolute(&unit.folder.join(&*unit.name)),
            Some("fullpathext") => self.catalog.files.absolute(Path::new(&*unit.display)),
            _ => PathBuf::from(&*unit.name),
        };
        self.text(&path.to_string_lossy())
    }

    pub fn add_path(&mut self, call: &Call) -> Outputs {
        let words = self.constant_folders(call, "Give the folder with -I instead.")?;
        let at_end = words.iter().any(|word| word == "-end");
        for folder in words
            .iter()
            .filter(|word| !word.starts_with('-'))
            .flat_map(|list| list.split(PATH_SEPARATOR))
            .rev()
            .filter(|folder| !folder.is_empty())
        {
            self.facts.stale |= self.catalog.add_to_path(folder.into(), at_end);
        }
        Ok(Vec::new())
    }

    pub fn generate_path(&mut self, call: &Call) -> Flow<Value> {
        let (mut pending, mut list) = (
            vec![PathBuf::from(
                self.constant_folders(call, "Give the folders with -I instead.")?.swap_remove(0),
            )],
            String::new(),
        );
        pending.retain(|root| self.catalog.files.is_folder(root));
        while let Some(folder) = pending.pop() {
            let ordinary = |name: &String| {
                !name.starts_with(['.', '@', '+']) && name != "private" && name != "resources"
            };
            pending.extend(
                self.catalog
                    .files
                    .folders_in(&folder)
                    .into_iter()
                    .rev()
                    .filter(ordinary)
                    .map(|name| folder.join(name)),
            );
            list += &format!("{}{PATH_SEPARATOR}", folder.display());
        }
        Ok(self.text(&list))
    }

    fn constant_folders(&mut self, call: &Call, instead: &str) -> Flow<Vec<String>> {
        let folders = self.constant_texts(call, instead);
        self.facts.stale |= folders.is_err() && !std::mem::replace(&mut self.facts.computes_path, true);
        folders
    }

    /// The current folder, as a constant, if the path may be made from it; otherwise `[]`.
    pub fn starting_folder(&mut self) -> Value {
        if !self.facts.computes_path {
            return self.empty(Element::DOUBLE).into();
        }
        let folder = self.catalog.files.absolute(Path::new("."));
        self.text(&folder.to_string_lossy())
    }

    pub fn path(&mut self, call: &Call) -> Outputs {
        self.add_path(call)?;
        let folders =
            self.catalog.absolute_path().into_iter().map(|folder| folder.to_string_lossy().into_owned());
        let list = self.text(&folders.collect::<Vec<_>>().join(&PATH_SEPARATOR.to_string()));
        Ok(if call.arguments.is_empty() || call.nargout > 0 { vec![list] } else { Vec::new() })
    }

    pub fn which(&mut self, call: &Call) -> Flow<Value> {
        let name = self.constant_texts(call, "Use `exist`.")?.swap_remove(0);
        let folders = self.catalog.absolute_path();
        let mut files =
            folders.iter().flat_map(|folder| [folder.join(format!("{name}.m")), folder.join(&name)]);
        let place = match files.find(|file| self.catalog.files.is_file(file)) {
            _ if self.frame().has_variable(&name) => "variable".to_string(),
            Some(file) => file.to_string_lossy().into_owned(),
            None if self.is_function(&name.as_str().into(), self.frame().scope()) => {
                format!("built-in ({name})")
            }
            None => String::new(),
        };
        Ok(self.text(&place))
    }
}
