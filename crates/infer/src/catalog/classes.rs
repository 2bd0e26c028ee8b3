//! What `classdef` files declare.

use std::rc::Rc;

use fauve_ir::Name;
use fauve_source::Diagnostic;
use fauve_syntax::ast::{self, Attribute, Declaration, ExprKind};
use rustc_hash::FxHashMap;

use super::{Catalog, CodeId, Definition, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(u32);

impl ClassId {
    pub fn tag(self) -> u32 {
        self.0 + 1
    }

    pub fn of_tag(tag: u32) -> ClassId {
        ClassId(tag - 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Public,
    Protected,
    Private,
}

#[derive(Clone)]
pub struct Property<'a> {
    pub declaration: &'a Declaration,
    pub owner: ClassId,
    pub is_constant: bool,
    pub is_dependent: bool,
    pub get: Access,
    pub set: Access,
}

impl Property<'_> {
    pub fn name(&self) -> &Name {
        &self.declaration.name.name
    }
}

#[derive(Clone, Copy)]
pub struct Method {
    pub code: CodeId,
    pub owner: ClassId,
    pub is_static: bool,
    pub access: Access,
}

#[derive(Clone)]
pub struct ClassInfo<'a> {
    /// With its packages.
    pub name: Name,
    pub unit: &'a Unit,
    pub syntax: &'a ast::Class,
    pub parents: Vec<ClassId>,
    /// The ancestors that have no file, such as `handle` or `int32`.
    pub built_in_ancestors: Vec<Name>,
    /// Inherited ones first.
    pub properties: Vec<Property<'a>>,
}

impl ClassInfo<'_> {
    pub fn is_handle(&self) -> bool {
        self.built_in_ancestors.iter().any(|name| &**name == "handle")
    }

    pub fn is_enumeration(&self) -> bool {
        !self.syntax.enumeration.is_empty()
    }
}

#[derive(Default)]
pub struct Classes<'a> {
    all: Vec<Rc<ClassInfo<'a>>>,
    variants: FxHashMap<(ClassId, Vec<String>), ClassId>,
}

/// The one property of a class that has a folder and no `classdef`.
pub const FOLDER_CLASS_STRUCT: &str = "__struct__";

/// MATLAB's own subclasses of `handle`.
const HANDLE_MIXINS: [&str; 5] =
    ["matlab.mixin.Copyable", "matlab.mixin.SetGet", "hgsetget", "dynamicprops", "matlab.System"];

fn attribute<'s>(attributes: &'s [Attribute], name: &str) -> Option<&'s str> {
    let found = attributes.iter().find(|attribute| attribute.name.name.eq_ignore_ascii_case(name))?;
    Some(match found.value.as_ref().map(|value| &value.kind) {
        Some(ExprKind::Name(word)) => word,
        Some(ExprKind::Chars(word) | ExprKind::String(word)) => word,
        _ => "true",
    })
}

fn is_set(attributes: &[Attribute], name: &str) -> bool {
    attribute(attributes, name).is_some_and(|value| value != "false")
}

fn access(attributes: &[Attribute], specific: &str) -> Access {
    match attribute(attributes, specific).or(attribute(attributes, "Access")) {
        Some("private" | "immutable") => Access::Private,
        Some("protected") => Access::Protected,
        _ => Access::Public,
    }
}

impl<'a> Catalog<'a> {
    pub fn class(&self, id: ClassId) -> Rc<ClassInfo<'a>> {
        self.classes.all[id.0 as usize].clone()
    }

    pub(super) fn class_id(&mut self, name: &str, unit: &'a Unit) -> ClassId {
        if let Some(known) = self.classes.all.iter().position(|class| std::ptr::eq(class.unit, unit)) {
            return ClassId(known as u32);
        }
        let syntax = unit.syntax.class.as_ref().expect("the file defines a class");
        let id = ClassId(self.classes.all.len() as u32);
        let bare = || ClassInfo {
            name: name.into(),
            unit,
            syntax,
            parents: Vec::new(),
            built_in_ancestors: Vec::new(),
            properties: Vec::new(),
        };
        self.classes.all.push(Rc::new(bare()));
        let mut class = bare();
        syntax.parents.iter().for_each(|parent| self.inherit(&mut class, id, parent));
        for section in &syntax.properties {
            let attributes = &section.attributes;
            for declaration in section.members.iter().filter(|_| !is_set(attributes, "Abstract")) {
                class.properties.retain(|inherited| *inherited.name() != declaration.name.name);
                class.properties.push(Property {
                    declaration,
                    owner: id,
                    is_constant: is_set(attributes, "Constant"),
                    is_dependent: is_set(attributes, "Dependent"),
                    get: access(attributes, "GetAccess"),
                    set: access(attributes, "SetAccess"),
                });
            }
        }
        self.classes.all[id.0 as usize] = Rc::new(class);
        id
    }

    /// The class of the folder that holds this constructor, as if a `classdef` stood there.
    pub fn folder_class(&mut self, constructor: &Unit) -> ClassId {
        self.class_of_unit(constructor).unwrap_or_else(|| {
            let name = &constructor.name;
            let text =
                format!("classdef {name}\nproperties (Access = private)\n{FOLDER_CLASS_STRUCT}\nend\nend");
            let unit = self.parse(&constructor.folder.join(format!("{name}.m")), text, false);
            self.class_id(name, unit)
        })
    }

    /// A subclass that adds nothing, so that its properties can have types of their own.
    pub fn variant(&mut self, base: ClassId, types: &[String]) -> ClassId {
        let Classes { all, variants } = &mut self.classes;
        *variants.entry((base, types.to_vec())).or_insert_with(|| {
            all.push(Rc::new(ClassInfo { parents: vec![base], ..(*all[base.0 as usize]).clone() }));
            ClassId(all.len() as u32 - 1)
        })
    }

    fn inherit(&mut self, class: &mut ClassInfo<'a>, id: ClassId, parent: &ast::Identifier) {
        let name = &*parent.name;
        match self.find_on_path(name, class.unit).or_else(|| self.find_in_library(name)) {
            Some(Definition::Class(inherited)) if !self.descends_from(inherited, id) => {
                let info = self.class(inherited);
                class.parents.push(inherited);
                class.built_in_ancestors.extend(info.built_in_ancestors.iter().cloned());
                let known: Vec<Name> =
                    class.properties.iter().map(|property| property.name().clone()).collect();
                class.properties.extend(
                    info.properties.iter().filter(|property| !known.contains(property.name())).cloned(),
                );
            }
            _ if HANDLE_MIXINS.contains(&name) => {
                class.built_in_ancestors.extend([parent.name.clone(), "handle".into()])
            }
            _ if name == "handle"
                || name.starts_with("matlab.mixin.")
                || fauve_ir::Class::primitive(name).is_some() =>
            {
                class.built_in_ancestors.push(parent.name.clone());
            }
            _ => self.diagnostics.push(
                Diagnostic::error(format!("`{name}` is not a class that can be inherited from"))
                    .at(parent.span),
            ),
        }
    }

    pub fn descends_from(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor
            || self.class(class).parents.iter().any(|&parent| self.descends_from(parent, ancestor))
    }

    /// The names that `isa` accepts for an object of this class.
    pub fn ancestry(&self, id: ClassId) -> Vec<Name> {
        let class = self.class(id);
        let inherited = class.parents.iter().flat_map(|&parent| self.ancestry(parent));
        [class.name.clone()]
            .into_iter()
            .chain(inherited)
            .chain(class.built_in_ancestors.iter().cloned())
            .collect()
    }

    /// The class whose file or folder holds this file's code.
    pub fn class_of_unit(&self, unit: &Unit) -> Option<ClassId> {
        let owns = |class: &Rc<ClassInfo>| {
            std::ptr::eq(class.unit, unit)
                || (has_folder(class) && unit.folder.starts_with(&class.unit.folder))
        };
        self.classes.all.iter().position(owns).map(|position| ClassId(position as u32))
    }

    /// A method that the class itself defines, its constructor included.
    pub fn own_method(&mut self, owner: ClassId, name: &str) -> Option<Method> {
        let class = self.class(owner);
        let mut declared = class
            .syntax
            .methods
            .iter()
            .flat_map(|section| section.members.iter().map(move |method| (section, method)));
        let declared = declared.find(|(_, method)| &*method.function.name.name == name);
        let code = match declared {
            Some((_, method)) if method.has_body => self.function_id(&method.function, class.unit, None),
            _ if has_folder(&class) => self.function_beside(name, class.unit)?,
            _ => return None,
        };
        let attributes = declared.map_or(&[][..], |(section, _)| &section.attributes);
        Some(Method {
            code,
            owner,
            is_static: is_set(attributes, "Static"),
            access: access(attributes, "Access"),
        })
    }

    pub fn is_any_method(&mut self, name: &str) -> bool {
        (0..self.classes.all.len() as u32).any(|class| self.own_method(ClassId(class), name).is_some())
    }

    pub fn method(&mut self, id: ClassId, name: &str) -> Option<Method> {
        let class = self.class(id);
        if *class.unit.name == *name {
            return None;
        }
        self.own_method(id, name)
            .or_else(|| class.parents.iter().find_map(|&parent| self.method(parent, name)))
    }
}

fn has_folder(class: &ClassInfo) -> bool {
    class.unit.folder.ends_with(format!("@{}", class.unit.name))
}
