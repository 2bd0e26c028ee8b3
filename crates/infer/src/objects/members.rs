//! What follows an object or a class's name in a chain: a property, a method, or an overloaded index.

use fauve_ir::Name;
use fauve_syntax::ast::{Accessor, Expr};

use super::class_of;
use crate::access::{Step, uses_end};
use crate::calls::has_pragma;
use crate::catalog::{ClassId, CodeId};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind};
use crate::values::{Array, List, Value};

impl<'a> Evaluator<'a> {
    /// The class's `subsref` or `subsasgn`, which its own methods bypass. The library's classes overload
    /// parentheses and braces only, unless the method has `%#overloads-fields`.
    pub(super) fn overload(&mut self, class: ClassId, name: &str, is_field: bool) -> Option<CodeId> {
        let code = self.catalog.method(class, name)?.code;
        let method = self.catalog.function(code);
        let applies = !is_field || !method.unit.library || has_pragma(method.syntax, "overloads-fields");
        (applies && !self.is_inside_class(class)).then_some(code)
    }

    pub fn access_object(
        &mut self,
        whole: &'a Expr,
        object: &Array,
        path: &'a [Accessor],
        nargout: usize,
    ) -> Flow<List> {
        let (class, value) = (class_of(object).expect("this is an object"), Value::from(object.clone()));
        let (first, rest) = path.split_first().expect("the chain goes on");
        let is_field = matches!(first, Accessor::Field(_) | Accessor::DynamicField(_));
        if let Some(subsref) = self.overload(class, "subsref", is_field) {
            // One step at a time keeps the library's subscripts out of boxes.
            let (taken, rest) =
                path.split_at(if self.catalog.class(class).unit.library { 1 } else { path.len() });
            let mut steps: Vec<Step> = Vec::new();
            for accessor in taken {
                let indexed = if steps.is_empty() || !uses_end(accessor) {
                    value.clone()
                } else {
                    let arguments = vec![value.clone(), self.substruct(&steps)?];
                    self.call_function(subsref, List::Fixed(arguments), 1)?.swap_remove(0)
                };
                steps.push(self.evaluate_step(accessor, Some(&indexed))?);
            }
            let arguments = vec![value, self.substruct(&steps)?];
            self.locate(whole.span);
            let results = self.call_function(
                subsref,
                List::Fixed(arguments),
                if rest.is_empty() { nargout } else { 1 },
            )?;
            return self.follow_list(whole, List::Fixed(results), rest, nargout);
        }
        if !is_field {
            let list = self.apply_accessor(whole, &value, first, 1)?;
            return self.follow_list(whole, list, rest, nargout);
        }
        let name = self.field_name(first)?;
        if let Some(known) = self.constant_text(&name)
            && !self.has_property(class, &known)
        {
            if let Some(method) = self.catalog.method(class, &known).filter(|method| method.is_static) {
                return self.call_then_follow(whole, rest, nargout, &mut |this, arguments, nargout| {
                    this.call_function(method.code, arguments, nargout)
                });
            }
            if self.method_for(Kind::Object(class), &known).is_some() {
                return self.call_then_follow(whole, rest, nargout, &mut |this, arguments, nargout| {
                    let arguments = this.chain(value.clone().into(), arguments)?;
                    this.call_method(class, &known, arguments, nargout)
                });
            }
        }
        let list = self.read_member(class, object, &name)?;
        self.follow_list(whole, list, rest, nargout)
    }

    pub fn has_property(&self, class: ClassId, name: &str) -> bool {
        self.catalog.class(class).properties.iter().any(|property| **property.name() == *name)
    }

    /// One step into an object, unless it is no object or the step is plain indexing.
    pub fn read_object_step(&mut self, object: &Array, step: &Step) -> Option<Flow<List>> {
        let class = class_of(object)?;
        if let Some(subsref) = self.overload(class, "subsref", matches!(step, Step::Field(_))) {
            let path = self.substruct(std::slice::from_ref(step));
            return Some(
                path.and_then(|path| {
                    self.call_function(subsref, List::Fixed(vec![object.clone().into(), path]), 1)
                })
                .map(List::Fixed),
            );
        }
        if let Step::Field(name) = step { Some(self.read_member(class, object, name)) } else { None }
    }

    /// `Class.name`: a member of an enumeration, a constant, or a static method.
    pub fn access_class(
        &mut self,
        whole: &'a Expr,
        class: ClassId,
        name: &Name,
        rest: &'a [Accessor],
        nargout: usize,
    ) -> Flow<List> {
        let info = self.catalog.class(class);
        let constant =
            info.properties.iter().find(|property| property.is_constant && property.name() == name);
        let value =
            match (info.syntax.enumeration.iter().position(|member| member.name.name == *name), constant) {
                (Some(position), _) => self.member(class, position)?,
                (_, Some(constant)) => self.default_value(constant)?,
                _ => {
                    return self.call_then_follow(whole, rest, nargout, &mut |this, arguments, nargout| {
                        match this.catalog.method(class, name) {
                            Some(method) => this
                                .check_method_access(class, name)
                                .and_then(|()| this.call_function(method.code, arguments, nargout)),
                            None if &**name == "empty" => {
                                this.with_fixed(arguments, 2, &mut |this, sizes| {
                                    let empty = this.empty(Element::Object(class));
                                    Ok(vec![
                                        if sizes.is_empty() {
                                            empty
                                        } else {
                                            empty.reshaped(this.requested_extents(&sizes)?)
                                        }
                                        .into(),
                                    ])
                                })
                            }
                            None => {
                                let message = format!(
                                    "The class {} has no Constant property or Static method named '{name}'.",
                                    info.name
                                );
                                Err(this.fail("MATLAB:subscripting:classHasNoPropertyOrMethod", &message))
                            }
                        }
                    });
                }
            };
        self.follow_list(whole, value.into(), rest, nargout)
    }
}
