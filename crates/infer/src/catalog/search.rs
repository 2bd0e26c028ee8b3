//! What a name means: nested, local and private functions first, then the path, then the library.

use std::path::{Path, PathBuf};

use fauve_syntax::ast::Statement;

use super::{Catalog, ClassId, CodeId, Scope, Unit};

/// The folders that `addpath` does not displace: that of the program, and the current one.
const FIXED_FOLDERS: usize = 2;

#[derive(Clone, Copy)]
pub enum Definition {
    Function(CodeId),
    Class(ClassId),
    Script,
}

/// `a.b.f` is `+a/+b` and `f`.
fn split_package(name: &str) -> (PathBuf, &str) {
    let mut parts: Vec<&str> = name.split('.').collect();
    let last = parts.pop().unwrap_or_default();
    (parts.into_iter().map(|package| format!("+{package}")).collect(), last)
}

/// The full name that `import a.b.*` or `import a.b.f` may give this one.
fn qualified(name: &str, import: &str) -> Option<String> {
    let (package, last) = import.rsplit_once('.')?;
    (last == "*" || last == name).then(|| format!("{package}.{name}"))
}

impl<'a> Catalog<'a> {
    pub fn main_function(&mut self, unit: &'a Unit) -> Option<CodeId> {
        let file = &unit.syntax;
        let first = file.functions.first().filter(|_| file.script.is_none() && file.class.is_none())?;
        Some(self.function_id(first, unit, None))
    }

    /// A function that hides even a method.
    pub fn find_near(&mut self, name: &str, scope: Scope<'a>) -> Option<CodeId> {
        for owner in self.workspaces(scope.function).into_iter().rev() {
            let function = self.function(owner);
            if let Some(nested) = function.syntax.nested.iter().find(|nested| &*nested.name.name == name) {
                return Some(self.function_id(nested, function.unit, Some(owner)));
            }
        }
        let unit = scope.unit;
        let named_after_file = usize::from(self.main_function(unit).is_some());
        if let Some(local) =
            unit.syntax.functions[named_after_file..].iter().find(|local| &*local.name.name == name)
        {
            return Some(self.function_id(local, unit, None));
        }
        if let Some(&typed) = self.typed_functions.get(name).filter(|_| !unit.library) {
            return Some(typed);
        }
        let folder = match unit.folder.ends_with("private") {
            _ if unit.library => PathBuf::from("private"),
            true => unit.folder.clone(),
            false => unit.folder.join("private"),
        };
        let private = self.load(folder.join(format!("{name}.m")), unit.library)?;
        self.main_function(private)
    }

    fn find_in(&mut self, root: &Path, name: &str, library: bool) -> Option<&'a Unit> {
        let (packages, last) = split_package(name);
        let (folder, file) = (root.join(packages), format!("{last}.m"));
        let constructor = self.load(folder.join(format!("@{last}")).join(&file), library);
        constructor
            .filter(|unit| unit.syntax.class.is_some())
            .or_else(|| self.load(folder.join(&file), library))
            .or(constructor)
    }

    fn find_user_file(&mut self, name: &str) -> Option<&'a Unit> {
        (0..self.path.len()).find_map(|position| self.find_in(&self.path[position].clone(), name, false))
    }

    fn definition(&mut self, name: &str, unit: &'a Unit) -> Definition {
        match self.main_function(unit) {
            Some(function) => Definition::Function(function),
            None if unit.syntax.class.is_some() => Definition::Class(self.class_id(name, unit)),
            None => Definition::Script,
        }
    }

    /// The library never sees the user's files, so that they cannot change what it does.
    pub fn find_on_path(&mut self, name: &str, from: &Unit) -> Option<Definition> {
        if from.library {
            return None;
        }
        for imported in from.imports.iter().filter_map(|import| qualified(name, import)) {
            if let Some(unit) =
                self.find_user_file(&imported).or_else(|| self.find_in(Path::new(""), &imported, true))
            {
                return Some(self.definition(&imported, unit));
            }
        }
        let unit = self.find_user_file(name)?;
        Some(self.definition(name, unit))
    }

    /// A method that the user's path adds to one of MATLAB's classes, in a folder such as `@double`.
    pub fn added_method(&mut self, class: &'static str, name: &str) -> Option<CodeId> {
        let folders = self.added_folders.entry(class).or_insert_with(|| {
            let folders = self.path.iter().map(|root| root.join(format!("@{class}")));
            folders.filter(|folder| self.files.is_folder(folder)).collect()
        });
        let unit =
            folders.clone().iter().find_map(|folder| self.load(folder.join(format!("{name}.m")), false))?;
        self.main_function(unit)
    }

    pub fn find_in_library(&mut self, name: &str) -> Option<Definition> {
        let unit = self.find_in(Path::new(""), name, true)?;
        Some(self.definition(name, unit))
    }

    pub fn library_function(&mut self, relative: PathBuf) -> Option<CodeId> {
        let unit = self.load(relative, true)?;
        self.main_function(unit)
    }

    /// A scope in which names have MATLAB's own meaning.
    pub fn library_scope(&mut self) -> Scope<'a> {
        Scope {
            unit: self.load("private/__display__.m".into(), true).expect("the library can display a value"),
            function: None,
        }
    }

    pub fn function_beside(&mut self, name: &str, unit: &Unit) -> Option<CodeId> {
        let file = self.load(unit.folder.join(format!("{name}.m")), unit.library)?;
        self.main_function(file)
    }

    pub fn script(&mut self, name: &str, from: &'a Unit) -> Option<(&'a Unit, &'a [Statement])> {
        if from.library || self.find_near(name, Scope { unit: from, function: None }).is_some() {
            return None;
        }
        let unit = self
            .load(from.folder.join("private").join(format!("{name}.m")), false)
            .or_else(|| self.find_user_file(name))?;
        Some((unit, unit.syntax.script.as_deref()?))
    }

    pub fn script_at(&mut self, path: &str) -> Option<(&'a Unit, &'a [Statement])> {
        let unit = self.load(Path::new(path).with_extension("m"), false)?;
        Some((unit, unit.syntax.script.as_deref()?))
    }

    pub fn absolute_path(&mut self) -> Vec<PathBuf> {
        self.path.iter().map(|folder| self.files.absolute(&folder.join("."))).collect()
    }

    /// Returns whether the folder is new, so that names may now mean something else.
    pub fn add_to_path(&mut self, folder: PathBuf, at_end: bool) -> bool {
        let absolute = self.files.absolute(&folder);
        if self.absolute_path().contains(&absolute) {
            return false;
        }
        self.path.insert(if at_end { self.path.len() } else { FIXED_FOLDERS.min(self.path.len()) }, folder);
        self.summaries.clear();
        self.added_folders.clear();
        true
    }
}
