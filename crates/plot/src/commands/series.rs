//! What the functions that add plots to axes share.

use fauve_value::Value;

use super::Problem;
use super::line_spec::LineSpec;
use crate::grid::{Grid, counting, row_value};
use crate::scene::{Handle, Kind, Scene};

pub const BOXED: &[(&str, &str)] = &[("Box", "on")];
pub const GRIDDED: &[(&str, &str)] = &[("XGrid", "on"), ("YGrid", "on"), ("ZGrid", "on")];
pub const DATA: [&str; 3] = ["XData", "YData", "ZData"];
pub const SIDE_VIEW: [f64; 2] = [-37.5, 30.0];

/// For each series, a vector from each array. A matrix gives its columns, or its rows if only they fit.
pub fn split(arrays: &[Grid]) -> Result<Vec<Vec<Vec<f64>>>, Problem> {
    let vector = arrays.iter().find(|array| array.is_vector() && array.len() != 1);
    let length = vector.map(Grid::len).or(arrays.iter().map(|array| array.rows).max()).unwrap_or(0);
    let lanes = |array: &Grid| match array.len() {
        1 => Ok(vec![vec![array.values[0]; length]]),
        count if count == length && array.is_vector() => Ok(vec![array.values.clone()]),
        _ if array.rows == length && length > 0 => Ok(array.values.chunks(length).map(Vec::from).collect()),
        _ if array.columns == length && !array.is_empty() => {
            Ok((0..array.rows).map(|row| array.row(row)).collect())
        }
        _ => Err(Problem::error("MATLAB:samelen", "The coordinates must have the same length.")),
    };
    if arrays.iter().any(Grid::is_empty) {
        return Ok(Vec::new());
    }
    let all: Vec<Vec<Vec<f64>>> = arrays.iter().map(lanes).collect::<Result<_, _>>()?;
    let count = all.iter().map(Vec::len).max().unwrap_or(0);
    Ok((0..count).map(|k| all.iter().map(|lanes| lanes[k % lanes.len()].clone()).collect()).collect())
}

/// The x that goes with a y which was given alone.
pub fn indices_for(y: &Grid) -> Grid {
    let length = if y.is_vector() { y.len() } else { y.rows };
    Grid { rows: length, columns: 1, values: counting(length) }
}

impl Scene {
    /// Clears axes that are not held. Gives whether their properties were reset too.
    pub fn prepare(&mut self, axes: Handle) -> bool {
        let next_plot = self[axes].text("NextPlot");
        let resets = next_plot == "replace" && self.related(axes, "twin").is_empty();
        if resets {
            self.clear(axes);
            self.reset(axes);
        } else if next_plot != "add" {
            self.delete_children(axes);
            self[axes].properties.remove("ColorOrderIndex");
        }
        resets
    }

    /// Turns axes that are not held, so that they show all three dimensions.
    pub fn view_from_side(&mut self, axes: Handle) {
        if self[axes].is("NextPlot", "replace") {
            self[axes].put("View", row_value(SIDE_VIEW));
        }
    }

    pub fn next_colour(&mut self, axes: Handle) -> Value {
        let (order, index) = (self[axes].grid("ColorOrder"), self[axes].number("ColorOrderIndex"));
        let row = (index - 1.0) as usize % order.rows.max(1);
        self[axes].put("ColorOrderIndex", Value::number(row as f64 + 2.0));
        row_value(order.row(row))
    }

    /// An object with these vectors under these names, in the specification's colour or else the axes' next.
    pub fn add_series(
        &mut self,
        kind: Kind,
        axes: Handle,
        names: &[&str],
        data: Vec<Vec<f64>>,
        spec: LineSpec,
    ) -> Handle {
        let series = self.add(kind, axes);
        names.iter().zip(data).for_each(|(name, values)| self[series].put(name, row_value(values)));
        let colour_name = if kind.property("Color").is_some() { "Color" } else { "CData" };
        if spec.colour.is_none() {
            let colour = self.next_colour(axes);
            self[series].put(colour_name, colour);
        }
        spec.apply(&mut self[series], colour_name);
        series
    }

    /// One series for each that `split` finds.
    pub fn add_all(
        &mut self,
        kind: Kind,
        axes: Handle,
        names: &[&str],
        arrays: &[Grid],
        spec: LineSpec,
    ) -> Result<Vec<Handle>, Problem> {
        Ok(split(arrays)?.into_iter().map(|data| self.add_series(kind, axes, names, data, spec)).collect())
    }
}
