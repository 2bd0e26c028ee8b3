//! The package that pip installs: the extension module's C, its type stub, and the files that build it.

use fauve_emit::GeneratedFile;
use fauve_ir::{Class, Port};
use fauve_spec::{Length, ValueType};

use crate::description::{Shape, class_of, inner_types};
use crate::{Function, sources};

/// Those that MATLAB allows as names, and the names that the stub imports.
const RESERVED: &str = "False None True and as assert async await class def del elif except finally from import \
    in is lambda nonlocal not or pass raise with yield np npt typing";

fn python_name(name: &str) -> String {
    if RESERVED.split(' ').any(|word| word == name) { format!("{name}_") } else { name.into() }
}

impl Function<'_> {
    /// The same, with the names that Python allows.
    pub fn for_python(mut self) -> Self {
        self.name = python_name(&self.name);
        self.inputs.iter_mut().for_each(|(name, _)| *name = python_name(name));
        self
    }

    /// The C of the module `_compiled`, besides the function's own.
    pub fn python_sources(&self) -> Vec<GeneratedFile> {
        let default = if self.takes("nargin") { "=..." } else { "" };
        let inputs: Vec<String> = self.inputs.iter().map(|(name, _)| format!("{name}{default}")).collect();
        // This is the form in which `inspect` finds a signature.
        let help = format!("{}({})\n--\n\n{}", self.name, inputs.join(", "), self.python_help());
        let common = sources!["fv_border.h", "fv_border.c", "fv_border_support.c"];
        let own = sources!["fv_numpy.h", "fv_python.h", "fv_python_values.c", "fv_python_module.c"];
        [common, own, vec![self.description(&help)]].concat()
    }

    /// All that the package needs besides the C project.
    pub fn python_package(&self) -> Vec<GeneratedFile> {
        let name = &self.name;
        let module = format!(
            "\"\"\"{name}, compiled from MATLAB by fauve.\"\"\"\n\n\
             from ._compiled import {name}\nfrom ._values import ArgumentError, MatlabError\n\n\
             __all__ = [\"ArgumentError\", \"MatlabError\", \"{name}\"]\n"
        );
        let metadata = format!(
            "Metadata-Version: 2.2\nName: {}\nVersion: 0.1.0\nSummary: {name}, compiled from MATLAB by fauve\n\
             Requires-Python: >=3.9\nRequires-Dist: numpy\n",
            name.trim_end_matches('_')
        );
        let inputs: Vec<_> = self.inputs.iter().map(|(name, ty)| (name.as_str(), ty)).collect();
        let files = [
            ("pyproject.toml".into(), include_str!("../python/pyproject.toml").into()),
            ("backend.py".into(), include_str!("../python/backend.py").into()),
            ("PKG-INFO".into(), metadata),
            (format!("src/{name}/__init__.py"), module),
            (format!("src/{name}/_compiled.pyi"), self.stub()),
            (format!("src/{name}/_values.py"), include_str!("../python/_values.py").into()),
            (format!("src/{name}/inputs.json"), json(&inputs) + "\n"),
            (format!("src/{name}/py.typed"), String::new()),
        ];
        files.map(|(name, text)| GeneratedFile { name, text }).into()
    }

    fn python_help(&self) -> String {
        let inputs: String = self.inputs.iter().map(|(name, ty)| format!("\n{name}: {ty}")).collect();
        format!("{}\n{inputs}", self.help()).trim().into()
    }

    fn stub(&self) -> String {
        let default = if self.takes("nargin") { " = ..." } else { "" };
        let inputs: String = self
            .inputs
            .iter()
            .map(|(name, ty)| format!("    {name}: {}{default},\n", input_hint(ty)))
            .collect();
        let outputs: Vec<String> = self.module.entry.outputs.iter().map(output_hint).collect();
        let result = match &outputs[..] {
            [] => "None".into(),
            [only] => only.clone(),
            all => format!("tuple[{}]", all.join(", ")),
        };
        let help = self.python_help().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\n    ");
        format!(
            "import typing\n\nimport numpy as np\nimport numpy.typing as npt\n\n\
             def {}(\n{inputs}) -> {result}:\n    \"\"\"{help}\"\"\"\n",
            self.name
        )
    }
}

/// What `_values.py` needs to know of the types. Their names and texts have nothing to escape.
fn json(types: &[(&str, &ValueType)]) -> String {
    let item = |&(name, ty): &(&str, &ValueType)| {
        format!(
            r#"{{"name": "{name}", "text": "{ty}", "class": {}, "column": {}, "inner": {}}}"#,
            class_of(ty).code(),
            ty.input_shape()[1].most() == Some(1),
            json(&inner_types(ty))
        )
    };
    format!("[{}]", types.iter().map(item).collect::<Vec<_>>().join(", "))
}

fn dtype(class: Class, is_complex: bool) -> String {
    let name = match (class, is_complex) {
        (Class::Double, false) => "float64",
        (Class::Double, true) => "complex128",
        (Class::Single, false) => "float32",
        (Class::Single, true) => "complex64",
        (Class::Logical, _) => "bool_",
        _ => class.name(),
    };
    format!("np.{name}")
}

/// What may be complex may also be real.
fn dtypes(class: Class, may_be_complex: bool) -> String {
    let real = dtype(class, false);
    if may_be_complex { format!("{real} | {}", dtype(class, true)) } else { real }
}

fn input_hint(ty: &ValueType) -> String {
    let (class, is_scalar) =
        (class_of(ty), ty.input_shape().iter().all(|&length| length == Length::Exactly(1)));
    let number = match class {
        _ if ty.sparse => return "typing.Any".into(),
        Class::Struct if is_scalar => return "typing.Mapping[str, typing.Any]".into(),
        Class::Struct | Class::Cell => return "typing.Sequence[typing.Any] | npt.NDArray[np.object_]".into(),
        Class::Char => return "str | npt.NDArray[np.str_]".into(),
        Class::Double | Class::Single if ty.complex => "complex",
        Class::Double | Class::Single => "float",
        Class::Logical => "bool",
        _ => "int",
    };
    let element = dtypes(class, ty.complex);
    match is_scalar {
        true => format!("{number} | {element}"),
        false => format!("npt.NDArray[{element}] | typing.Sequence[typing.Any]"),
    }
}

fn output_hint(port: &Port) -> String {
    let is_complex = port.data.scalar().is_complex();
    match (Shape::of(port), port.class) {
        (Shape::Unknown, Class::Char) if port.extents.len() == 2 && port.extents[0] == Some(1) => {
            "str".into()
        }
        (Shape::Unknown, _) => "typing.Any".into(),
        (Shape::Scalar, Class::Logical) => "bool".into(),
        (Shape::Scalar, Class::Double) if !is_complex => "float".into(),
        (Shape::Scalar, class) => dtypes(class, is_complex),
        (_, class) => format!("npt.NDArray[{}]", dtypes(class, is_complex)),
    }
}
