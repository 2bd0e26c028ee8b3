//! `fauve cc`: a C compiler that knows OpenACC. It passes what has no directives to the system's.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use fauve_openacc::Style;

use super::flags::{CommandLine, Word};
use super::translate::{Job, openacc_flags};
use super::{project_with, settings};
use crate::cache::{Binary, Cache};
use crate::toolchain::Toolchain;
use crate::{Error, Report, Result, disk};

struct Compiler<'a> {
    line: CommandLine,
    toolchain: Toolchain,
    cache: Cache,
    headers: PathBuf,
    scratch: tempfile::TempDir,
    warn: &'a dyn Fn(&Report),
}

/// Takes a C compiler's arguments. Returns whether it succeeded; if not, the system's compiler has said why.
pub fn compile_as_cc(arguments: &[String], warn: &dyn Fn(&Report)) -> Result<bool> {
    let cache = Cache::open()?;
    let compiler = Compiler {
        line: CommandLine::parse(arguments)?,
        toolchain: Toolchain::behind_fauve()?,
        headers: cache.header_folder()?,
        cache,
        scratch: tempfile::tempdir().map_err(Error::io("write in", &std::env::temp_dir()))?,
        warn,
    };
    compiler.run()
}

fn succeeds(command: &mut Command) -> Result<bool> {
    command
        .status()
        .map(|status| status.success())
        .map_err(Error::io("start", command.get_program().as_ref()))
}

impl Compiler<'_> {
    fn command(&self) -> Command {
        let mut command = self.toolchain.command();
        command.args(openacc_flags(&self.headers));
        command
    }

    fn run(&self) -> Result<bool> {
        let line = &self.line;
        let sources = line.inputs.iter().filter(|word| matches!(word, Word::Source(_))).count();
        let has_files = sources > 0
            || line.inputs.iter().any(|it| matches!(it, Word::Linked(word) if !word.starts_with('-')));
        let is_plain =
            ["-E", "-M", "-MM", "-fsyntax-only", "--version", "-r"].iter().any(|flag| line.has(flag));
        if is_plain || !has_files || line.has("-c") && sources == 0 {
            return succeeds(self.command().args(&line.words));
        } else if line.has("-S") {
            return Err(Error::Usage(
                "`fauve cc` writes no assembly; `fauve build` writes the C that it compiles".into(),
            ));
        } else if line.has("-c") && line.output.is_some() && sources > 1 {
            return Err(Error::Usage("with `-c`, `-o` names the object of one file".into()));
        }
        let mut linked = Vec::new();
        for (position, word) in line.inputs.iter().enumerate() {
            linked.push(match word {
                Word::Linked(word) => word.into(),
                Word::Source(file) => {
                    let usual = Path::new(file.file_name().unwrap_or_default()).with_extension("o");
                    let named = line.output.as_ref().map_or(usual, PathBuf::from);
                    let object = if line.has("-c") {
                        named.clone()
                    } else {
                        self.scratch.path().join(format!("{position}.o"))
                    };
                    if !self.compile(file, &object, &named)? {
                        return Ok(false);
                    }
                    object
                }
            });
        }
        if line.has("-c") {
            return Ok(true);
        }
        let mut command = self.command();
        command.args(&line.common).args(&line.preprocessor).args(linked).arg(self.runtime()?).args([
            "-lm",
            "-ldl",
            "-lpthread",
        ]);
        succeeds(command.args(line.output.iter().flat_map(|output| ["-o", output])))
    }

    /// `named` is the file that a list of dependencies is for.
    fn compile(&self, file: &Path, object: &Path, named: &Path) -> Result<bool> {
        let CommandLine { common, preprocessor, options, .. } = &self.line;
        let flags = [&common[..], preprocessor].concat();
        let job = Job {
            file,
            flags: &flags,
            style: Style::Exact,
            options,
            headers: &self.headers,
            toolchain: &self.toolchain,
        };
        let text = job.preprocess(&self.dependency_flags(named))?;
        let to = |output: &Path| [OsStr::new("-o"), output.as_os_str()].map(OsStr::to_owned);
        if !fauve_openacc::has_directives(&text) {
            return succeeds(self.command().args(&flags).arg("-c").arg(file).args(to(object)));
        }
        let translated = job.translate(text)?;
        (self.warn)(&translated.report);
        let [host, regions] = ["host.c", "regions.c"].map(|name| self.scratch.path().join(name));
        let [host_object, regions_object] = [&host, &regions].map(|source| source.with_extension("o"));
        disk::write(&host, translated.host)?;
        // Line markers are an extension.
        let lenient = common.iter().filter(|flag| !flag.contains("pedantic") && !flag.starts_with("-flto"));
        let Some(text) = translated.regions else {
            return succeeds(self.command().args(lenient).arg("-c").arg(host).args(to(object)));
        };
        disk::write(&regions, text)?;
        Ok(succeeds(self.command().args(lenient).arg("-c").arg(host).args(to(&host_object)))?
            && succeeds(self.command().args(["-O2", "-fPIC", "-c"]).arg(regions).args(to(&regions_object)))?
            && succeeds(
                self.toolchain
                    .command()
                    .args(["-r", "-nostdlib"])
                    .args([host_object, regions_object])
                    .args(to(object)),
            )?)
    }

    /// The preprocessor writes the list, and does not know the object's name by itself.
    fn dependency_flags(&self, object: &Path) -> Vec<String> {
        let mut flags = self.line.dependencies.clone();
        let lacks = |prefixes: &[&str]| {
            !self.line.dependencies.iter().any(|flag| prefixes.iter().any(|it| flag.starts_with(it)))
        };
        if !lacks(&["-MD", "-MMD"]) {
            flags.extend(lacks(&["-MF"]).then(|| format!("-MF{}", object.with_extension("d").display())));
            flags.extend(lacks(&["-MT", "-MQ"]).then(|| format!("-MQ{}", object.display())));
        }
        flags
    }

    /// The whole runtime, as one object.
    fn runtime(&self) -> Result<PathBuf> {
        let project = project_with("runtime".into(), vec![settings(self.line.options.target)]);
        let link_flags = vec!["-r".into(), "-nostdlib".into()];
        let binary = Binary { units: project.paths_ending(".c"), has_archive: false, flags: &[], link_flags };
        self.cache.binary(&project, &binary, &self.toolchain)
    }
}
