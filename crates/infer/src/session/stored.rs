//! The types of the values that a session's workspace holds.
//!
//! They are as exact as in a script, since an entry is compiled for these very values. Numbers are left open where
//! they can hardly steer a type, so that an entry which is repeated with other numbers is found in the cache.

use std::rc::Rc;

use fauve_ir::{Class, Constant, Name};

use crate::catalog::{Access, ClassId, CodeId};
use crate::evaluator::Evaluator;
use crate::fixed::format_of_tag;
use crate::types::{ArrayType, Closure, Complexity, Element, Extent, Fields, Tuple, Type};

/// The largest dimension, order or other option that is compiled in.
const LARGEST_OPTION: f64 = 8.0;
const MOST_CONSTANT_NUMBERS: usize = 16;

/// What a box holds, without the bulk of its numbers.
#[derive(Debug)]
pub struct Stored {
    /// A number in fixed point is a `Double` with a tag.
    pub class: Class,
    pub is_complex: bool,
    pub tag: u32,
    pub dims: Vec<usize>,
    /// The row of a handle, which changes in place. Nothing else is said of it.
    pub is_handle: bool,
    pub is_on_device: bool,
    /// The elements of a short array of characters or of real doubles on the host.
    pub elements: Option<Vec<f64>>,
    /// The start and the step, if the elements are whole doubles at equal distances.
    pub progression: Option<[i32; 2]>,
    pub fields: Vec<Name>,
    /// The elements of a cell or string array, the fields of each struct in turn, or what a function captured.
    pub items: Vec<Stored>,
}

impl Stored {
    /// The length up to which `elements` are wanted.
    pub const SHORT: usize = 1024;

    /// A real array on the host, of which nothing else is known.
    pub fn plain(class: Class, dims: Vec<usize>) -> Stored {
        let (is_complex, tag, is_handle, is_on_device, elements, progression, fields, items) =
            Default::default();
        Stored { class, is_complex, tag, dims, is_handle, is_on_device, elements, progression, fields, items }
    }
}

/// Whether a container is held part by part. The parts may then stay on a device.
pub(super) fn is_taken_apart(class: Class, parts: usize, depth: usize) -> bool {
    depth < 4 && parts <= if matches!(class, Class::Cell | Class::String) { 16 } else { 64 }
}

fn constants(value: &Stored) -> Option<Vec<Constant>> {
    let elements = value.elements.as_ref().filter(|elements| !elements.is_empty() && value.tag == 0)?;
    if value.class == Class::Char {
        return Some(elements.iter().map(|&unit| Constant::Whole((unit as u16).into())).collect());
    }
    let is_option = |number: &f64| number.fract() == 0.0 && *number <= LARGEST_OPTION;
    // The root of a negative constant is complex.
    let may_steer = elements.iter().all(is_option) || elements.iter().any(|&number| number < 0.0);
    (may_steer && elements.len() <= MOST_CONSTANT_NUMBERS)
        .then(|| elements.iter().copied().map(Constant::real).collect())
}

fn array_of(value: &Stored, element: Element) -> Type {
    // The optimiser would compute a small array of known size on the host.
    let extent = |&length: &usize| match value.is_on_device && length > 1 {
        true => Extent { least: 2, ..Extent::CHOSEN },
        false => Extent::fixed(length as i64),
    };
    let Type::Array(array) = Type::array(element, value.dims.iter().map(extent).collect()) else {
        unreachable!("it was made an array")
    };
    Type::Array(Rc::new(ArrayType { constant: constants(value).map(Into::into), ..(*array).clone() }))
}

fn primitive(value: &Stored) -> Element {
    match (value.is_complex, value.tag) {
        (false, 0) => Element::real(value.class),
        (false, tag) => Element::real(Class::Fixed(format_of_tag(tag))),
        (true, 0) => Element::Primitive(value.class, Complexity::Maybe),
        (true, _) => Element::Primitive(value.class, Complexity::Always),
    }
}

impl Evaluator<'_> {
    pub(super) fn type_of_stored(&mut self, value: &Stored, depth: usize) -> Type {
        let is_apart = is_taken_apart(value.class, value.items.len(), depth) && value.dims.len() == 2;
        let ty = match value.class {
            _ if value.is_handle => return Type::Any,
            Class::Function if value.tag == 0 => return Type::Unset,
            Class::Function => {
                let captured = self.types_of_stored(&value.items, depth);
                Type::Closure(Rc::new(Closure { code: CodeId::of_tag(value.tag), captured }))
            }
            Class::Cell | Class::String if is_apart => {
                let mut items = self.types_of_stored(&value.items, depth);
                if value.class == Class::String {
                    let is_text = |item: &Type| item.kind() == Some(Element::CHAR.kind());
                    items.iter_mut().filter(|item| !is_text(item)).for_each(|item| *item = Type::text());
                }
                let (rows, columns) = (value.dims[0], value.dims[1]);
                Type::Tuple(Rc::new(Tuple { class: value.class, rows, columns, items }))
            }
            Class::Struct if is_apart && value.dims == [1, 1] => {
                let types = self.types_of_stored(&value.items, depth);
                Type::Record(Rc::new(value.fields.iter().cloned().zip(types).collect()))
            }
            Class::Cell => {
                return self.container(value, |this| Element::Cell(this.joined(value.items.iter())));
            }
            Class::Struct => return self.container(value, |this| this.struct_element(value)),
            Class::String => return array_of(value, Element::String),
            Class::Object => return array_of(value, Element::Object(ClassId::of_tag(value.tag))),
            _ => return array_of(value, primitive(value)),
        };
        if is_apart { ty } else { self.limited_box(&ty) }
    }

    fn types_of_stored(&mut self, parts: &[Stored], depth: usize) -> Vec<Type> {
        parts.iter().map(|part| self.type_of_stored(part, depth + 1)).collect()
    }

    fn limited_box(&mut self, ty: &Type) -> Type {
        let boxed = self.facts.boxed(ty);
        self.facts.limit(&boxed)
    }

    fn container(&mut self, value: &Stored, element: impl FnOnce(&mut Self) -> Element) -> Type {
        let ty = array_of(value, element(self));
        self.facts.limit(&ty)
    }

    fn joined<'s>(&mut self, items: impl Iterator<Item = &'s Stored>) -> Type {
        items.fold(Type::Never, |joined, item| {
            let ty = self.type_of_stored(item, 0);
            let ty = self.limited_box(&ty);
            self.facts.join_boxed(&joined, &ty)
        })
    }

    fn struct_element(&mut self, value: &Stored) -> Element {
        let field = |(position, name): (usize, &Name)| {
            (name.clone(), self.joined(value.items.iter().skip(position).step_by(value.fields.len())))
        };
        let named = value.fields.iter().enumerate().map(field).collect();
        Element::Struct(Rc::new(Fields { named, others: Type::Never }))
    }

    /// What may follow a dot, with its type where that is at hand.
    pub(super) fn members_of(&self, ty: &Type) -> Vec<(Name, Type)> {
        match ty {
            Type::Record(fields) => fields.to_vec(),
            Type::Array(array) => match &array.element {
                Element::Struct(fields) => fields.named.clone().into_iter().collect(),
                Element::Object(class) => {
                    let class = self.catalog.class(*class);
                    let public = class.properties.iter().filter(|property| property.get == Access::Public);
                    public.map(|property| (property.name().clone(), Type::Any)).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}
