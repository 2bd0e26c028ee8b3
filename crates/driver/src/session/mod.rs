//! Runs one entry after another in this process, against a workspace that lives on, as at a prompt.
//!
//! Each entry goes through the whole pipeline, becomes a shared library (`loader`), and runs in one context of the
//! runtime (`context`). What it leaves in the workspace is then described to inference (`stored`).

mod context;
mod loader;
mod names;
mod stored;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use fauve_infer::Arguments;
use fauve_ir::Module;

use crate::cache::Cache;
use crate::disk::Disk;
use crate::options::Purpose;
use crate::pipeline::Job;
use crate::toolchain::Toolchain;
use crate::{Error, Options, Report, Result, RunOptions, threads, trace};
use context::{Context, Piece};
use loader::Loader;

/// What messages call an entry.
const ENTRY_NAME: &str = "prompt";

pub struct Session<'a, 'b> {
    inference: &'a mut fauve_infer::Session<'b>,
    job: &'a Job<'a>,
    loader: Loader<'a>,
    /// Opened for the first entry that runs.
    context: Option<Context<'a>>,
    is_interrupted: &'a AtomicBool,
    /// Where functions are looked for, as the last entry left it.
    path: Vec<PathBuf>,
}

/// An entry that is ready to run. It is valid only until another has run.
pub struct Entry {
    piece: Piece,
    pub warnings: Report,
}

/// How an entry or a session ended. The runtime has reported any error on standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Ending {
    Success,
    Failure,
}

/// Runs `work` on a thread with room for the compiler, and then ends the session as a program ends. To set
/// `is_interrupted` stops the entry that is being compiled or run. MATLAB's `exit` ends the process.
///
/// # Safety
///
/// It sets environment variables, so no other thread may be using them.
pub unsafe fn in_session(
    (options, run_options): (&Options, &RunOptions),
    is_interrupted: &AtomicBool,
    work: impl Fn(&mut Session) -> Result<Ending> + Sync,
) -> Result<Ending> {
    if !options.variant.is_original() {
        return Err(Error::Usage("`--spec` and `--real` rewrite files, and do not apply to a prompt".into()));
    }
    let options = Options { is_entry: true, ..options.clone() };
    let (file, arguments) = (Path::new(ENTRY_NAME), Arguments::Run(Vec::new()));
    let job = Job { file, arguments, options: &options, purpose: Purpose::Run };
    job.check_paths()?;
    let (cache, toolchain) = (Cache::open()?, Toolchain::from_environment()?);
    // Two prompts may be open in one folder.
    let figures = cache.figure_folder(format!("{ENTRY_NAME}{}", std::process::id()).as_ref());
    for (name, value) in run_options.environment(&cache.kernel_folder(), &figures) {
        // SAFETY: the caller has promised.
        unsafe { std::env::set_var(name, value) };
    }
    trace::show_effort();
    threads::with_deep_stack(|| {
        fauve_infer::in_session(&job.request(Default::default()), &mut Disk::default(), |inference| {
            let (loader, path) = (Loader::new(&cache, &toolchain, &options), inference.path());
            let mut session = Session { inference, job: &job, loader, context: None, is_interrupted, path };
            let ending = work(&mut session);
            let closing = session.context.map_or(Ending::Success, Context::close);
            ending.map(|ending| if ending == Ending::Success { closing } else { ending })
        })
    })
}

impl Session<'_, '_> {
    /// Whatever goes wrong, the workspace is as it was.
    pub fn compile(&mut self, text: &str) -> Result<Entry> {
        self.is_interrupted.store(false, Ordering::SeqCst);
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| self.compile_and_load(text)));
        let mut outcome = attempt.unwrap_or_else(|_| Err(Error::Internal("the entry was not run".into())));
        self.path = self.inference.path();
        // Ctrl-C reaches the C compiler too, whose failure then means nothing.
        if self.is_interrupted.swap(false, Ordering::SeqCst) {
            return Err(Error::System("Interrupted.".into()));
        }
        if let Ok(Entry { warnings: report, .. }) | Err(Error::Program(report)) = &mut outcome
            && !report.diagnostics.is_empty()
        {
            report.sources = self.inference.sources().clone();
        }
        outcome
    }

    fn compile_and_load(&mut self, text: &str) -> Result<Entry> {
        let mut warnings = Report::default();
        let module = self.module(text, &mut warnings)?;
        if self.context.is_none() {
            self.context = Some(Context::open(&mut self.loader, self.is_interrupted)?);
        }
        let piece = self.loader.piece(self.job.file, &module)?;
        Ok(Entry { piece, warnings })
    }

    fn module(&mut self, text: &str, report: &mut Report) -> Result<Module> {
        let mut module = report.module_of(trace::timed("infer", || self.inference.infer(text)))?;
        self.job.optimize(&mut module, report, &mut |_, _, _| {})?;
        Ok(module)
    }

    /// If it fails, the workspace has what was assigned up to then.
    pub fn run(&mut self, entry: Entry) -> Ending {
        let context = self.context.as_mut().expect("compiling an entry opens the context");
        let ending = context.run(entry.piece, ENTRY_NAME);
        while let Some((name, value)) = context.next_change() {
            self.inference.note(&name, &value);
        }
        ending
    }
}
