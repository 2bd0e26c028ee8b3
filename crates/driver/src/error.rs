//! What can go wrong, and the diagnostics of a compilation.

use std::path::Path;
use std::{fmt, io};

use fauve_source::{Diagnostic, SourceMap};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// The user's program is at fault.
    Program(Report),
    /// The request makes no sense.
    Usage(String),
    /// A tool is missing, or a file cannot be read or written.
    System(String),
    /// A bug in fauve.
    Internal(String),
}

impl Error {
    /// For `map_err`: "cannot {action} `{path}`: {cause}".
    pub(crate) fn io(action: &str, path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |cause| Error::System(format!("cannot {action} `{}`: {cause}", path.display()))
    }

    /// As a terminal shows it, with a final newline.
    pub fn render(&self, colour: bool) -> String {
        let diagnostic = match self {
            Self::Program(report) => return report.messages(colour).collect(),
            Self::Usage(message) | Self::System(message) => Diagnostic::error(message),
            Self::Internal(message) => {
                Diagnostic::error(message).note("this is a bug in fauve, not in your program")
            }
        };
        fauve_source::render(&diagnostic, &SourceMap::default(), colour) + "\n"
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(false).trim_end())
    }
}

impl std::error::Error for Error {}

/// Diagnostics, with the sources that they point into.
#[derive(Debug, Default)]
pub struct Report {
    pub diagnostics: Vec<Diagnostic>,
    pub sources: SourceMap,
}

impl Report {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Each diagnostic as a terminal shows it, with an empty line after it.
    pub fn messages(&self, colour: bool) -> impl Iterator<Item = String> {
        self.diagnostics
            .iter()
            .map(move |diagnostic| fauve_source::render(diagnostic, &self.sources, colour) + "\n\n")
    }

    pub(crate) fn fail(&mut self, error: Diagnostic) -> Error {
        self.diagnostics.push(error);
        Error::Program(std::mem::take(self))
    }

    pub(crate) fn module_of(&mut self, inferred: fauve_infer::Inferred) -> Result<fauve_ir::Module> {
        self.diagnostics.extend(inferred.diagnostics);
        self.stop_on_error()?;
        inferred.module.ok_or_else(|| Error::Internal("inference failed and gave no reason".into()))
    }

    /// Fails with everything reported so far, if that includes an error.
    pub(crate) fn stop_on_error(&mut self) -> Result<()> {
        if self.has_errors() { Err(Error::Program(std::mem::take(self))) } else { Ok(()) }
    }
}
