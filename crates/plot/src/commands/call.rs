//! The arguments of a call, and the conventions that graphics functions share in reading them.

use fauve_value::Value;

use super::Problem;
use super::line_spec::LineSpec;
use crate::grid::Grid;
use crate::scene::{Handle, Kind, Scene};

/// Words that stand alone among arguments, and so start no pair of a name and a value.
const FLAGS: [&str; 9] = ["filled", "fill", "stacked", "grouped", "hist", "histc", "on", "off", "scaled"];

pub struct Call<'a> {
    pub scene: &'a mut Scene,
    pub name: &'a str,
    /// Those that have not been taken yet.
    pub arguments: Vec<Value>,
    /// The pairs of a name and a value that were taken from the end.
    pub options: Vec<(String, Value)>,
}

impl Call<'_> {
    /// Arguments that this crate cannot read do not stop a program.
    pub fn unreadable(&self) -> Problem {
        Problem::Ignored(format!("a form of {}", self.name))
    }

    pub fn take(&mut self) -> Option<Value> {
        (!self.arguments.is_empty()).then(|| self.arguments.remove(0))
    }

    /// The objects that the first argument names, if it is nothing but handles for which `accepts` holds.
    pub fn take_handles(&mut self, accepts: impl Fn(Kind) -> bool) -> Option<Vec<Handle>> {
        let Some(first @ Value::Numeric(_)) = self.arguments.first() else { return None };
        let valid = |number: f64| self.scene.kind(Handle::of(number)).filter(|&kind| accepts(kind));
        let handles: Option<Vec<Handle>> =
            first.to_doubles()?.into_iter().map(|number| valid(number).map(|_| Handle::of(number))).collect();
        handles.filter(|handles| !handles.is_empty()).inspect(|_| _ = self.take())
    }

    pub fn take_handle(&mut self, kind: Kind) -> Option<Handle> {
        self.arguments.first().filter(|first| first.numel() == 1)?;
        self.take_handles(|found| found == kind)?.pop()
    }

    /// The axes that are given first, or else the current ones.
    pub fn take_axes(&mut self) -> Vec<Handle> {
        self.take_handles(|kind| kind == Kind::Axes).unwrap_or_else(|| vec![self.scene.current_axes()])
    }

    /// The figure of the object that is given first, or else the current one.
    pub fn take_figure(&mut self) -> Handle {
        let given = self.take_handles(|kind| kind != Kind::Root);
        let figure = given.and_then(|given| self.scene.ancestor(given[0], Kind::Figure));
        figure.unwrap_or_else(|| self.scene.current_figure())
    }

    /// Takes pairs from the first argument at or after `least` that `is_name` accepts, and the fields of a struct.
    pub fn take_options_where(&mut self, least: usize, is_name: impl Fn(&str) -> bool) {
        let record = self.arguments.iter().position(|argument| matches!(argument, Value::Struct(_)));
        if let Some(Value::Struct(record)) = record.map(|position| self.arguments.remove(position)) {
            self.options.extend(record.fields.into_iter().zip(record.records.elements.into_iter().flatten()));
        }
        let count = self.arguments.len();
        let starts = |&k: &usize| {
            (count - k).is_multiple_of(2) && self.arguments[k].to_text().is_some_and(|text| is_name(&text))
        };
        let mut pairs = self.arguments.split_off((least..count).find(starts).unwrap_or(count)).into_iter();
        while let (Some(name), Some(value)) = (pairs.next(), pairs.next()) {
            self.options.push((name.to_text().unwrap_or_default(), value));
        }
    }

    pub fn take_options(&mut self, least: usize) {
        self.take_options_where(least, |text| {
            LineSpec::parse(text).is_none() && !FLAGS.contains(&&*text.to_lowercase())
        });
    }

    pub fn take_option(&mut self, name: &str) -> Option<Value> {
        let position = self.options.iter().position(|option| option.0.eq_ignore_ascii_case(name))?;
        Some(self.options.remove(position).1)
    }

    pub fn take_flag(&mut self, flag: &str) -> bool {
        let count = self.arguments.len();
        self.arguments
            .retain(|argument| argument.to_text().is_none_or(|text| !text.eq_ignore_ascii_case(flag)));
        self.arguments.len() < count
    }

    /// The numeric arguments at the start.
    pub fn take_grids(&mut self) -> Vec<Grid> {
        let is_numeric =
            |value: &&Value| matches!(value, Value::Numeric(_) | Value::Logical(_) | Value::Sparse(_));
        let count = self.arguments.iter().take_while(is_numeric).count();
        self.arguments.drain(..count).map(|value| Grid::of(&value)).collect()
    }

    pub fn take_line_spec(&mut self) -> LineSpec {
        let spec = self.arguments.first().and_then(Value::to_text).and_then(|text| LineSpec::parse(&text));
        spec.inspect(|_| _ = self.take()).unwrap_or_default()
    }

    /// The remaining texts, in lower case.
    pub fn words(&self) -> Vec<String> {
        self.arguments.iter().filter_map(Value::to_text).map(|word| word.trim().to_lowercase()).collect()
    }

    /// Takes the options, and gives the axes that the call adds to. `least` arguments come before any option.
    pub fn target(&mut self, least: usize) -> Handle {
        let first = self.take_handle(Kind::Axes);
        self.take_options(least);
        let parent = self.take_option("Parent").and_then(|parent| parent.to_number()).map(Handle::of);
        let parent = parent.filter(|&parent| self.scene.kind(parent) == Some(Kind::Axes));
        first.or(parent).unwrap_or_else(|| self.scene.current_axes())
    }

    /// The same for a new plot, which clears axes that are not held and gives them these properties.
    pub fn new_plot(&mut self, settings: &[(&str, &str)]) -> Handle {
        let axes = self.target(0);
        if self.scene.prepare(axes) {
            settings.iter().for_each(|(name, keyword)| self.scene[axes].put_text(name, keyword));
        }
        axes
    }

    /// Sets the options on each object, and gives their handles.
    pub fn finish(self, objects: impl IntoIterator<Item = Handle>) -> super::Outcome {
        let objects: Vec<Handle> = objects.into_iter().collect();
        for &object in &objects {
            self.options.iter().for_each(|(name, value)| self.scene.set(object, name, value.clone()));
        }
        Ok(Handle::column(objects))
    }
}
