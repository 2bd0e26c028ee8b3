//! The types of values in data files, and what the program is known to save in them.

use std::collections::BTreeMap;
use std::rc::Rc;

use fauve_ir::{Class, MAX_ELEMENTS, Name};
use fauve_value::Value as Data;

use super::{ArrayType, Complexity, Element, Extent, Fields, Type};
use crate::evaluator::Evaluator;
use crate::facts::{Facts, Place};

/// What `save` writes, by the name of the file if that is a constant.
#[derive(Default)]
pub struct Saved {
    files: BTreeMap<Option<String>, Fields>,
    was_read: bool,
    /// Guesses only widen types, so they wait until every `save` that can be reached without one is known.
    may_guess: bool,
    wants_guess: bool,
}

impl Saved {
    pub fn begin_round(&mut self) {
        (self.was_read, self.wants_guess) = (false, false);
    }

    pub fn files(&mut self) -> BTreeMap<Option<String>, Fields> {
        self.was_read = true;
        self.files.clone()
    }

    pub fn may_guess(&mut self) -> bool {
        self.wants_guess = true;
        self.may_guess
    }

    /// Called once the facts have settled. Returns whether another round must make guesses.
    pub fn start_guessing(&mut self) -> bool {
        self.wants_guess && !std::mem::replace(&mut self.may_guess, true)
    }
}

impl Facts {
    pub fn note_saved(&mut self, file: Option<String>, variables: &Fields) {
        let before = self.saved.files.get(&file).cloned();
        let joined = self.join_variables(&before.clone().unwrap_or_default(), variables);
        let joined = joined.map(|ty| self.limit(ty));
        self.stale |= self.saved.was_read && before.as_ref() != Some(&joined);
        self.saved.files.insert(file, joined);
    }

    /// Unlike the fields of a struct array, variables may be records.
    pub fn join_variables(&mut self, a: &Fields, b: &Fields) -> Fields {
        let names = a.named.keys().chain(b.named.keys());
        let named = names.map(|name| (name.clone(), self.join_stored(a.get(name), b.get(name)))).collect();
        Fields { named, others: self.join_boxed(&a.others, &b.others) }
    }

    fn join_stored(&mut self, a: &Type, b: &Type) -> Type {
        match (a, b) {
            (Type::Never, only) | (only, Type::Never) => only.clone(),
            (Type::Record(a), Type::Record(b))
                if a.iter().map(|field| &field.0).eq(b.iter().map(|field| &field.0)) =>
            {
                let join = |((name, a), (_, b)): (&(Name, Type), &(Name, Type))| {
                    (name.clone(), self.join_stored(a, b))
                };
                Type::Record(Rc::new(a.iter().zip(b.iter()).map(join).collect()))
            }
            _ => {
                let (a, b) = (self.boxed(a), self.boxed(b));
                self.join_boxed(&a, &b)
            }
        }
    }
}

impl Evaluator<'_> {
    /// The type of a value in a file: its class and rank, and which extents are 1.
    pub fn type_of_data(&mut self, data: &Data) -> Type {
        let extent = |&length: &usize| if length == 1 { Extent::ONE } else { Extent::CHOSEN };
        let extents = if data.dims() == [0, 0] {
            vec![Extent::fixed(0); 2]
        } else {
            data.dims().iter().map(extent).collect()
        };
        let element = match data {
            Data::Numeric(numeric) => {
                let class = Class::primitive(data.class_name()).expect("it is numeric");
                let is_complex = numeric.imaginary.is_some() && class.element().is_float();
                Element::Primitive(class, if is_complex { Complexity::Maybe } else { Complexity::Real })
            }
            Data::Logical(_) => Element::LOGICAL,
            Data::Char(_) => Element::CHAR,
            Data::Cell(cell) => Element::Cell(self.type_of_all(cell.elements.iter())),
            Data::Struct(array) if data.numel() == 1 => {
                let fields = array.fields.iter().zip(&array.records.elements[0]);
                let fields = fields.map(|(name, data)| (name.as_str().into(), self.type_of_data(data)));
                return Type::Record(Rc::new(fields.collect()));
            }
            Data::Struct(array) => {
                let field = |(position, name): (usize, &String)| {
                    let column = array.records.elements.iter().map(|record| &record[position]);
                    (name.as_str().into(), self.type_of_all(column))
                };
                let named = array.fields.iter().enumerate().map(field).collect();
                Element::Struct(Rc::new(Fields { named, others: Type::Never }))
            }
            Data::Sparse(sparse) => return self.sparse_type(sparse),
            Data::String(_) | Data::Opaque(_) | Data::Unassigned => return Type::null(),
        };
        Type::array(element, extents)
    }

    fn type_of_all<'d>(&mut self, items: impl Iterator<Item = &'d Data>) -> Type {
        items.fold(Type::Never, |joined, item| {
            let ty = self.type_of_data(item);
            let ty = self.facts.boxed(&ty);
            self.facts.join_boxed(&joined, &ty)
        })
    }

    /// The type with which a value comes back from a file. Strings are saved as text, and what no file holds as `[]`.
    pub fn type_once_saved(&mut self, ty: &Type) -> Type {
        if let Type::Record(_) = ty {
            return ty.map_inner(&mut |field| self.type_once_saved(field));
        }
        let boxed = self.facts.boxed(ty).coarse();
        boxed.members().iter().fold(Type::Never, |joined, member| {
            let member = match member {
                Type::Unset => Type::Never,
                Type::Closure(_) => Type::null(),
                Type::Array(array) => self.array_once_saved(array),
                other => other.clone(),
            };
            self.facts.join_boxed(&joined, &member)
        })
    }

    fn array_once_saved(&mut self, array: &Rc<ArrayType>) -> Type {
        let with = |element| Type::Array(Rc::new(ArrayType { element, ..(**array).clone() }));
        match &array.element {
            Element::Object(class) if !self.is_sparse_class(*class) => Type::null(),
            Element::String if array.extents.iter().all(|&extent| extent == Extent::ONE) => Type::text(),
            Element::String => Type::union(vec![Type::text(), with(Element::Cell(Type::text()))]),
            element => with(element.narrowing()).map_inner(&mut |inner| self.type_once_saved(inner)),
        }
    }

    /// The type as text, for the run-time check that `fauve-data`'s `pattern.rs` describes.
    pub fn pattern(&mut self, ty: &Type) -> String {
        let members: Vec<String> =
            ty.members().iter().filter_map(|member| self.member_pattern(member)).collect();
        members.join("|")
    }

    fn member_pattern(&mut self, member: &Type) -> Option<String> {
        let array = match member {
            Type::Any => return Some("any".into()),
            Type::Record(fields) => {
                return Some(format!(
                    "record(1,1){}",
                    self.fields_pattern(fields.iter().map(|(name, ty)| (&**name, ty)))
                ));
            }
            Type::Array(array) => array,
            _ => return None,
        };
        let inner = match &array.element {
            Element::Cell(contents) => self.fields_pattern([("*", contents)].into_iter()),
            Element::Struct(fields) => self.fields_pattern(
                fields.named.iter().map(|(name, ty)| (&**name, ty)).chain([("*", &fields.others)]),
            ),
            Element::Object(class) if self.is_sparse_class(*class) => {
                let [shape, values] =
                    ["shape", "values"].map(|name| self.facts.read(&Place::Property(*class, name.into())));
                let (Type::Array(shape), Type::Array(values)) = (shape, values) else { return None };
                return Some(format!(
                    "sparse {} {}({})",
                    class.tag(),
                    class_pattern(&values.element),
                    extents_pattern(&shape.extents[..2])
                ));
            }
            Element::Object(_) | Element::String => return None,
            Element::Primitive(..) => String::new(),
        };
        let is_either_way = array.vector && !array.extents.contains(&Extent::ONE);
        let (class, vector) = (class_pattern(&array.element), if is_either_way { "vector " } else { "" });
        Some(format!("{vector}{class}({}){inner}", extents_pattern(&array.extents)))
    }

    fn fields_pattern<'t>(&mut self, fields: impl Iterator<Item = (&'t str, &'t Type)>) -> String {
        let fields: String = fields.map(|(name, ty)| format!("{name}={};", self.pattern(ty))).collect();
        format!("{{{fields}}}")
    }
}

fn class_pattern(element: &Element) -> String {
    format!("{}{}", if element.is_complex() { "complex " } else { "" }, element.class().name())
}

fn extents_pattern(extents: &[Extent]) -> String {
    let extent = |extent: &Extent| match (extent.least, extent.most) {
        (least, MAX_ELEMENTS) => format!("{least}:"),
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}:{most}"),
    };
    extents.iter().map(extent).collect::<Vec<_>>().join(",")
}
