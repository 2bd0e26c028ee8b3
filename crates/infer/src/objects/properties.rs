//! Reading and assigning properties, through their accessors and validators.

use fauve_ir::{Type as IrType, ValueId};

use super::class_of;
use crate::access::{Change, Step};
use crate::calls::has_pragma;
use crate::catalog::{ClassId, CodeId, Property};
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::types::{Element, Kind};
use crate::values::{Array, Item, List, Value};

/// A property of one class, and where its objects hold it.
struct Located<'a> {
    class: ClassId,
    property: Property<'a>,
    position: ValueId,
}

impl Located<'_> {
    fn place(&self) -> Place {
        Place::Property(self.class, self.property.name().clone())
    }
}

impl<'a> Evaluator<'a> {
    /// Runs `then` for the property of this name, with a branch for each if the name is computed.
    fn with_property(
        &mut self,
        class: ClassId,
        name: &Value,
        from: usize,
        then: &mut dyn FnMut(&mut Self, &Located<'a>) -> Flow<Value>,
    ) -> Flow<Value> {
        let info = self.catalog.class(class);
        let Some(property) = info.properties.get(from) else {
            let name = self.constant_text(name).map_or(String::new(), |name| format!(" '{name}'"));
            return Err(self.fail(
                "MATLAB:noSuchMethodOrField",
                &format!("Unrecognized method, property, or field{name} for class '{}'.", info.name),
            ));
        };
        let own = self.text(property.name());
        let (matches, position) = (self.same_text(name, &own), self.ir.index(from as i64));
        let value = self.tentatively_if(self.whole(matches).is_none(), |this| {
            this.branch(matches, &mut |this, matches| {
                Ok(vec![if matches {
                    then(this, &Located { class, property: property.clone(), position })?
                } else {
                    this.with_property(class, name, from + 1, then)?
                }])
            })
        });
        Ok(value?.swap_remove(0))
    }

    /// `get.Name` or `set.Name`, unless that is what is running.
    fn accessor(&mut self, verb: &str, property: &Property) -> Option<CodeId> {
        let method = self.catalog.own_method(property.owner, &format!("{verb}.{}", property.name()))?;
        (self.frame().code != Some(method.code)).then_some(method.code)
    }

    pub fn row_entry(&mut self, class: ClassId, row: ValueId, position: ValueId) -> ValueId {
        if self.has_identity(class) { self.object_get(row, position) } else { self.row_get(row, position) }
    }

    pub fn with_row_entry(
        &mut self,
        class: ClassId,
        row: ValueId,
        position: ValueId,
        boxed: ValueId,
    ) -> ValueId {
        if !self.has_identity(class) {
            return self.row_set(row, position, boxed);
        }
        self.object_set(row, position, boxed);
        row
    }

    fn property_value(&mut self, located: &Located<'a>, row: ValueId) -> Flow<Value> {
        if let Some(getter) = self.accessor("get", &located.property) {
            let object = self.scalar(Element::Object(located.class), row);
            return Ok(self.call_function(getter, Value::from(object).into(), 1)?.swap_remove(0));
        }
        if located.property.is_constant {
            return self.default_value(&located.property);
        }
        let (ty, boxed) =
            (self.facts.read(&located.place()), self.row_entry(located.class, row, located.position));
        self.contents(&Element::Cell(ty), boxed)
    }

    pub fn read_property(&mut self, objects: &Array, name: &Value) -> Flow<List> {
        let class = class_of(objects).expect("these are objects");
        let cell = self.with_property(class, name, 0, &mut |this, located| {
            if !this.may_access(located.property.get, located.property.owner) {
                let message = format!(
                    "No public property '{}' for class '{}'.",
                    located.property.name(),
                    this.catalog.class(class).name
                );
                return Err(this.fail("MATLAB:class:GetProhibited", &message));
            }
            if this.is_scalar(&objects.extents) {
                let row = this.first_or_zero(objects);
                return Ok(Value::cell_row(vec![this.property_value(located, row)?]));
            }
            let cell = this.map_one(std::slice::from_ref(objects), &mut |this, items| {
                let value = this.property_value(located, items[0].value)?;
                Ok(Item { element: Element::Cell(this.boxed_type(&value)), value: this.wrap(&value) })
            });
            cell.map(Value::from)
        })?;
        self.list_of(&cell)
    }

    /// An assignment into an object, unless it is no object or the assignment is to whole elements.
    pub fn update_object(&mut self, objects: &Array, steps: &[Step], change: &Change) -> Option<Flow<Value>> {
        let class = class_of(objects)?;
        if let Some(rehearsal) = &mut self.draft.rehearsal {
            rehearsal.calls_method = true;
            return Some(Ok(objects.clone().into()));
        }
        if let Some(subsasgn) = self.overload(class, "subsasgn", matches!(steps[0], Step::Field(_))) {
            return Some(self.call_subsasgn(subsasgn, objects, steps, change));
        }
        match steps {
            [Step::Field(_), ..] if let Some(property) = self.fields_property(class) => {
                Some(self.update_property(class, objects, &property, steps, change))
            }
            [Step::Field(name), rest @ ..] => Some(self.update_property(class, objects, name, rest, change)),
            [Step::Parens(subscripts), rest @ ..] if !rest.is_empty() => {
                Some(self.update_element(class, objects, subscripts, rest, change))
            }
            _ => None,
        }
    }

    fn call_subsasgn(
        &mut self,
        subsasgn: CodeId,
        object: &Array,
        steps: &[Step],
        change: &Change,
    ) -> Flow<Value> {
        let method = self.catalog.function(subsasgn);
        let is_stepwise = method.unit.library && has_pragma(method.syntax, "overloads-fields");
        let (taken, rest) = steps.split_at(if is_stepwise { 1 } else { steps.len() });
        let path = self.substruct(taken)?;
        let old = match rest {
            [] => Value::Unset,
            _ => self
                .call_library("__assigned_part__", vec![object.clone().into(), path.clone()], 1)?
                .swap_remove(0),
        };
        let arguments = vec![object.clone().into(), path, self.update(&old, rest, change)?];
        Ok(self.call_function(subsasgn, List::Fixed(arguments), 1)?.swap_remove(0))
    }

    /// `objects(i).name = x`, which may also add the element.
    fn update_element(
        &mut self,
        class: ClassId,
        objects: &Array,
        subscripts: &[Value],
        rest: &[Step],
        change: &Change,
    ) -> Flow<Value> {
        let (one, all) = (self.ir.index(1), Value::from(objects.clone()));
        let target = self.target(objects, subscripts, &[one, one])?;
        let element = self.branch(target.inside, &mut |this, inside| {
            Ok(vec![if inside {
                this.index_parens(&all, subscripts.to_vec())?
            } else {
                this.tentatively(|this| this.construct(class, List::Fixed(Vec::new())))?
            }])
        })?;
        let element = self.update(&element[0], rest, change)?;
        self.store_value(&all, subscripts, &element)
    }

    fn update_property(
        &mut self,
        class: ClassId,
        object: &Array,
        name: &Value,
        rest: &[Step],
        change: &Change,
    ) -> Flow<Value> {
        let single = self.all_equal(&object.extents, 1);
        self.require(
            single,
            "MATLAB:index:expected_one_output_for_assignment",
            "Assigning to a property needs a single object.",
            &[],
        )?;
        let object = object.reshaped(vec![self.ir.index(1); 2]);
        let row = self.first_or_zero(&object);
        self.with_property(class, name, 0, &mut |this, located| {
            let (property, mut row) = (&located.property, row);
            let old = if rest.is_empty() { Value::Unset } else { this.property_value(located, row)? };
            let kinds = this.kinds(&old);
            if !rest.is_empty()
                && kinds.iter().all(|kind| matches!(kind, Kind::Object(inner) if this.has_identity(*inner)))
                && matches!(rest[0], Step::Field(_))
            {
                return this.update(&old, rest, change).map(|_| object.clone().into());
            }
            if property.is_constant || !this.may_access(property.set, property.owner) {
                let message = format!(
                    "Unable to set the '{}' property of class '{}' because it is read-only.",
                    property.name(),
                    this.catalog.class(class).name
                );
                return Err(this.fail("MATLAB:class:SetProhibited", &message));
            }
            let setter = this.accessor("set", property);
            let is_plain = setter.is_none()
                && property.declaration.validators.is_empty()
                && property.declaration.size.is_none();
            let null = this.ir.zero(IrType::BOX);
            let new = match is_plain {
                true => this.update_held(&old, rest, change, |this| {
                    row = this.with_row_entry(class, row, located.position, null)
                })?,
                false => this.update(&old, rest, change)?,
            };
            let new = this.in_class_scope(property.owner, |this| this.validate(property.declaration, new))?;
            if let Some(setter) = setter {
                let returns = usize::from(!this.has_identity(class));
                let results =
                    this.call_function(setter, List::Fixed(vec![object.clone().into(), new]), returns)?;
                return Ok(results.into_iter().take(returns).next().unwrap_or(object.clone().into()));
            }
            let (ty, boxed) = (this.type_of(&new), this.wrap(&new));
            this.facts.write(&located.place(), &ty);
            let row = this.with_row_entry(class, row, located.position, boxed);
            Ok(this.scalar(Element::Object(class), row).into())
        })
    }
}
