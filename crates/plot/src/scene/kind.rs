//! The kinds of graphics object, and the properties that each has.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use fauve_value::Value;

use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Root,
    Figure,
    Waitbar,
    Layout,
    Axes,
    Line,
    Stair,
    Stem,
    ErrorBar,
    Scatter,
    Quiver,
    ConstantLine,
    Bar,
    Area,
    Histogram,
    Patch,
    Rectangle,
    Surface,
    Contour,
    Image,
    Text,
    Legend,
    ColorBar,
    Light,
    /// Keeps its properties, and is not drawn.
    Other,
}

pub type Defaults = BTreeMap<&'static str, Value>;

static DEFAULTS: LazyLock<HashMap<&str, Defaults>> = LazyLock::new(|| {
    let mut kinds: HashMap<&str, Defaults> = HashMap::new();
    for section in include_str!("properties.txt").split("\n[").skip(1) {
        let (name, words) = section.split_once(']').expect("a section has a name");
        let mut defaults = kinds.get("all").cloned().unwrap_or_default();
        for word in words.split_whitespace() {
            match word.split_once('=') {
                Some((property, text)) => _ = defaults.insert(property, parse_default(text)),
                None => defaults.extend(kinds[word].clone()),
            }
        }
        kinds.insert(name, defaults);
    }
    kinds
});

fn parse_default(text: &str) -> Value {
    let rows: Result<Vec<Vec<f64>>, _> =
        text.split(';').map(|row| row.split(',').map(str::parse).collect()).collect();
    match rows {
        Ok(rows) => Grid::from_fn(rows.len(), rows[0].len(), |row, column| rows[row][column]).into_value(),
        Err(_) if text == "[]" => Value::empty(),
        Err(_) => Value::text(text),
    }
}

impl Kind {
    /// Its `Type` property.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn defaults(self) -> &'static Defaults {
        &DEFAULTS[&*self.name()]
    }

    /// The property that a name stands for, in any case.
    pub fn property(self, name: &str) -> Option<&'static str> {
        self.defaults().keys().copied().find(|known| known.eq_ignore_ascii_case(name))
    }

    /// The same, or the shortest property that starts with the name.
    pub fn abbreviated_property(self, name: &str) -> Option<&'static str> {
        let starts =
            |known: &&str| known.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        self.defaults().keys().copied().filter(starts).min_by_key(|known| known.len())
    }

    /// The objects that belong to one of this kind without being its children. Each is made when first used.
    pub fn parts(self) -> &'static [&'static str] {
        match self {
            Kind::Axes => &["Title", "Subtitle", "XLabel", "YLabel", "ZLabel", "XAxis", "YAxis", "ZAxis"],
            Kind::Layout => &["Title", "XLabel", "YLabel"],
            Kind::ColorBar => &["Title", "Label"],
            Kind::Legend => &["Title"],
            _ => &[],
        }
    }

    /// Whether a legend lists it.
    pub fn is_series(self) -> bool {
        !matches!(self, Kind::Text | Kind::Image | Kind::Rectangle | Kind::Light | Kind::Other)
    }
}
