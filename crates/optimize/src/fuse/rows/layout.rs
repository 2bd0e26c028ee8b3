//! How an array's elements are divided into rows.

use fauve_ir::{Builder, Position, ValueId};

use crate::access::Definitions;

/// The long axes that all arrays of a run share.
#[derive(Clone)]
pub(super) struct Domain {
    pub extents: Vec<ValueId>,
    /// The most elements of a row.
    widest: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    /// The next of the domain's.
    Long,
    Short(i64),
}

/// Axes of extent 1 are left out.
#[derive(Clone, PartialEq)]
pub(super) struct Layout(Vec<Axis>);

impl Domain {
    pub fn of(definitions: &Definitions, shape: &[ValueId], widest: i64) -> Self {
        let mut domain = Domain { extents: Vec::new(), widest };
        domain.extents = domain.on_long_axes(definitions, shape, shape);
        domain
    }

    pub fn short(&self, definitions: &Definitions, extent: ValueId) -> Option<i64> {
        definitions.whole(extent).filter(|extent| (1..=self.widest).contains(extent))
    }

    /// Picks from `values`, which has one for each axis of the shape.
    pub fn on_long_axes(
        &self,
        definitions: &Definitions,
        shape: &[ValueId],
        values: &[ValueId],
    ) -> Vec<ValueId> {
        let long = shape.iter().zip(values).filter(|&(&extent, _)| self.short(definitions, extent).is_none());
        long.map(|(_, &value)| value).collect()
    }

    pub fn layout(&self, definitions: &Definitions, shape: &[ValueId]) -> Option<Layout> {
        let axes =
            shape.iter().map(|&extent| self.short(definitions, extent).map_or(Axis::Long, Axis::Short));
        let layout = Layout(axes.filter(|&axis| axis != Axis::Short(1)).collect());
        let fits = definitions.all_equal(&self.on_long_axes(definitions, shape, shape), &self.extents)
            && layout.width() <= self.widest as usize;
        fits.then_some(layout)
    }

    pub fn layout_of_single_elements(&self) -> Layout {
        Layout(vec![Axis::Long; self.extents.len()])
    }
}

impl Layout {
    /// How many elements a row has.
    pub fn width(&self) -> usize {
        let short = |axis: &Axis| if let Axis::Short(extent) = axis { *extent as usize } else { 1 };
        self.0.iter().map(short).fold(1, usize::saturating_mul)
    }

    /// Where an element of the row at `place` is in the whole array.
    pub fn position(&self, builder: &mut Builder, place: &Position, element: usize) -> Position {
        let (mut long, mut rest) = (place.subscripts.iter().zip(&place.extents), element as i64);
        let pair = |axis: &Axis| match *axis {
            Axis::Long => long.next().map(|(&at, &extent)| (at, extent)).expect("the domain has the axis"),
            Axis::Short(extent) => {
                let subscript = rest % extent;
                rest /= extent;
                (builder.index(subscript), builder.index(extent))
            }
        };
        let (subscripts, extents) = self.0.iter().map(pair).unzip();
        Position { subscripts, extents }
    }
}
