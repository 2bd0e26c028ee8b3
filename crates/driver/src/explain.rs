//! Compiles a program as `run` or `build` would, and gathers remarks on the way.

use std::path::Path;

use fauve_explain::{Explanation, Fusion, Listing, read_costs, read_loops};
use fauve_infer::Arguments;
use fauve_ir::Module;
use fauve_source::Diagnostic;

use crate::arguments::run_arguments;
use crate::build::entry_arguments;
use crate::options::Purpose;
use crate::pipeline::{Compiled, Job};
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::{Error, Options, Report, Result, Signature, Target, disk, marte, threads};

/// What can only be seen between passes.
#[derive(Default)]
struct Watcher {
    unfused: Option<Fusion>,
    /// Those on fusion are made anew after each round.
    fusion: Vec<Diagnostic>,
    sequential: Vec<Diagnostic>,
    refusals: Vec<Diagnostic>,
}

impl Watcher {
    fn after(&mut self, pass: &str, module: &Module, options: &fauve_optimize::Options) {
        match (pass, &self.unfused) {
            ("open", _) => self.unfused = Some(Fusion::before(module)),
            ("fuse" | "rows", Some(unfused)) => {
                self.fusion = [unfused.after(module), fauve_optimize::explain_stored_arrays(module)].concat();
            }
            ("parallel", _) => self.sequential = fauve_optimize::explain_sequential_loops(module, options),
            ("offload", _) => self.refusals = fauve_offload::explain_refusals(module, options),
            _ => {}
        }
    }
}

/// With a signature it explains the library that `build` makes, and otherwise the program that `run` does.
pub fn explain(
    file: &Path,
    arguments: &[String],
    signature: Option<&Signature>,
    options: &Options,
) -> Result<Explanation> {
    let (arguments, purpose) = match signature {
        Some(_) => (entry_arguments(signature), Purpose::Export),
        None => (Arguments::Run(run_arguments(arguments)), Purpose::Run),
    };
    let options = &Options { remarks: true, ..options.for_purpose(purpose) };
    let job = Job { file, arguments, options, purpose };
    threads::with_deep_stack(|| {
        let mut watcher = Watcher::default();
        let compiled = job.compile_watched(&mut |pass, module, options| watcher.after(pass, module, options));
        let Compiled { module, warnings: Report { diagnostics, sources }, natives, .. } = compiled?;
        let project = Project::new(file, &module, options).with(&natives);
        let listings: Vec<Listing> = (project.generated.iter())
            .map(|file| Listing { name: file.name.clone(), text: file.text.clone() })
            .collect();
        let report = vectoriser_report(&project, &listings[0].name)?;
        let loops =
            read_loops(&module, &listings[0], &report, watcher.sequential, options.target != Target::C);
        let remarks = [diagnostics, watcher.fusion, watcher.refusals, loops, read_costs(&module)].concat();
        let drawing =
            marte::is_model(file).then(|| marte::draw(file, options.target, &natives)).transpose()?;
        Ok(Explanation::new(file.display().to_string(), sources, remarks, listings).with_drawing(drawing))
    })
}

fn vectoriser_report(project: &Project, unit: &str) -> Result<String> {
    let scratch = tempfile::tempdir().map_err(Error::io("write in", &std::env::temp_dir()))?;
    project.sources().try_for_each(|(path, text)| disk::write(&scratch.path().join(path), text))?;
    Toolchain::from_environment()?.vectoriser_report(scratch.path(), &project.compiler_flags(), unit)
}
