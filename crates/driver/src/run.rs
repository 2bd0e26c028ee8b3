//! Compiles a script or a call of a function to an executable in the cache.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use fauve_emit::GeneratedFile;
use fauve_infer::Arguments;

use crate::arguments::run_arguments;
use crate::cache::{self, Cache, Record};
use crate::options::Purpose;
use crate::pipeline::Job;
use crate::project::Project;
use crate::toolchain::{Toolchain, stamp};
use crate::{Options, Result, Target, threads, trace};

/// A compiled program, ready to start.
#[derive(Debug)]
pub struct Program {
    executable: PathBuf,
    arguments: Vec<String>,
    kernel_folder: PathBuf,
    figure_folder: PathBuf,
    /// As a terminal shows them. A cached program has the same.
    pub warnings: String,
}

/// What a program can be told without being compiled again.
#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// A device's number, or a part of its name.
    pub device: Option<String>,
    /// Where to write the profile.
    pub profile: Option<PathBuf>,
    /// Where to write the figures that are open at the end, instead of a folder in the cache.
    pub figures: Option<PathBuf>,
    /// Makes `tic` and `toc` measure from host memory to host memory.
    pub host_timing: bool,
}

impl Program {
    pub fn command(&self, options: &RunOptions) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).env("FAUVE_KERNEL_CACHE", &self.kernel_folder);
        // By default an idle thread spins for milliseconds, and starves its partner where they share a core.
        let is_chosen = ["GOMP_SPINCOUNT", "OMP_WAIT_POLICY"].iter().any(|name| env::var_os(name).is_some());
        command.envs((!is_chosen).then_some(("GOMP_SPINCOUNT", "10000")));
        command.envs(options.device.iter().map(|device| ("FAUVE_DEVICE", device)));
        command.envs(options.profile.iter().map(|file| ("FAUVE_PROFILE", file)));
        command.env("FAUVE_FIGURES", options.figures.as_ref().unwrap_or(&self.figure_folder));
        command.envs(options.host_timing.then_some(("FAUVE_HOST_TIMING", "1")));
        command
    }
}

/// Compiles a script, or a call of a function with these MATLAB expressions, unless the cache has it.
pub fn compile(file: &Path, arguments: &[String], options: &Options) -> Result<Program> {
    let job =
        Job { file, arguments: Arguments::Run(run_arguments(arguments)), options, purpose: Purpose::Run };
    job.check_paths()?;
    let (cache, toolchain) = (Cache::open()?, Toolchain::from_environment()?);
    let fauve = stamp(&env::current_exe().unwrap_or_default());
    let key = cache::key(
        [&fauve, &toolchain.identity, &format!("{job:?} {:?}", env::current_dir().ok())].map(String::as_str),
    );
    let record = match cache.recall(&key).filter(|_| !trace::is_dumping()) {
        Some(record) => record,
        None => {
            let record = threads::with_deep_stack(|| compile_anew(&job, &cache, &toolchain))?;
            cache.remember(&key, &record)?;
            cache.trim();
            record
        }
    };
    let Record { executable, warnings, .. } = record;
    let (kernel_folder, figure_folder) = (cache.kernel_folder(), cache.figure_folder(file));
    Ok(Program { executable, arguments: arguments.to_vec(), kernel_folder, figure_folder, warnings })
}

fn compile_anew(job: &Job, cache: &Cache, toolchain: &Toolchain) -> Result<Record> {
    let compiled = job.compile()?;
    let executable = cache.executable(&Project::new(job.file, &compiled.module, job.options), toolchain)?;
    Ok(Record {
        answers: compiled.answers,
        executable,
        warnings: compiled.warnings.messages(false).collect(),
    })
}

/// A program that prints the devices. It is C, so that it finds them exactly as compiled programs do.
pub fn device_lister() -> Result<Command> {
    let source = GeneratedFile { name: "devices.c".into(), text: include_str!("devices.c").into() };
    let options = Options { target: Target::OpenCl, ..Options::default() };
    let project = Project::of_files("devices".into(), vec![source], &options);
    Cache::open()?.executable(&project, &Toolchain::from_environment()?).map(Command::new)
}
