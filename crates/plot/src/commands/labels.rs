//! Titles, text, legends and colour bars.

use fauve_value::{Array, Value};

use super::{Call, Outcome};
use crate::grid::row_value;
use crate::scene::{Handle, Kind, Scene, lines_of};

/// Properties of legends that are not drawn, and so would otherwise be taken for labels.
const OTHER_LEGEND_OPTIONS: [&str; 6] =
    ["position", "fontname", "autoupdate", "edgecolor", "linewidth", "itemtokensize"];
/// What the number that old code gives `legend` last stands for, from -1.
const NUMBERED_LOCATIONS: [&str; 6] =
    ["northeastoutside", "best", "northeast", "northwest", "southwest", "southeast"];

/// `title`, `xlabel` and their kin.
pub fn label(mut call: Call, part: &'static str) -> Outcome {
    let accepts = |kind: Kind| kind == Kind::Figure || !kind.parts().is_empty();
    let given = if call.arguments.len() > 1 { call.take_handles(accepts) } else { None };
    let owners = given.unwrap_or_else(|| {
        vec![if call.name == "sgtitle" { call.scene.current_figure() } else { call.scene.current_axes() }]
    });
    call.take_options_where(1, |_| true);
    let mut texts = Vec::new();
    for mut owner in owners {
        if call.scene[owner].kind == Kind::Figure {
            owner = call.scene.part(owner, "Layout", Kind::Layout);
        }
        let part = if call.scene[owner].kind == Kind::ColorBar && part != "Title" { "Label" } else { part };
        for (part, value) in [part, "Subtitle"].into_iter().zip(&call.arguments).rev() {
            let text = call.scene.part(owner, part, Kind::Text);
            call.scene[text].put("String", value.clone());
        }
        texts.extend(call.scene[owner].part(part));
    }
    call.finish(texts)
}

pub fn text(mut call: Call) -> Outcome {
    let is_placed = call.arguments.len() > 2 && call.arguments[1].to_text().is_none();
    let numbers = call.arguments.iter().take_while(|argument| argument.to_texts().is_none()).count();
    let has_axes = call
        .arguments
        .first()
        .and_then(Value::to_number)
        .is_some_and(|first| call.scene.kind(Handle::of(first)) == Some(Kind::Axes));
    let axes = call.target(if is_placed { numbers + 1 - usize::from(has_axes) } else { 0 });
    let (coordinates, string) = (call.take_grids(), call.take().unwrap_or(Value::text("")));
    let (count, lines) = (coordinates.iter().map(|grid| grid.len()).max().unwrap_or(1), lines_of(&string));
    let add = |k: usize| {
        let text = call.scene.add(Kind::Text, axes);
        let position = [0, 1, 2].map(|axis| coordinates.get(axis).map_or(0.0, |grid| grid.item(k)));
        call.scene[text].put("Position", row_value(position));
        call.scene[text].put(
            "String",
            if count > 1 && lines.len() == count { Value::text(&lines[k]) } else { string.clone() },
        );
        text
    };
    let texts: Vec<Handle> = (0..count).map(add).collect();
    call.finish(texts)
}

pub fn legend(mut call: Call) -> Outcome {
    let mut axes = call.take_handle(Kind::Axes).unwrap_or_else(|| call.scene.current_axes());
    let chosen = call.take_handles(Kind::is_series);
    axes = chosen.as_ref().and_then(|chosen| call.scene.ancestor(chosen[0], Kind::Axes)).unwrap_or(axes);
    if let Some(number) = call.arguments.pop_if(|last| last.to_number().is_some_and(|number| number < 5.0)) {
        match call.arguments.last().and_then(Value::to_text) {
            Some(name) if is_legend_option(&name) => call.arguments.push(number),
            _ => {
                let location = NUMBERED_LOCATIONS[(number.to_number().unwrap_or(0.0) + 1.0) as usize];
                call.options.push(("Location".into(), Value::text(location)));
            }
        }
    }
    call.take_options_where(0, is_legend_option);
    let legend = call.scene.part(axes, "Legend", Kind::Legend);
    let (words, object) = (call.words(), &mut call.scene[legend]);
    match words.first().map(String::as_str).filter(|_| call.arguments.len() == 1) {
        Some("off") => {
            call.scene.delete(legend);
            return call.finish([]);
        }
        Some("hide") => object.put_text("Visible", "off"),
        Some("show" | "toggle" | "-dynamiclegend") => object.put_text("Visible", "on"),
        Some(word @ ("boxon" | "boxoff")) => object.put_text("Box", &word[3..]),
        _ => {
            let labels: Vec<String> = call
                .arguments
                .iter()
                .flat_map(|label| {
                    if label.numel() == 0 && label.to_text().is_some() {
                        vec![String::new()]
                    } else {
                        lines_of(label)
                    }
                })
                .collect();
            if !labels.is_empty() {
                object.put(
                    "String",
                    Value::Cell(Array::row(labels.iter().map(|label| Value::text(label)).collect())),
                );
            }
            chosen.into_iter().for_each(|chosen| object.put("series", Handle::column(chosen)));
        }
    }
    call.finish([legend])
}

fn is_legend_option(name: &str) -> bool {
    Kind::Legend.property(name).is_some() || OTHER_LEGEND_OPTIONS.contains(&&*name.to_lowercase())
}

impl Scene {
    /// The series that a legend lists, with their names.
    pub fn legend_entries(&self, legend: Handle) -> Vec<(Handle, String)> {
        let (axes, labels) = (self[legend].parent, self[legend].lines("String"));
        let mut series = self[legend].handles("series");
        if series.is_empty() {
            let mut sides = self.related(axes, "twin");
            sides.insert(if self[axes].is("YAxisLocation", "right") { sides.len() } else { 0 }, axes);
            series = sides.iter().flat_map(|&side| self.listed_children(side).into_iter().rev()).collect();
        }
        series.retain(|&handle| self.kind(handle).is_some_and(Kind::is_series));
        let name = |(k, handle): (usize, Handle)| {
            let own = self[handle].lines("DisplayName").pop();
            let name =
                labels.get(k).cloned().or(own).or(labels.is_empty().then(|| format!("data{}", k + 1)))?;
            (!name.is_empty()).then_some((handle, name))
        };
        series.into_iter().enumerate().filter_map(name).collect()
    }
}

pub fn colour_bar(mut call: Call) -> Outcome {
    let peer = call.take_flag("peer").then(|| call.take_handle(Kind::Axes)).flatten();
    let given = call.take_handle(Kind::ColorBar).map(|bar| call.scene[bar].parent);
    let axes = peer.or(given).unwrap_or_else(|| call.take_axes()[0]);
    call.take_options(0);
    let bar = call.scene.part(axes, "Colorbar", Kind::ColorBar);
    if call.words().iter().any(|word| matches!(&**word, "off" | "delete" | "hide")) {
        call.scene.delete(bar);
        return call.finish([]);
    }
    call.finish([bar])
}
