//! The public face of a library: a header, the functions that it declares, and an example of their use.
//!
//! Callers pass plain arrays, and a MATLAB struct is a C struct. An output of fixed size is written into the
//! caller's array. `hosted` and `freestanding` differ in the context, and in outputs of other sizes.

mod example;
mod freestanding;
mod hosted;

use std::fmt::Write;

use fauve_ir::{Port, Type};

pub use self::example::FILE as EXAMPLE_FILE;
pub use self::freestanding::{REPORT_FILE, needs_wide_indices, ram_report};
use crate::c::{self, Names};
use crate::function::returns_result;
use crate::types;
use crate::unit::Unit;

pub struct Export<'a> {
    unit: &'a Unit<'a>,
    /// The entry point, whose name starts all the others.
    name: String,
    inputs: Vec<Parameter<'a>>,
    outputs: Vec<Parameter<'a>>,
    /// The names of the entry point's own variables.
    context: String,
    status: String,
}

struct Parameter<'a> {
    port: &'a Port,
    is_output: bool,
    /// The parameter that points at the struct, if this is a field.
    owner: Option<String>,
    name: String,
    /// The name of each extent that is not fixed.
    open: Vec<String>,
    /// The number of elements, if they lie in an array of constant size.
    length: Option<usize>,
    /// A variable for the entry point's own use.
    spare: String,
}

impl Parameter<'_> {
    /// How the entry point reads or assigns this parameter, or one of its extents.
    fn place(&self, name: &str) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}->{name}"),
            None if self.is_output && !(name == self.name && self.length.is_some()) => format!("*{name}"),
            None => name.into(),
        }
    }

    fn address(&self, name: &str) -> String {
        let place = self.place(name);
        place.strip_prefix('*').map_or(format!("&{place}"), String::from)
    }

    fn extents(&self, spell: impl Fn(&str) -> String) -> Vec<String> {
        let mut open = self.open.iter().map(|name| spell(name));
        self.port
            .extents
            .iter()
            .flat_map(|fixed| fixed.map(|extent| extent.to_string()).or_else(|| open.next()))
            .collect()
    }

    /// Of itself and of its open extents: as parameters, or else as variables or members.
    fn declarations(&self, as_parameters: bool, extent_type: &str) -> Vec<String> {
        let held = |ty: &str| if as_parameters && self.is_output { types::pointer_to(ty) } else { ty.into() };
        let data = match (self.port.data, self.length) {
            (Type::Buffer(element), Some(length)) => {
                let constness = if as_parameters && !self.is_output { "const " } else { "" };
                format!("{constness}{} {}[{length}]", types::scalar_type(element), self.name)
            }
            (Type::Buffer(element), None) if !self.is_output => {
                c::declarator(&types::view_type(element), &self.name)
            }
            (ty, _) => c::declarator(&held(&types::value_type(ty)), &self.name),
        };
        let extents = self.open.iter().map(|name| c::declarator(&held(extent_type), name));
        // A header that does not include the runtime's has no fv_char.
        [data.replace("fv_char", "uint16_t")].into_iter().chain(extents).collect()
    }

    fn description(&self) -> String {
        let complex = if self.port.data.scalar().is_complex() { "complex " } else { "" };
        let shape = match self.port.data {
            Type::BOX => "as a run-time value".into(),
            _ => self.extents(str::to_owned).join(" by "),
        };
        let scale = self.port.class.format().map(|format| format!(", in units of 2^{}", -format.fraction));
        let owner = self.owner.as_ref().map(|owner| format!("{owner}->")).unwrap_or_default();
        format!("  {owner}{}: {complex}{}, {shape}{}", self.name, self.port.class, scale.unwrap_or_default())
    }
}

impl<'a> Export<'a> {
    /// Takes the public names before anything else can, and gives the entry point's.
    pub fn reserve(wanted: &str, names: &mut Names) -> String {
        let name = names.global(wanted);
        for part in
            ["context", "open", "close", "reset", "state", "free", "error_message", "error_identifier"]
        {
            names.global(&format!("{}_{part}", name.trim_end_matches('_')));
        }
        name
    }

    /// The parameters avoid the names of the file's functions.
    pub fn new(unit: &'a Unit<'a>, name: String, mut names: Names) -> Export<'a> {
        let entry = &unit.module.entry;
        names.local("ctx");
        let inputs = parameters(&entry.inputs, false, &mut names, |_| None);
        let filled = &unit.calls.summaries[entry.function].stack.results;
        let outputs = parameters(&entry.outputs, true, &mut names, |position| filled.get(&position).copied());
        Export { unit, name, inputs, outputs, context: names.local("context"), status: names.local("status") }
    }

    fn prefix(&self) -> &str {
        self.name.trim_end_matches('_')
    }

    fn extent_type(&self) -> &'static str {
        if self.unit.options.no_heap { "int32_t" } else { "ptrdiff_t" }
    }

    /// Each C parameter's ports: one, or the fields of a struct.
    fn groups(&self) -> impl Iterator<Item = &[Parameter<'a>]> {
        [&self.inputs, &self.outputs]
            .into_iter()
            .flat_map(|all| all.chunk_by(|a, b| a.owner.is_some() && a.owner == b.owner))
    }

    fn members(&self, group: &[Parameter]) -> String {
        let members = group.iter().flat_map(|field| field.declarations(false, self.extent_type()));
        members.map(|member| format!("    {member};\n")).collect()
    }

    /// Structs with the same members share a type, so that an output can be the next call's input.
    fn struct_type(&self, group: &[Parameter]) -> Option<String> {
        let first = self
            .groups()
            .find(|other| other[0].owner.is_some() && self.members(other) == self.members(group));
        Some(format!(
            "{}_{}_t",
            self.prefix(),
            first.filter(|_| group[0].owner.is_some())?[0].owner.as_ref()?
        ))
    }

    fn signature(&self) -> String {
        let mut params = vec![format!("{}_context *{}", self.prefix(), self.context)];
        for group in self.groups() {
            match (self.struct_type(group), &group[0].owner) {
                (Some(ty), Some(owner)) => {
                    params.push(format!("{}{ty} *{owner}", if group[0].is_output { "" } else { "const " }))
                }
                _ => params.extend(group[0].declarations(true, self.extent_type())),
            }
        }
        c::wrap(&format!("int {}({})", self.name, params.join(", ")), "")
    }

    pub fn header(&self) -> String {
        let (template, contract, runtime) = match self.unit.options.no_heap {
            true => (self.freestanding_header(), include_str!("freestanding.txt"), "fv_scalar.h"),
            false => (include_str!("hosted.h").into(), include_str!("hosted.txt"), "fv_runtime.h"),
        };
        let mut scalars = self.groups().flatten().map(|parameter| parameter.port.data.scalar());
        let needs_runtime = scalars.any(|scalar| scalar.is_complex() || scalar == fauve_ir::Scalar::Box);
        let mut help = self.unit.module.functions[self.unit.module.entry.function].comment.clone();
        for (title, parameters) in [("Inputs", &self.inputs), ("Outputs", &self.outputs)] {
            help.extend((!parameters.is_empty()).then(|| format!("\n{title}:")));
            help.extend(parameters.iter().map(Parameter::description));
        }
        help.push(contract.trim_end().replace("PREFIX", self.prefix()));
        let mut structs = String::new();
        for group in self.groups() {
            let definition = self
                .struct_type(group)
                .map(|ty| format!("typedef struct {{\n{}}} {ty};\n\n", self.members(group)));
            structs.extend(definition.filter(|definition| !structs.contains(definition)));
        }
        include_str!("header.h")
            .replace("INTERFACE\n", &template)
            .replace("PREFIX", self.prefix())
            .replace("GUARD", &format!("{}_GENERATED_H", self.prefix().to_uppercase()))
            .replace(
                "RUNTIME\n",
                &if needs_runtime { format!("\n#include \"{runtime}\"\n") } else { String::new() },
            )
            .replace("BANNER", &self.unit.banner())
            .replace("ENTRY", &format!("{structs}{}\n{};", c::block_comment(&help, ""), self.signature()))
    }

    pub fn definitions(&self) -> String {
        let (support, lines) = match self.unit.options.no_heap {
            true => (include_str!("freestanding.c").into(), self.freestanding_body()),
            false => (self.hosted_support(), self.hosted_body()),
        };
        let body = lines.iter().fold(String::new(), |mut body, line| {
            _ = writeln!(body, "{}", c::wrap(line, "    "));
            body
        });
        format!("{}\n{}\n{{\n{body}}}", support.replace("PREFIX", self.prefix()), self.signature())
    }

    /// The call of the compiled function, and whether that gives a status. `outputs` are pointers.
    fn call(&self, mut arguments: Vec<String>, outputs: Vec<String>) -> (String, bool) {
        let id = self.unit.module.entry.function;
        let summary = &self.unit.calls.summaries[id];
        arguments.splice(0..0, summary.needs_context.then(|| "ctx".into()));
        let call =
            |arguments: &[String]| format!("{}({})", self.unit.function_names[id], arguments.join(", "));
        if summary.stack.results.is_empty() && returns_result(summary.can_fail, outputs.len()) {
            let place = outputs[0].strip_prefix('&').map_or(format!("*{}", outputs[0]), String::from);
            return (format!("{place} = {}", call(&arguments)), false);
        }
        (call(&[arguments, outputs].concat()), summary.can_fail)
    }
}

/// `filled` gives the length of the array that the compiled function writes a result into, by the result's position.
fn parameters<'a>(
    ports: &'a [Port],
    is_output: bool,
    names: &mut Names,
    filled: impl Fn(usize) -> Option<usize>,
) -> Vec<Parameter<'a>> {
    let (mut all, mut members, mut position) = (Vec::<Parameter>::new(), Names::default(), 0);
    for port in ports {
        let (variable, field) =
            port.name.split_once('.').map_or((&*port.name, None), |(owner, field)| (owner, Some(field)));
        let is_sibling = |last: &&Parameter| last.port.name.starts_with(&format!("{variable}."));
        let outer = all.last().filter(is_sibling).and_then(|last| last.owner.clone()).unwrap_or_else(|| {
            members = Names::default();
            names.local(&format!(
                "{variable}{}",
                if is_output && names.is_taken(variable) { "_out" } else { "" }
            ))
        });
        let (owner, name) = field.map_or((None, outer.clone()), |field| (Some(outer), members.local(field)));
        let scope = if owner.is_some() { &mut members } else { &mut *names };
        let open =
            port.extents.iter().enumerate().filter(|(_, fixed)| fixed.is_none()).map(
                |(axis, _)| match axis {
                    0 => scope.local(&format!("{name}_rows")),
                    1 => scope.local(&format!("{name}_columns")),
                    _ => scope.local(&format!("{name}_size{}", axis + 1)),
                },
            );
        let open: Vec<String> = open.collect();
        let fixed = port.extents.iter().try_fold(1, |count, extent| Some(count * (*extent)? as usize));
        let length = filled(position).or(fixed).filter(|_| port.data.is_buffer());
        position += 1 + open.len();
        all.push(Parameter {
            port,
            is_output,
            owner,
            open,
            length,
            spare: names.local(&format!("{name}_copy")),
            name,
        });
    }
    all
}
