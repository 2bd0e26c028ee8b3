//! Reads a model from a file, and from the files that it names by a relative path. No other link is followed.

mod hardware;
mod platform;
mod toml;
mod uml;
mod values;
mod xml;

use std::io;
use std::path::{Path, PathBuf};

use fauve_source::{Diagnostic, SourceMap, Span};
use fauve_spec::{Result, Spanned};

use crate::model::Model;

const MOST_FILES: usize = 256;
const LARGEST_FILE: usize = 64 << 20;

/// The file system, which this crate never touches itself.
pub trait Files {
    /// It fails for anything but a plain file.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;
    /// The same path for every name of one file.
    fn absolute(&mut self, path: &Path) -> PathBuf;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Toml,
    Uml,
}

impl Notation {
    pub fn of_file(path: &Path) -> Option<Notation> {
        match path.extension()?.to_str()? {
            "toml" => Some(Self::Toml),
            "uml" | "xmi" => Some(Self::Uml),
            _ => None,
        }
    }
}

pub fn read(path: &Path, files: &mut dyn Files, sources: &mut SourceMap) -> Result<Model> {
    let (mut model, mut documents) = (Model::default(), xml::Documents::default());
    let mut pending: Vec<(PathBuf, Option<Span>)> = vec![(path.into(), None)];
    let mut seen = Vec::new();
    while let Some((path, named_at)) = pending.pop() {
        let refuse = |problem: &str| {
            let error = Diagnostic::error(format!("cannot read `{}`: {problem}", path.display()));
            Box::new(Diagnostic { span: named_at, ..error })
        };
        let identity = files.absolute(&path);
        if !seen.contains(&identity) {
            let notation =
                Notation::of_file(&path).ok_or_else(|| refuse("a model's name ends in `.uml` or `.toml`"))?;
            let bytes = files.read(&path).map_err(|cause| refuse(&cause.to_string()))?;
            if bytes.len() > LARGEST_FILE || seen.len() == MOST_FILES {
                return Err(refuse(&format!("a model has at most {MOST_FILES} files, of 64 MB each")));
            }
            let file = sources.add(&path, fauve_source::decode(&bytes));
            let folder = path.parent().unwrap_or(Path::new(""));
            let linked: Vec<Spanned<PathBuf>> = match notation {
                Notation::Toml => toml::read(sources.text(file), file, folder, &mut model)?,
                Notation::Uml => documents.add(sources.text(file), file, &path, files)?,
            };
            pending.extend(linked.into_iter().rev().map(|link| (link.value, Some(link.span))));
            seen.push(identity);
        }
    }
    uml::read(&documents, &mut model)?;
    Ok(model)
}
