//! The C compiler: which one, with what flags, and what to say when it fails.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use crate::{Error, Result, disk};

const INSTALL: &str =
    "Install GCC or Clang (on Debian and Ubuntu, `apt install gcc`), or set CC to its path.";
const TUNING: &[&str] = match cfg!(target_arch = "x86_64") {
    // Compilers otherwise stop at 256 bits where the processor has 512.
    true => &["-march=native", "-mprefer-vector-width=512"],
    false => &["-mcpu=native"],
};

/// Grows whenever fauve comes to drive the compiler differently, so that no cached object outlives its recipe.
const RECIPE: u32 = 2;
/// What tells GCC and Clang where their parts, headers and libraries are.
const COMPILER_VARIABLES: [&str; 7] =
    ["CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX", "LD_RUN_PATH", "SDKROOT"];
const LACKS_OF_ROOM: [&str; 4] =
    ["No space left on device", "Disk quota exceeded", "File too large", "File size limit exceeded"];

pub(crate) struct Toolchain {
    program: PathBuf,
    /// The rest of `CC`, as in `ccache gcc`.
    words: Vec<String>,
    /// `CFLAGS`. They come last, so that they win.
    pub user_flags: Vec<String>,
    /// Changes when the same source might compile to something else.
    pub identity: String,
}

impl Toolchain {
    pub fn from_environment() -> Result<Toolchain> {
        Toolchain::named(words_of("CC")?, words_of("CFLAGS")?)
    }

    /// For `fauve cc`, which `CC` may name, and whose flags are on its command line.
    pub fn behind_fauve() -> Result<Toolchain> {
        Toolchain::named(words_of("FAUVE_CC")?, Vec::new())
    }

    /// For joining objects into one, which the shared libraries that MPI's wrapper adds would prevent.
    pub fn behind_fauve_and_mpi() -> Result<Toolchain> {
        let is_wrapper = |word: &String| word.rsplit('/').next().is_some_and(|name| name.starts_with("mpi"));
        let words = words_of("FAUVE_CC")?;
        Toolchain::named(if words.iter().any(is_wrapper) { Vec::new() } else { words }, Vec::new())
    }

    /// The compiler with no flags.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.words);
        command
    }

    fn named(named: Vec<String>, user_flags: Vec<String>) -> Result<Toolchain> {
        let (program, words) = match named.split_first() {
            Some((name, words)) => {
                let missing = || {
                    Error::System(format!("CC names the C compiler `{name}`, which was not found. {INSTALL}"))
                };
                (find_program(name).ok_or_else(missing)?, words.to_vec())
            }
            None => {
                let found = ["cc", "gcc", "clang"].into_iter().find_map(find_program);
                (
                    found.ok_or_else(|| Error::System(format!("no C compiler was found. {INSTALL}")))?,
                    Vec::new(),
                )
            }
        };
        let programs = words.iter().filter_map(|word| find_program(word)).chain([program.clone()]);
        let files = programs.chain(files_named(&user_flags));
        let stamps: Vec<String> = files.map(|file| stamp(&file)).collect();
        let settings = COMPILER_VARIABLES.map(env::var_os);
        let identity = format!("{RECIPE} {stamps:?} {words:?} {user_flags:?} {settings:?} {}", processor());
        Ok(Toolchain { program, words, user_flags, identity })
    }

    /// MPI's wrapper of a C compiler, which knows where its header and its library are.
    pub fn for_mpi(&self) -> Result<Toolchain> {
        let (program, words) = tool_named_by("MPICC", "mpicc")?;
        let identity = format!("{} {} {words:?}", self.identity, stamp(&program));
        Ok(Toolchain { program, words, user_flags: self.user_flags.clone(), identity })
    }

    /// Runs the compiler in `folder`, for this machine's processor.
    pub fn run(&self, folder: &Path, flags: &[String], arguments: &[String]) -> Result<()> {
        let Some(messages) = self.failure(folder, flags, arguments)? else { return Ok(()) };
        if let Some(lack) = LACKS_OF_ROOM.iter().find(|&lack| messages.contains(lack)) {
            return Err(Error::System(format!(
                "the C compiler cannot write its output: {lack}. `fauve cache clean` empties the cache, and \
                 FAUVE_CACHE_DIR moves it."
            )));
        }
        // A compiler that cannot build anything with these flags is not fauve's fault.
        let scratch = tempfile::tempdir_in(folder).map_err(Error::io("write in", folder))?;
        disk::write(&scratch.path().join("probe.c"), "#include <math.h>\nint main(void) { return 0; }\n")?;
        Err(match self.failure(scratch.path(), flags, &["probe.c".into()])? {
            None => Error::Internal(format!("the C compiler refused the generated code:\n{messages}")),
            Some(messages) => Error::System(format!(
                "`{}` cannot build even an empty program. Check CC and CFLAGS, and that the C library's headers \
                 (`apt install libc6-dev`) and, for Clang, OpenMP (`apt install libomp-dev`) are installed. \
                 `--target c` needs no OpenMP library.\n{messages}",
                self.program.display()
            )),
        })
    }

    /// Whether GCC made an ordinary object of a long unit by sharing its functions among the cores. It may lack the
    /// parts for that, and a user who sets `CFLAGS` gets the plain command.
    pub fn compile_in_parts(
        &self,
        folder: &Path,
        flags: &[String],
        unit: &str,
        object: &str,
    ) -> Result<bool> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        if cores == 1 || !self.user_flags.is_empty() || find_program("make").is_none() {
            return Ok(false);
        }
        let bytecode = format!("{unit}.o");
        let sharing = [
            format!("-flto={cores}"),
            format!("--param=lto-partitions={}", 2 * cores),
            "--param=lto-min-partition=1000".into(),
            // Inlining would make one function of them all, whose time grows faster than its length.
            "-fno-inline-functions-called-once".into(),
        ];
        let succeeds = |flags: &[String], step: &[&str]| {
            let step = step.iter().copied().map(String::from);
            let arguments: Vec<String> = sharing.iter().cloned().chain(step).collect();
            self.output(folder, flags, &arguments).map(|output| output.status.success())
        };
        let joining = ["-flinker-output=nolto-rel", "-nostdlib", "-r", &bytecode, "-o", object];
        Ok(succeeds(flags, &["-c", unit, "-o", &bytecode])? && succeeds(&for_joining(flags), &joining)?)
    }

    /// A unit with its headers. One that is missing shows when the unit is compiled.
    pub fn expanded(&self, folder: &Path, flags: &[String], unit: &str) -> Result<String> {
        let output = self.output(folder, flags, &["-E".into(), "-P".into(), unit.into()])?;
        Ok(format!("{} {}", output.status, String::from_utf8_lossy(&output.stdout)))
    }

    /// A user's C file after the preprocessor, or else what the compiler finds wrong with it.
    pub fn preprocess(
        &self,
        file: &Path,
        include_path: &[PathBuf],
    ) -> Result<std::result::Result<String, String>> {
        let flags: Vec<String> =
            include_path.iter().map(|folder| format!("-I{}", folder.display())).collect();
        // A relative name could pass for a flag.
        let file =
            if file.to_string_lossy().starts_with('-') { Path::new(".").join(file) } else { file.into() };
        let with = |step: [&str; 2]| [step[0], step[1], "-xc", &file.to_string_lossy()].map(String::from);
        if let Some(messages) = self.failure(Path::new("."), &flags, &with(["-fsyntax-only", "-w"]))? {
            return Ok(Err(messages));
        }
        let output = self.output(Path::new("."), &flags, &with(["-E", "-dD"]))?;
        Ok(Ok(String::from_utf8_lossy(&output.stdout).into()))
    }

    /// What the compiler says of the loops of a unit that it vectorises, and of those that it does not.
    pub fn vectoriser_report(&self, folder: &Path, flags: &[String], unit: &str) -> Result<String> {
        let version = self.output(folder, &[], &["--version".into()])?.stdout;
        let asking: &[&str] = match String::from_utf8_lossy(&version).contains("clang") {
            true => &["-Rpass=loop-vectorize", "-Rpass-analysis=loop-vectorize"],
            false => &["-fopt-info-vec-optimized-missed"],
        };
        let arguments: Vec<String> = [asking, &["-S", unit]].concat().into_iter().map(String::from).collect();
        let output = self.output(folder, flags, &arguments)?;
        if !output.status.success() {
            self.run(folder, flags, &arguments)?;
        }
        Ok(String::from_utf8_lossy(&output.stderr).into())
    }

    /// The compiler's first messages, if it fails.
    pub fn failure(&self, folder: &Path, flags: &[String], arguments: &[String]) -> Result<Option<String>> {
        let output = self.output(folder, flags, arguments)?;
        let messages =
            || String::from_utf8_lossy(&output.stderr).lines().take(40).collect::<Vec<_>>().join("\n");
        Ok((!output.status.success()).then(messages))
    }

    fn output(&self, folder: &Path, flags: &[String], arguments: &[String]) -> Result<Output> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.words)
            .args(["-O3", "-pipe"])
            .args(TUNING)
            .args(flags)
            .args(arguments)
            .args(&self.user_flags)
            .env("LC_ALL", "C");
        // MPI's wrappers link what CC has compiled, so they must call it too.
        let wrapped = ["OMPI_CC", "MPICH_CC"].into_iter().filter(|name| env::var_os(name).is_none());
        let compiler =
            env::var("CC").ok().filter(|compiler| !compiler.is_empty() && !compiler.contains("mpi"));
        command.envs(wrapped.filter_map(|name| Some((name, compiler.clone()?))));
        command.current_dir(folder).stdin(Stdio::null()).output().map_err(Error::io("start", &self.program))
    }
}

/// The flags for a link with `-r`. Even under `-nostdlib`, `-fopenmp` would copy parts of OpenMP's library into the
/// object. Those know nothing of the shared library's threads, and each thread would run the whole of a loop.
pub(crate) fn for_joining(flags: &[String]) -> Vec<String> {
    flags.iter().filter(|&flag| flag != "-fopenmp").cloned().collect()
}

/// The flag for a linker that is installed, and takes half as long over a large archive as the usual one.
pub(crate) fn quicker_linker() -> Option<String> {
    let is_installed =
        |name: &&str| cfg!(target_os = "linux") && find_program(&format!("ld.{name}")).is_some();
    ["gold", "lld"].into_iter().find(is_installed).map(|name| format!("-fuse-ld={name}"))
}

/// One of MPI's programs, and the further words of the variable that may name it.
pub(crate) fn tool_named_by(variable: &str, usual: &str) -> Result<(PathBuf, Vec<String>)> {
    let mut words = words_of(variable)?;
    let name = if words.is_empty() { usual.into() } else { words.remove(0) };
    let program = find_program(&name).ok_or_else(|| {
        Error::System(format!(
            "`{name}` was not found. Install MPI (on Debian and Ubuntu, `apt install openmpi-bin libopenmpi-dev`), \
             or set {variable} to its path."
        ))
    })?;
    Ok((program, words))
}

fn words_of(variable: &str) -> Result<Vec<String>> {
    let text = env::var(variable).unwrap_or_default();
    shlex::split(&text).ok_or_else(|| Error::Usage(format!("{variable} has an unclosed quote")))
}

fn find_program(name: &str) -> Option<PathBuf> {
    let folders = if name.contains('/') {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&env::var_os("PATH")?).collect()
    };
    let found = folders.into_iter().map(|folder| folder.join(name)).find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

/// The sources, objects and archives among these flags, and the archives that `-l` finds in a folder of `-L`.
fn files_named(flags: &[String]) -> Vec<PathBuf> {
    let after = |prefix: &'static str| {
        let joined = flags.iter().filter_map(move |flag| flag.strip_prefix(prefix));
        joined.chain(flags.windows(2).filter(move |pair| pair[0] == prefix).map(|pair| &*pair[1]))
    };
    let archives =
        after("-L").flat_map(|folder| after("-l").map(move |name| format!("{folder}/lib{name}.a")));
    let words = flags.iter().flat_map(|flag| flag.split([',', '=', '@'])).map(String::from);
    words.chain(archives).map(PathBuf::from).filter(|path| path.is_absolute() && path.is_file()).collect()
}

/// Tells apart the versions of a file without reading it. A copy may keep the time of modification, but nothing
/// keeps the time of change.
pub(crate) fn stamp(file: &Path) -> String {
    let details = |found: fs::Metadata| {
        (found.len(), found.modified().ok(), found.ctime(), found.ctime_nsec(), found.ino())
    };
    format!("{} {:?}", file.display(), fs::metadata(file).ok().map(details))
}

/// The model and features of the processor, since a cache may be shared between machines.
fn processor() -> String {
    const FIELDS: [&str; 6] = ["vendor_id", "model", "flags", "Features", "CPU part", "isa"];
    let Ok(file) = fs::File::open("/proc/cpuinfo") else { return env::consts::ARCH.into() };
    let first_core = BufReader::new(file).lines().map_while(|line| line.ok().filter(|line| !line.is_empty()));
    first_core.filter(|line| FIELDS.iter().any(|field| line.starts_with(field))).collect()
}
