//! Asking for a value's class, and converting between classes.

use fauve_ir::{Class, Type as IrType};

use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::objects::class_of;
use crate::types::{Complexity, Element, Kind, Type};
use crate::values::{Array, Data, Item, Value};

/// MathWorks' name, their older one, and Jacket's.
const GPU_ARRAY_CLASSES: [&str; 3] = ["gpuArray", "parallel.gpu.GPUArray", "garray"];

impl Evaluator<'_> {
    pub fn class_text(&mut self, value: &Value) -> Flow<Value> {
        let text = self.split_value(value, |this, value| Ok(this.text(&this.class_names(&value)[0])))?;
        if let Value::Array(Array { data: Data::Buffer(buffer), .. }) = text {
            let primitive =
                |kind: Kind| if let Kind::Primitive { class, .. } = kind { Some(class) } else { None };
            let classes = self.kinds(value).into_iter().filter_map(primitive).collect();
            self.draft.class_texts.insert(buffer, classes);
        }
        Ok(text)
    }

    pub fn is_a(&mut self, call: &Call) -> Flow<Value> {
        let mut names = self.class_names(&call.arguments[0]);
        if self.constant_text(&call.arguments[1]).is_some_and(|name| GPU_ARRAY_CLASSES.contains(&&*name))
            && call.arguments[0].kind().is_some_and(|kind| matches!(kind, Kind::Primitive { .. }))
        {
            let is_marked = self.is_gpu_array(&call.arguments[0]);
            return Ok(self.logical(is_marked));
        }
        if let Some(Kind::Primitive { class, .. }) = call.arguments[0].kind()
            && !matches!(class, Class::Char | Class::Logical)
        {
            let families: &[&str] = match class {
                // The library's algorithms for floating point serve for fixed point too.
                Class::Fixed(_) if self.frame().unit.library => &["numeric", "embedded.fi", "float"],
                Class::Fixed(_) => &["numeric", "embedded.fi"],
                _ if class.element().is_integer() => &["numeric", "integer"],
                _ => &["numeric", "float"],
            };
            names.extend(families.iter().map(|&family| family.into()));
        }
        let (asked, never) = (
            self.as_text(&call.arguments[1], "MATLAB:isa:unknownCommand", "A class name must be text.")?,
            self.ir.bool(false),
        );
        let any = names.iter().fold(never, |any, name| {
            let name = self.text(name);
            let same = self.same_text(&asked, &name);
            self.or(any, same)
        });
        Ok(self.logical(any))
    }

    pub fn is_object(&mut self, value: &Value) -> Value {
        self.truth(matches!(value.kind(), Some(Kind::Object(_) | Kind::String)))
    }

    /// `isprop` and `ismethod`.
    pub fn has_member(&mut self, call: &Call) -> Flow<Value> {
        let Some(Kind::Object(class)) = call.arguments[0].kind() else { return Ok(self.truth(false)) };
        let info = self.catalog.class(class);
        if call.name == "isprop" {
            let names = info.properties.iter().map(|property| self.text(property.name())).collect();
            let matches = self.compare_texts(&call.arguments[1], &Value::cell_row(names))?;
            return self.call_operator("any", vec![matches]);
        }
        let Some(name) = self.constant_text(&call.arguments[1]) else {
            return Err(self.unsupported("`ismethod` of a name that is computed at run time", "Use `isa`."));
        };
        let found = self.catalog.method(class, &name).is_some();
        Ok(self.truth(found))
    }

    pub fn cast(&mut self, array: &Array, to: &Element) -> Flow<Array> {
        if array.element.scalar() == to.scalar() && array.class().format() == to.class().format() {
            return Ok(Array { element: to.clone(), ..array.clone() });
        }
        self.map_one(std::slice::from_ref(array), &mut |this, items| match to.class() {
            Class::Logical => Ok(Item { element: Element::LOGICAL, value: this.item_truth(&items[0])? }),
            _ => Ok(this.convert_item(&items[0], to)),
        })
    }

    pub fn cast_named(&mut self, value: &Value, name: &str) -> Flow<Array> {
        let Some(class) = Class::primitive(name) else {
            return Err(self.fail(
                "MATLAB:cast:UnsupportedClass",
                &format!("Unsupported data type for conversion: '{name}'."),
            ));
        };
        let array = match value {
            Value::Array(array) if array.element.is_primitive() => array,
            _ => {
                return Err(self.fail(
                    "MATLAB:invalidConversion",
                    &format!("Conversion to {name} from {} is not possible.", self.class_names(value)[0]),
                ));
            }
        };
        match array.element {
            Element::Primitive(_, complexity) if class.element().is_float() => {
                self.cast(array, &Element::Primitive(class, complexity))
            }
            _ => self
                .made_real(array)
                .and_then(|array| self.cast(&array, &Element::Primitive(class, Complexity::Real))),
        }
    }

    pub fn cast_intrinsic(&mut self, call: &Call) -> Flow<Value> {
        let name =
            self.as_text(&call.arguments[1], "MATLAB:cast:invalidClassName", "A class name must be text.")?;
        if let Some(name) = self.constant_text(&name) {
            return self.cast_named(&call.arguments[0], &name).map(Value::from);
        }
        self.draft.wants_unrolling = true;
        let known = if let Value::Array(Array { data: Data::Buffer(buffer), .. }) = &name {
            self.draft.class_texts.get(buffer)
        } else {
            None
        };
        let classes = known.cloned().unwrap_or(Class::PRIMITIVE.to_vec());
        self.tentatively(|this| this.cast_to_one_of(&call.arguments[0], &name, &classes))
    }

    fn cast_to_one_of(&mut self, value: &Value, name: &Value, classes: &[Class]) -> Flow<Value> {
        let Some((class, others)) = classes.split_first() else {
            return Err(self.fail("MATLAB:cast:UnsupportedClass", "Unsupported data type for conversion."));
        };
        let own = self.text(&class.to_string());
        let matches = self.same_text(name, &own);
        let cast = self.branch(matches, &mut |this, matches| {
            Ok(vec![if matches {
                this.cast_named(value, &class.to_string())?.into()
            } else {
                this.cast_to_one_of(value, name, others)?
            }])
        });
        Ok(cast?.swap_remove(0))
    }

    pub fn same_objects(&mut self, call: &Call) -> Flow<Array> {
        let arrays = [self.any_array(&call.arguments[0], "eq")?, self.any_array(&call.arguments[1], "eq")?];
        self.map_one(&arrays, &mut |this, items| {
            let value = if items[0].element == items[1].element {
                this.object_same(items[0].value, items[1].value)
            } else {
                this.ir.bool(false)
            };
            Ok(Item { element: Element::LOGICAL, value })
        })
    }

    /// Reads the number that follows each object's properties, 0 if there is none, or sets that of a handle.
    pub fn object_mark(&mut self, call: &Call) -> Outputs {
        let objects = self.any_array(&call.arguments[0], call.name)?;
        let Some(class) = class_of(&objects) else {
            return Err(self.wrong_class(&call.arguments[0], call.name));
        };
        let position = self.ir.index(self.catalog.class(class).properties.len() as i64);
        if let Some(mark) = call.arguments.get(1) {
            let (boxed, none) = (self.wrap(mark), self.ir.zero(IrType::BOOL));
            self.fold_elements(&objects, none, &mut |this, none, row| {
                this.with_row_entry(class, row, position, boxed);
                Ok(none)
            })?;
            return Ok(Vec::new());
        }
        let small = Type::array(
            Element::DOUBLE,
            vec![crate::types::Extent { most: 1, ..crate::types::Extent::FREE }; 2],
        );
        let marks = self.map_one(&[objects], &mut |this, items| {
            let boxed = this.row_entry(class, items[0].value, position);
            let mark = this.unwrap(boxed, &small);
            Ok(Item { element: Element::DOUBLE, value: this.flag(&mark) })
        })?;
        Ok(vec![marks.into()])
    }

    pub fn members_intrinsic(&mut self, call: &Call) -> Outputs {
        let named = self.constant_text(&call.arguments[0]);
        let class = match call.arguments[0].kind() {
            Some(Kind::Object(class)) => Some(class),
            _ => named.and_then(|name| self.find_class(&name, self.user_frame().scope())),
        };
        let Some(class) = class else { return Ok(vec![Value::cell_row(Vec::new()); 3]) };
        let mut table = self.member_table(class)?;
        if call.nargout > 2 {
            let count = self.catalog.class(class).syntax.enumeration.len();
            table.push(Value::cell_row(
                (0..count).map(|position| self.member(class, position)).collect::<Flow<_>>()?,
            ));
        }
        Ok(table)
    }
}
