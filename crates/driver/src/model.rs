//! A MATLAB model with its specification, and the source that the two give together.

use std::path::{Component, Path, PathBuf};

use fauve_infer::Files;
use fauve_ir::Class;
use fauve_rewrite::{Probe, Program};
use fauve_source::Diagnostic;
use fauve_spec::Specification;
use fauve_syntax::ast::Function;

use crate::disk::{Answers, Disk, or_current};
use crate::project::Output;
use crate::{Error, Options, Report, Result, Signature, asserted};

/// Which implementation of a model is wanted.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    pub specification: Option<PathBuf>,
    /// In place of the specification's real type.
    pub real: Option<Class>,
    /// The model's file, if the file that is compiled is only a script that calls it.
    pub model: Option<PathBuf>,
    pub probe: Option<Probe>,
}

impl Variant {
    pub(crate) fn is_original(&self) -> bool {
        self.specification.is_none() && self.real.is_none() && self.probe.is_none()
    }
}

pub struct Model {
    pub specification: Specification,
    pub program: Program,
}

impl Model {
    /// As it is written.
    pub fn open(file: &Path, options: &Options) -> Result<Model> {
        Model::read(file, options, &mut Disk::default(), &mut Report::default())
    }

    fn read(file: &Path, options: &Options, disk: &mut Disk, report: &mut Report) -> Result<Model> {
        let mut specification = Specification::default();
        let unreadable =
            |path: &Path, cause| Error::Usage(format!("cannot read `{}`: {cause}", path.display()));
        if let Some(path) = &options.variant.specification {
            let bytes = disk.read(path).map_err(|cause| unreadable(path, cause))?;
            let id = report.sources.add(path, fauve_source::decode(&bytes));
            specification = Specification::read(&report.sources, id).map_err(|error| report.fail(*error))?;
        }
        specification.real = options.variant.real.or(specification.real);
        if specification.working_format().is_some() && options.target.is_gpu() {
            return Err(Error::Usage("fixed point runs on `--target c` and `--target cpu` only".into()));
        }
        disk.read(file).map_err(|cause| unreadable(file, cause))?;
        let mut read =
            |path: &Path| Some(fauve_source::decode(&disk.is_file(path).then(|| disk.read(path))?.ok()?));
        Ok(Model { specification, program: Program::gather(file, &options.path, options.dialect, &mut read) })
    }

    /// Rewritten as its specification says. From now on the disk gives that text, and messages show the original.
    pub(crate) fn woven(
        file: &Path,
        options: &Options,
        disk: &mut Disk,
        report: &mut Report,
    ) -> Result<Model> {
        let mut model = Model::read(options.variant.model.as_deref().unwrap_or(file), options, disk, report)?;
        if model.program.is_sound() {
            fauve_rewrite::weave(&mut model.program, &model.specification, options.variant.probe.as_ref())
                .map_err(|error| report.fail(*error))?;
        }
        for source in model.program.sources.iter().filter(|source| source.text != source.original) {
            disk.substitute(&source.path, &source.text);
            report.sources.add_rewritten(&source.path, &source.original, &source.text, &source.offsets);
        }
        Ok(model)
    }

    pub fn name(&self) -> &str {
        self.program.sources.first().map_or("", |source| source.name())
    }

    /// `None` for a script or a class.
    pub fn function(&self) -> Option<&Function> {
        let tree = &self.program.sources.first()?.tree;
        tree.functions.first().filter(|_| tree.script.is_none() && tree.class.is_none())
    }

    /// The types that the specification, or else Coder's assertions, give the inputs that are not constants.
    pub fn signature(&self) -> Result<Option<Signature>> {
        let Some(function) = self.function() else { return Ok(None) };
        let (name, specification) = (self.name(), &self.specification);
        let (mut types, mut untyped) = (Vec::new(), Vec::new());
        for input in function.inputs.iter().filter(|input| !specification.is_constant(name, &input.name)) {
            let specified = specification.type_of(name, &input.name).map(|ty| ty.value.clone());
            match specified.or_else(|| asserted::input_type(function, &input.name)) {
                Some(ty) => types.push(ty),
                None => untyped.push(&input.name),
            }
        }
        let is_exported = specification.function(name).is_some_and(|function| function.export.is_some());
        match untyped.first() {
            None => Ok((is_exported || !function.inputs.is_empty()).then_some(Signature(types))),
            Some(input) if is_exported => Err(Report::default().fail(
                Diagnostic::error(format!("`{name}` is exported, but its input `{input}` has no type"))
                    .help(format!("add `types.{input} = \"double(1,:)\"` or such to `[functions.{name}]`")),
            )),
            Some(_) => Ok(None),
        }
    }

    /// Every MATLAB file that was read, as it was compiled, and what those need to run elsewhere.
    pub(crate) fn as_matlab(&self, file: &Path, answers: &Answers) -> Result<Vec<Output>> {
        let real = |path: &Path| std::fs::canonicalize(path).map_err(Error::io("find", path));
        let (home, mut outputs) = (real(or_current(file.parent().unwrap_or(file)))?, Vec::<Output>::new());
        let woven = self.program.sources.iter().map(|source| (&*source.path, Some(&source.text)));
        let others =
            answers.files_read().filter(|path| path.extension().is_some_and(|extension| extension == "m"));
        for (path, text) in woven.chain(others.map(|path| (path, None))) {
            let place = place_in(
                &home,
                &real(or_current(path.parent().unwrap_or(path)))?.join(path.file_name().unwrap_or_default()),
            );
            if outputs.iter().all(|output| output.path != place) {
                let read = || {
                    std::fs::read(path)
                        .map(|bytes| fauve_source::decode(&bytes))
                        .map_err(Error::io("read", path))
                };
                outputs.push(Output::text(place, &text.cloned().map_or_else(read, Ok)?));
            }
        }
        let support = fauve_rewrite::support_files(&self.program, &self.specification);
        outputs.extend(support.into_iter().map(|(path, text)| Output::text(path, &text)));
        Ok(outputs)
    }
}

/// A file from outside the entry point's folder keeps only the folders that are part of its name.
fn place_in(home: &Path, path: &Path) -> String {
    let is_named = |part: &Component| {
        part.as_os_str() == "private" || part.as_os_str().to_string_lossy().starts_with(['+', '@'])
    };
    let kept = 1 + path.components().rev().skip(1).take_while(is_named).count();
    let outside = || path.components().skip(path.components().count() - kept).collect();
    path.strip_prefix(home).map_or_else(|_| outside(), PathBuf::from).to_string_lossy().into()
}
