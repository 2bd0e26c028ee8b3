//! Keeps types finite: what is recursive or very deep is put in a box of type `Any`.

use fauve_ir::Name;

use super::join::Held;
use super::{Element, Extent, Kind, Type};
use crate::facts::Facts;

const DEEPEST: usize = 6;
/// Cells of cells are common; a third level is taken for a tree.
const DEEPEST_CELLS: usize = 2;

/// What a type has in common with itself when it recurs.
#[derive(PartialEq)]
struct Likeness {
    kind: Kind,
    fields: Vec<Name>,
}

fn likeness(ty: &Type) -> Option<Likeness> {
    let mut fields: Vec<Name> = match ty {
        Type::Record(fields) => fields.iter().map(|(name, _)| name.clone()).collect(),
        Type::Array(array) => match &array.element {
            Element::Struct(fields) => fields.named.keys().cloned().collect(),
            Element::Cell(_) => Vec::new(),
            _ => return None,
        },
        Type::Tuple(_) | Type::Closure(_) => Vec::new(),
        _ => return None,
    };
    fields.sort();
    Some(Likeness { kind: ty.kind()?, fields })
}

fn recurs(likeness: &Likeness, around: &[Likeness]) -> bool {
    let allowed = if likeness.kind == Kind::Cell { DEEPEST_CELLS } else { 1 };
    around.len() >= DEEPEST || around.iter().filter(|&outer| outer == likeness).count() >= allowed
}

impl Facts {
    pub fn limit(&mut self, ty: &Type) -> Type {
        self.limit_within(ty, &mut Vec::new())
    }

    fn limit_within(&mut self, ty: &Type, around: &mut Vec<Likeness>) -> Type {
        if ty.members().iter().filter_map(likeness).any(|likeness| recurs(&likeness, around)) {
            return self.escape(ty);
        }
        let depth = around.len();
        around.extend(likeness(ty));
        let limited = ty.map_inner(&mut |inner| self.limit_within(inner, around));
        around.truncate(depth);
        limited
    }

    /// Records that values of this type go into boxes of type `Any`, and returns the type they then have.
    pub fn escape(&mut self, ty: &Type) -> Type {
        let mut escaped = vec![Type::Any];
        for member in ty.members() {
            match member {
                Type::Any => {}
                Type::Unset => escaped.push(Type::Unset),
                _ => self.admit(member),
            }
        }
        Type::union(escaped)
    }

    /// Containers within the containers of a box are boxes too, which keeps the universe finite.
    fn admit(&mut self, member: &Type) {
        let member = self.boxed(member).coarse().map_inner(&mut |inner| {
            if inner.members().iter().any(|ty| likeness(ty).is_some()) {
                self.escape(inner)
            } else {
                inner.clone()
            }
        });
        // Joining may itself let further types escape.
        loop {
            let before = self.universe.ty.clone();
            let joined = self.join_members(&before, &member, Held::InBoxes);
            if self.universe.ty == before {
                self.stale |= self.universe.widen(joined);
                return;
            }
        }
    }
}

impl Type {
    /// Knows of each extent only whether it is 0, 1, at most 1 or free.
    pub fn coarse(&self) -> Type {
        self.map_arrays(&mut |array| {
            if array.constant.is_none() {
                for extent in array.extents.iter_mut().filter(|extent| extent.most > 1) {
                    *extent = Extent { chosen: extent.chosen, ..Extent::FREE };
                }
            }
        })
    }

    pub fn without_constants(&self) -> Type {
        self.map_arrays(&mut |array| array.constant = None)
    }
}
