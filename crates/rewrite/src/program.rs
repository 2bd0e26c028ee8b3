//! The user's files that an entry point may reach, as text and as trees.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fauve_source::{Diagnostic, FileId, Span};
use fauve_spec::Result;
use fauve_syntax::Dialect;
use fauve_syntax::ast::{self, ExprKind};

use crate::edits::Edits;
use crate::traverse::{self, Routine};

pub struct Source {
    pub path: PathBuf,
    pub original: String,
    pub text: String,
    /// For each byte of the text, and for its end, where that was in the original.
    pub offsets: Vec<u32>,
    pub tree: ast::File,
    is_sound: bool,
}

/// The first source is the entry point's.
pub struct Program {
    pub sources: Vec<Source>,
    dialect: Dialect,
}

impl Program {
    /// Follows names, so it may find more files than a run would. `read` gives the text of a file that exists.
    pub fn gather(
        entry: &Path,
        folders: &[PathBuf],
        dialect: Dialect,
        read: &mut dyn FnMut(&Path) -> Option<String>,
    ) -> Program {
        let mut program = Program { sources: Vec::new(), dialect };
        let folder_of = |path: &Path| path.parent().unwrap_or(Path::new("")).to_path_buf();
        program.sources.extend(read(entry).map(|text| Source::new(entry.into(), text, dialect)));
        let mut next = 0;
        while let Some(source) = program.sources.get(next) {
            let own = folder_of(&source.path);
            let near = [own.join("private"), own, folder_of(entry), PathBuf::new()];
            for name in source.names_used() {
                let mut candidates =
                    near.iter().chain(folders).map(|folder| folder.join(format!("{name}.m")));
                if let Some((path, text)) = candidates.find_map(|path| read(&path).map(|text| (path, text)))
                    && !program.sources.iter().any(|known| known.name() == name && known.original == text)
                {
                    program.sources.push(Source::new(path, text, dialect));
                }
            }
            next += 1;
        }
        program
    }

    /// Whether every file parses. Inference reports those that do not.
    pub fn is_sound(&self) -> bool {
        self.sources.iter().all(|source| source.is_sound)
    }

    pub(crate) fn routines(&self) -> impl Iterator<Item = Routine<'_>> {
        self.sources.iter().flat_map(traverse::routines)
    }

    /// The strategy that every rewrite starts from: `rule` edits each function and script in turn. If the result
    /// does not parse, the text at `cause` is blamed.
    pub(crate) fn rewrite(
        &mut self,
        cause: Option<Span>,
        mut rule: impl FnMut(&Routine, &mut Edits) -> Result<()>,
    ) -> Result<()> {
        for source in &mut self.sources {
            let mut edits = Edits::default();
            traverse::routines(source).iter().try_for_each(|routine| rule(routine, &mut edits))?;
            (source.text, source.offsets) = edits.apply(&source.text, &source.offsets);
            let (tree, diagnostics) = fauve_syntax::parse(&source.text, FileId(0), self.dialect);
            if let Some(error) = diagnostics.into_iter().find(Diagnostic::is_error) {
                let message =
                    format!("this leaves `{}` with a syntax error: {}", source.path.display(), error.message);
                return Err(Box::new(Diagnostic { span: cause, ..Diagnostic::error(message) }));
            }
            source.tree = tree;
        }
        Ok(())
    }
}

impl Source {
    fn new(path: PathBuf, text: String, dialect: Dialect) -> Source {
        let (tree, diagnostics) = fauve_syntax::parse(&text, FileId(0), dialect);
        let (offsets, is_sound) =
            ((0..=text.len() as u32).collect(), !diagnostics.iter().any(Diagnostic::is_error));
        Source { path, original: text.clone(), text, offsets, tree, is_sound }
    }

    pub fn name(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    fn names_used(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for routine in traverse::routines(self) {
            let variables = routine.variables();
            for expression in traverse::statements(routine.body).into_iter().flat_map(traverse::expressions) {
                if let ExprKind::Name(name) | ExprKind::Handle(name) = &expression.kind
                    && !variables.contains(&**name)
                    && !self.tree.functions.iter().any(|local| local.name.name == *name)
                {
                    names.insert(name.to_string());
                }
            }
        }
        names
    }
}
