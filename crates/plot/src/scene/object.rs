//! A graphics object is a bag of properties, as `set` and `get` see it.

use std::collections::HashMap;

use fauve_value::Value;

use super::kind::Defaults;
use super::{Handle, Kind};
use crate::colour::Colour;
use crate::grid::{Grid, Mesh};

#[derive(Clone)]
pub struct Object {
    pub kind: Kind,
    pub parent: Handle,
    /// In the order in which they are drawn.
    pub children: Vec<Handle>,
    /// Such as the title of axes, by the name of the property that gives each.
    pub parts: Vec<(&'static str, Handle)>,
    /// Those that were set. Names in lower case are not MATLAB's: they are this crate's notes, or are not drawn.
    pub properties: HashMap<String, Value>,
    defaults: &'static Defaults,
}

impl Object {
    pub fn new(kind: Kind, parent: Handle) -> Object {
        let (children, parts, properties) = Default::default();
        Object { kind, parent, children, parts, properties, defaults: kind.defaults() }
    }

    pub fn put(&mut self, name: &str, value: Value) {
        self.properties.insert(name.into(), value);
    }

    pub fn put_text(&mut self, name: &str, text: &str) {
        self.put(name, Value::text(text));
    }

    /// The value that was set. Where there is none, limits and ticks follow from the data.
    pub fn own(&self, name: &str) -> Option<&Value> {
        self.properties.get(name)
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.own(name).or_else(|| self.defaults.get(name))
    }

    pub fn part(&self, name: &str) -> Option<Handle> {
        self.parts.iter().find(|part| part.0 == name).map(|part| part.1)
    }

    pub fn grid(&self, name: &str) -> Grid {
        self.value(name).map(Grid::of).unwrap_or_default()
    }

    pub fn mesh(&self) -> Mesh {
        Mesh { x: self.grid("XData"), y: self.grid("YData"), z: self.grid("ZData") }
    }

    /// The default stands in for a value that is not one finite number.
    pub fn number(&self, name: &str) -> f64 {
        let finite = |value: Option<&Value>| value?.to_number().filter(|number| number.is_finite());
        finite(self.own(name)).or_else(|| finite(self.defaults.get(name))).unwrap_or(0.0)
    }

    /// The numbers that were set, if there are just so many.
    pub fn numbers<const N: usize>(&self, name: &str) -> Option<[f64; N]> {
        Grid::of(self.own(name)?).values.try_into().ok()
    }

    pub fn handles(&self, name: &str) -> Vec<Handle> {
        self.grid(name).values.into_iter().map(Handle::of).collect()
    }

    pub fn text(&self, name: &str) -> String {
        self.value(name).and_then(Value::to_text).unwrap_or_default()
    }

    pub fn lines(&self, name: &str) -> Vec<String> {
        self.value(name).map(lines_of).unwrap_or_default()
    }

    pub fn is(&self, name: &str, keyword: &str) -> bool {
        self.text(name) == keyword
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.is(name, "on")
    }

    /// `None` for a keyword, such as `none` or `flat`.
    pub fn colour(&self, name: &str) -> Option<Colour> {
        Colour::of(self.value(name)?)
    }
}

/// The text of a label, which may be given as characters, strings, numbers or a cell of these.
pub fn lines_of(value: &Value) -> Vec<String> {
    match value {
        Value::Cell(cell) => cell.elements.iter().map(|element| lines_of(element).join("\n")).collect(),
        Value::Char(_) | Value::String(_) => {
            value.to_texts().unwrap_or_default().iter().map(|line| line.trim_end().into()).collect()
        }
        _ => Grid::of(value).values.into_iter().map(crate::ticks::brief).collect(),
    }
}
