//! An input or output of the entry point, or a field of one, as C sees it.
//!
//! A scalar or an array of fixed size is plain. Any other array is a descriptor: its data and all its extents.

use fauve_ir::{Port, Scalar, Type};

use crate::c::{self, Names};
use crate::types;

pub struct Parameter<'a> {
    pub port: &'a Port,
    pub is_output: bool,
    /// The parameter that points at the struct, if this is a field.
    pub owner: Option<String>,
    pub name: String,
    /// The number of elements, if they lie in an array of constant size.
    pub length: Option<usize>,
    /// A variable for the entry point's own use.
    pub spare: String,
}

/// The address of a place that `Parameter` gave.
pub fn address(place: &str) -> String {
    place.strip_prefix('*').map_or(format!("&{place}"), String::from)
}

/// A header that does not include the runtime's has no `fv_char`.
fn public(ty: &str) -> String {
    ty.replace("fv_char", "uint16_t")
}

impl Parameter<'_> {
    pub fn has_descriptor(&self) -> bool {
        self.port.extents.contains(&None)
    }

    /// Whether the caller passes the address of a variable.
    pub fn is_by_address(&self) -> bool {
        self.is_output && self.owner.is_none() && (self.has_descriptor() || self.length.is_none())
    }

    /// The name of its descriptor's type.
    pub fn descriptor(&self, prefix: &str) -> Option<String> {
        let element = match self.port.data.scalar() {
            Scalar::C32 => "complex_float".into(),
            Scalar::C64 => "complex_double".into(),
            scalar => public(types::scalar_type(scalar)).replace("_t", ""),
        };
        let kind = if self.is_output { "array" } else { "view" };
        let rank = self.port.extents.len();
        let rank = if rank > 2 { format!("{rank}d") } else { String::new() };
        let room = self.length.map(|length| format!("_{length}")).unwrap_or_default();
        self.has_descriptor().then(|| format!("{prefix}_{element}_{kind}{rank}{room}"))
    }

    pub fn descriptor_definition(&self, prefix: &str, extent_type: &str) -> Option<String> {
        let (name, rank) = (self.descriptor(prefix)?, self.port.extents.len());
        let data = self.data_declaration("data");
        Some(format!("typedef struct {{\n    {data};\n    {extent_type} size[{rank}];\n}} {name};\n\n"))
    }

    fn data_declaration(&self, name: &str) -> String {
        let (ty, name) = match (self.port.data, self.length) {
            (Type::Buffer(element), Some(length)) => {
                (types::scalar_type(element).into(), format!("{name}[{length}]"))
            }
            (Type::Buffer(element), None) if !self.is_output => (types::view_type(element), name.into()),
            (ty, _) => (types::value_type(ty), name.into()),
        };
        c::declarator(&public(&ty), &name)
    }

    /// As a variable or a member.
    pub fn declaration(&self, prefix: &str) -> String {
        self.declaration_of(prefix, &self.name)
    }

    pub fn parameter_declaration(&self, prefix: &str) -> String {
        match self.is_by_address() {
            true => self.declaration_of(prefix, &format!("*{}", self.name)),
            false if self.length.is_some() && !self.is_output => {
                format!("const {}", self.declaration(prefix))
            }
            false => self.declaration(prefix),
        }
    }

    fn declaration_of(&self, prefix: &str, name: &str) -> String {
        self.descriptor(prefix).map_or_else(|| self.data_declaration(name), |ty| format!("{ty} {name}"))
    }

    /// How the entry point names the parameter.
    fn whole(&self) -> String {
        self.owner.as_ref().map_or(self.name.clone(), |owner| format!("{owner}->{}", self.name))
    }

    fn member(&self, member: &str) -> String {
        format!("{}{}{member}", self.whole(), if self.is_by_address() { "->" } else { "." })
    }

    /// Where the entry point reads or assigns the scalar, the box or the elements.
    pub fn data(&self) -> String {
        match (self.has_descriptor(), self.is_by_address()) {
            (true, _) => self.member("data"),
            (false, true) => format!("*{}", self.name),
            (false, false) => self.whole(),
        }
    }

    /// The descriptor's array of extents.
    pub fn size(&self) -> String {
        self.member("size")
    }

    /// Each extent of its descriptor: the place, and the value if that is fixed.
    pub fn extents(&self) -> impl Iterator<Item = (String, Option<i64>)> {
        let extents = self.port.extents.iter().enumerate().filter(|_| self.has_descriptor());
        extents.map(|(axis, fixed)| (format!("{}[{axis}]", self.size()), *fixed))
    }

    /// The places of the extents that the compiled function takes or gives.
    pub fn open_extents(&self) -> impl Iterator<Item = String> {
        self.extents().filter(|(_, fixed)| fixed.is_none()).map(|(place, _)| place)
    }

    /// The lines that give a descriptor the extents that are fixed.
    pub fn fixed_extent_assignments(&self) -> impl Iterator<Item = String> {
        self.extents().filter_map(|(place, fixed)| Some(format!("{place} = {};", fixed?)))
    }

    pub fn description(&self) -> String {
        let complex = if self.port.data.scalar().is_complex() { "complex " } else { "" };
        let extent = |(axis, fixed): (usize, &Option<i64>)| {
            fixed.map_or_else(|| format!("size[{axis}]"), |extent| extent.to_string())
        };
        let shape = match self.port.data {
            Type::BOX => "as a run-time value".into(),
            _ => self.port.extents.iter().enumerate().map(extent).collect::<Vec<_>>().join(" by "),
        };
        let scale = self.port.class.format().map(|format| format!(", in units of 2^{}", -format.fraction));
        format!("  {}: {complex}{}, {shape}{}", self.whole(), self.port.class, scale.unwrap_or_default())
    }
}

/// `filled` gives the length of the array that the compiled function writes a result into, by the result's position.
pub fn parameters<'a>(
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
        let fixed = port.extents.iter().try_fold(1, |count, extent| Some(count * (*extent)? as usize));
        let length = filled(position).or(fixed).filter(|_| port.data.is_buffer());
        position += 1 + port.extents.iter().filter(|fixed| fixed.is_none()).count();
        let spare = names.local(&format!("{name}_copy"));
        all.push(Parameter { port, is_output, owner, name, length, spare });
    }
    all
}
