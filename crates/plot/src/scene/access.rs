//! Setting and getting properties by the names that programs write.

use fauve_value::{Array, Value};

use super::{Handle, Kind, Scene};
use crate::grid::{Grid, counting, row_value};
use crate::limits::{AXIS_NAMES, Ranges};
use crate::{colour, draw, ticks};

/// Properties of other names, old or new: the kind, the name, and the one that is kept.
const SYNONYMS: [(Kind, &str, &str); 9] = [
    (Kind::Contour, "Color", "LineColor"),
    (Kind::Contour, "EdgeColor", "LineColor"),
    (Kind::ColorBar, "YTick", "Ticks"),
    (Kind::ColorBar, "YTickLabel", "TickLabels"),
    (Kind::ColorBar, "YLabel", "Label"),
    (Kind::Figure, "OuterPosition", "Position"),
    (Kind::Axes, "InnerPosition", "Position"),
    (Kind::Line, "ThetaData", "XData"),
    (Kind::Line, "RData", "YData"),
];

fn usual_name(kind: Kind, name: &str) -> &str {
    SYNONYMS
        .iter()
        .find(|entry| entry.0 == kind && entry.1.eq_ignore_ascii_case(name))
        .map_or(name, |entry| entry.2)
}

/// `XLim` for `XLimMode`: a mode says whether that property was set.
fn governed_by_mode(kind: Kind, name: &str) -> Option<&'static str> {
    kind.property(name.to_lowercase().strip_suffix("mode")?)
}

fn text_column(texts: &[String]) -> Value {
    Value::Cell(Array::column(texts.iter().map(|text| Value::text(text)).collect()))
}

/// Colours become numbers, switches `on` or `off`, and keywords lower case.
fn normalised(kind: Kind, name: &str, value: Value) -> Value {
    let keyword = kind.defaults()[name].to_text().filter(|default| !default.is_empty());
    match (value.to_text(), value.to_number()) {
        (None, _) if name.ends_with("TickLabel") => text_column(&super::lines_of(&value)),
        (Some(text), _) if name.ends_with("Color") => {
            colour::named(&text).map_or_else(|| Value::text(&text.to_lowercase()), row_value)
        }
        (Some(text), _) if keyword.is_some() => Value::text(text.trim().to_lowercase().as_str()),
        (_, Some(number)) if matches!(keyword.as_deref(), Some("on" | "off")) => {
            Value::text(if number == 0.0 { "off" } else { "on" })
        }
        _ => value,
    }
}

impl Scene {
    /// Applies such as the `DefaultAxesFontSize` of its ancestors.
    pub(super) fn inherit_defaults(&mut self, handle: Handle) {
        let kind = self[handle].kind;
        let prefix = format!("default{}", kind.name());
        let owners = self.ancestor(handle, Kind::Figure).into_iter().chain([Handle::ROOT]);
        let inherited: Vec<_> = (owners.flat_map(|owner| &self[owner].properties))
            .filter_map(|(name, value)| Some((kind.property(name.strip_prefix(&prefix)?)?, value.clone())))
            .collect();
        for (name, value) in inherited.into_iter().rev() {
            self[handle].put(name, normalised(kind, name, value));
        }
    }

    fn part_named(&mut self, handle: Handle, name: &str) -> Option<Handle> {
        let name = self[handle].kind.parts().iter().find(|part| part.eq_ignore_ascii_case(name))?;
        Some(self.part(handle, name, if name.ends_with("Axis") { Kind::Other } else { Kind::Text }))
    }

    pub fn set(&mut self, handle: Handle, name: &str, value: Value) {
        let kind = self[handle].kind;
        let (name, lower) = (usual_name(kind, name), name.to_lowercase());
        let target = value.to_number().map(Handle::of).filter(|&target| self.kind(target).is_some());
        if let Some(part) = self.part_named(handle, name) {
            if target.is_none() {
                self[part].put("String", value);
            }
        } else if let ("parent", Some(parent)) = (&*lower, target) {
            if self[parent].kind == self[self[handle].parent].kind && kind != Kind::Other {
                self.adopt(parent, handle);
            }
        } else if let ("currentfigure", Some(Kind::Figure)) =
            (&*lower, target.map(|target| self[target].kind))
        {
            self.open_figure(target);
        } else if let Some(governed) = governed_by_mode(kind, name) {
            match value.to_text().as_deref() {
                Some("manual") => self.freeze(handle, governed),
                _ => _ = self[handle].properties.remove(governed),
            }
        } else if let Some(name) = kind.abbreviated_property(name) {
            self.store(handle, name, normalised(kind, name, value));
        } else {
            if kind != Kind::Other && !lower.starts_with("default") {
                self.ignored.insert(name.into());
            }
            self[handle].put(&lower, value);
        }
    }

    fn store(&mut self, handle: Handle, name: &str, value: Value) {
        for linked in self.related(handle, &format!("linked {name}")) {
            self[linked].put(name, value.clone());
        }
        self[handle].put(name, value);
    }

    /// Keeps a property that follows from the data at its present value.
    pub fn freeze(&mut self, handle: Handle, name: &str) {
        if let Some(value) = self.get(handle, name) {
            self.store(handle, name, value);
        }
    }

    /// The most recent first, as MATLAB lists them.
    pub fn listed_children(&self, handle: Handle) -> Vec<Handle> {
        let is_listed = |child: &Handle| self[*child].is_on("HandleVisibility");
        self[handle].children.iter().rev().copied().filter(is_listed).collect()
    }

    pub fn get(&mut self, handle: Handle, name: &str) -> Option<Value> {
        let kind = self[handle].kind;
        let (name, lower) = (usual_name(kind, name), name.to_lowercase());
        if let Some(part) = self.part_named(handle, name) {
            return Some(part.value());
        }
        if let Some(governed) = governed_by_mode(kind, name) {
            return Some(Value::text(if self[handle].own(governed).is_some() { "manual" } else { "auto" }));
        }
        match &*lower {
            "type" => Some(Value::text(&kind.name())),
            "parent" => Some(Handle::column(self.lineage(handle).nth(1))),
            "children" => Some(Handle::column(self.listed_children(handle))),
            "currentfigure" => Some(Handle::column(self.figures().pop())),
            "currentaxes" => Some(Handle::column(self.axes_of(handle))),
            "legend" => Some(Handle::column(self[handle].part("Legend"))),
            _ => match kind.abbreviated_property(name) {
                Some(name) => self.derived(handle, name).or_else(|| self[handle].value(name).cloned()),
                None => self[handle].own(&lower).cloned(),
            },
        }
    }

    /// A property that follows from others.
    fn derived(&self, handle: Handle, name: &str) -> Option<Value> {
        let object = &self[handle];
        let axis = AXIS_NAMES.iter().position(|axis| name.starts_with(axis));
        let range = |axis: usize| Ranges::of(self, handle)[axis];
        let ticks = |axis: usize| ticks::of_axis(object, axis, range(axis), ticks::MOST_INTERVALS);
        Some(match (object.kind, name, axis) {
            (Kind::Axes, "XLim" | "YLim" | "ZLim", Some(axis)) => row_value(range(axis).ends),
            (Kind::Axes, "CLim", _) => row_value(self.colour_limits(handle)),
            _ if object.own(name).is_some() => return None,
            (Kind::Axes, "XTick" | "YTick" | "ZTick", Some(axis)) => row_value(ticks(axis).values),
            (Kind::Axes, "XTickLabel" | "YTickLabel" | "ZTickLabel", Some(axis)) => {
                text_column(&ticks(axis).labels)
            }
            (Kind::Axes, "Position" | "OuterPosition", _) => row_value(draw::nominal_position(object)),
            (Kind::Figure, "Position", _) => row_value(draw::figure_position(self, handle)),
            (Kind::ColorBar, "Limits", _) => row_value(self.colour_limits(object.parent)),
            (_, "Colormap", _) => self.colour_map(handle).into_value(),
            (Kind::Contour, "ContourMatrix", _) => {
                crate::contours::matrix(&object.mesh(), &object.grid("LevelList").values).into_value()
            }
            (Kind::Image, "XData" | "YData", Some(axis)) => {
                row_value([1.0, object.value("CData")?.dims()[1 - axis] as f64])
            }
            (_, "XData", _) => row_value(counting(object.value("YData").map(Grid::of)?.len())),
            _ => return None,
        })
    }
}
