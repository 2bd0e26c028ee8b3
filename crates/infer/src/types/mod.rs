//! What is known about a MATLAB value at compile time.

mod join;
mod limit;
mod stored;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use fauve_ir::{Class, Constant, MAX_ELEMENTS, Name, Scalar, ValueId};

pub use stored::Saved;

use crate::catalog::{ClassId, CodeId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Type {
    /// No value at all, such as the contents of an empty cell.
    #[default]
    Never,
    /// A variable that has not been assigned.
    Unset,
    Array(Rc<ArrayType>),
    Tuple(Rc<Tuple<Type>>),
    Record(Rc<Record<Type>>),
    Closure(Rc<Closure<Type>>),
    /// Two or more types of different kinds, in the order of their kinds.
    Union(Rc<[Type]>),
    /// A box that holds anything which the program ever puts in such a box.
    Any,
}

/// A cell or string array whose elements are held one by one, column by column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tuple<T> {
    pub class: Class,
    pub rows: usize,
    pub columns: usize,
    pub items: Vec<T>,
}

/// A single struct whose fields are known, and held one by one.
pub type Record<T> = Vec<(Name, T)>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Closure<T> {
    pub code: CodeId,
    pub captured: Vec<T>,
}

impl<T> Tuple<T> {
    pub fn with<U>(&self, items: Vec<U>) -> Tuple<U> {
        Tuple { class: self.class, rows: self.rows, columns: self.columns, items }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArrayType {
    pub element: Element,
    /// At least two; any further ones are 1.
    pub extents: Vec<Extent>,
    /// A vector or 0-by-0, even if the extents leave its orientation open.
    pub vector: bool,
    pub constant: Option<Arc<[Constant]>>,
}

impl ArrayType {
    /// Whether it has at most one element, which is then held without a buffer.
    pub fn is_small(&self) -> bool {
        self.extents.iter().all(|extent| extent.most <= 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub least: i64,
    pub most: i64,
    /// A value of the current function that it always equals.
    pub same: Option<ValueId>,
    /// A size that the program chose, as opposed to, say, the length of what `find` gives. An array with
    /// such an extent is not meant as a scalar even when it has one element.
    pub chosen: bool,
}

impl Extent {
    pub const FREE: Extent = Extent { least: 0, most: MAX_ELEMENTS, same: None, chosen: false };
    pub const CHOSEN: Extent = Extent { chosen: true, ..Extent::FREE };
    pub const ONE: Extent = Extent::fixed(1);

    pub const fn fixed(length: i64) -> Extent {
        Extent { least: length, most: length, same: None, chosen: length != 1 }
    }

    pub fn is_fixed(self) -> bool {
        self.least == self.most
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Complexity {
    Real,
    /// Stored as complex, but real to the program if every imaginary part is zero.
    Maybe,
    /// Made by `complex`.
    Always,
}

/// The types inside are those of boxes: see `Facts::boxed`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Primitive(Class, Complexity),
    Cell(Type),
    String,
    Struct(Rc<Fields>),
    Object(ClassId),
}

/// The types of the fields that a struct array may have. Which it does have is known at run time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fields {
    pub named: BTreeMap<Name, Type>,
    /// Of fields whose names were computed.
    pub others: Type,
}

impl Fields {
    pub fn get(&self, name: &str) -> &Type {
        self.named.get(name).unwrap_or(&self.others)
    }

    pub fn map(&self, mut change: impl FnMut(&Type) -> Type) -> Fields {
        let named = self.named.iter().map(|(name, ty)| (name.clone(), change(ty))).collect();
        Fields { named, others: change(&self.others) }
    }
}

impl Element {
    pub const DOUBLE: Element = Element::real(Class::Double);
    pub const LOGICAL: Element = Element::real(Class::Logical);
    pub const CHAR: Element = Element::real(Class::Char);

    pub const fn real(class: Class) -> Element {
        Element::Primitive(class, Complexity::Real)
    }

    pub fn class(&self) -> Class {
        match self {
            Self::Primitive(class, _) => *class,
            Self::Cell(_) => Class::Cell,
            Self::String => Class::String,
            Self::Struct(_) => Class::Struct,
            Self::Object(_) => Class::Object,
        }
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Primitive(..))
    }

    pub fn is_complex(&self) -> bool {
        matches!(self, Self::Primitive(_, Complexity::Maybe | Complexity::Always))
    }

    pub fn scalar(&self) -> Scalar {
        let real = self.class().element();
        if self.is_complex() { real.complex() } else { real }
    }

    /// After any operation, a zero imaginary part no longer shows.
    pub fn narrowing(&self) -> Element {
        match self {
            Self::Primitive(class, Complexity::Always) => Self::Primitive(*class, Complexity::Maybe),
            other => other.clone(),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Primitive(class, _) => Kind::Primitive { class: *class, complex: self.is_complex() },
            Self::Cell(_) => Kind::Cell,
            Self::String => Kind::String,
            Self::Struct(_) => Kind::Struct,
            Self::Object(class) => Kind::Object(*class),
        }
    }
}

/// What tells the members of a union apart at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Unset,
    Primitive { class: Class, complex: bool },
    Cell,
    String,
    Struct,
    Function(CodeId),
    Object(ClassId),
}

impl Kind {
    pub fn built_in_class(self) -> Option<&'static str> {
        Some(match self {
            Kind::Primitive { class, .. } => class.name(),
            Kind::Cell => "cell",
            Kind::String => "string",
            Kind::Struct => "struct",
            Kind::Function(_) => "function_handle",
            Kind::Unset | Kind::Object(_) => return None,
        })
    }

    pub fn ignoring_complexity(self) -> Kind {
        match self {
            Kind::Primitive { class, .. } => Kind::Primitive { class, complex: false },
            other => other,
        }
    }
}

impl Type {
    pub fn array(element: Element, extents: Vec<Extent>) -> Type {
        let vector =
            extents.len() == 2 && (extents.contains(&Extent::ONE) || extents == [Extent::fixed(0); 2]);
        Type::Array(Rc::new(ArrayType { element, extents, vector, constant: None }))
    }

    pub fn scalar(element: Element) -> Type {
        Type::array(element, vec![Extent::ONE; 2])
    }

    /// `[]`
    pub fn null() -> Type {
        Type::array(Element::DOUBLE, vec![Extent::fixed(0); 2])
    }

    /// What an element of a string array holds.
    pub fn text() -> Type {
        let extents = vec![Extent { most: 1, ..Extent::FREE }, Extent::FREE];
        Type::Array(Rc::new(ArrayType { element: Element::CHAR, extents, vector: true, constant: None }))
    }

    pub fn union(mut members: Vec<Type>) -> Type {
        members.sort_by_key(Type::kind);
        if members.len() > 1 { Type::Union(members.into()) } else { members.pop().unwrap_or_default() }
    }

    pub fn members(&self) -> &[Type] {
        match self {
            Type::Never => &[],
            Type::Union(members) => members,
            single => std::slice::from_ref(single),
        }
    }

    /// `None` where it is not one kind.
    pub fn kind(&self) -> Option<Kind> {
        Some(match self {
            Type::Unset => Kind::Unset,
            Type::Array(array) => array.element.kind(),
            Type::Tuple(tuple) if tuple.class == Class::String => Kind::String,
            Type::Tuple(_) => Kind::Cell,
            Type::Record(_) => Kind::Struct,
            Type::Closure(closure) => Kind::Function(closure.code),
            Type::Never | Type::Union(_) | Type::Any => return None,
        })
    }

    /// The same type, with `change` applied to each type directly inside it.
    pub fn map_inner(&self, change: &mut dyn FnMut(&Type) -> Type) -> Type {
        match self {
            Type::Never | Type::Unset | Type::Any => self.clone(),
            Type::Array(array) => {
                let element = match &array.element {
                    Element::Cell(contents) => Element::Cell(change(contents)),
                    Element::Struct(fields) => Element::Struct(Rc::new(fields.map(change))),
                    _ => return self.clone(),
                };
                Type::Array(Rc::new(ArrayType { element, ..(**array).clone() }))
            }
            Type::Tuple(tuple) => Type::Tuple(Rc::new(tuple.with(tuple.items.iter().map(change).collect()))),
            Type::Record(fields) => {
                Type::Record(Rc::new(fields.iter().map(|(name, ty)| (name.clone(), change(ty))).collect()))
            }
            Type::Closure(closure) => {
                let captured = closure.captured.iter().map(change).collect();
                Type::Closure(Rc::new(Closure { code: closure.code, captured }))
            }
            Type::Union(members) => Type::Union(members.iter().map(change).collect()),
        }
    }

    /// The same type, with `change` applied to every array type at any depth.
    pub fn map_arrays(&self, change: &mut dyn FnMut(&mut ArrayType)) -> Type {
        let mut ty = self.map_inner(&mut |inner| inner.map_arrays(change));
        if let Type::Array(array) = &mut ty {
            change(Rc::make_mut(array));
        }
        ty
    }

    /// Without its references to values made at or after `first`.
    pub fn visible_before(&self, first: ValueId) -> Type {
        self.map_arrays(&mut |array| {
            for extent in &mut array.extents {
                extent.same = extent.same.filter(|&value| value < first);
            }
        })
    }

    /// Fit for another function.
    pub fn portable(&self) -> Type {
        self.visible_before(ValueId::from_u32(0))
    }
}
