//! Plans are kept, since making one costs more than running it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use realfft::{RealFftPlanner, RealToComplex};
use rustfft::{Fft, FftDirection, FftPlanner};

/// A plan holds about as many numbers as its length. When the lengths add up to this, the plans are dropped.
const MOST_KEPT: usize = 1 << 24;

struct Planners {
    complex: FftPlanner<f64>,
    real: RealFftPlanner<f64>,
    lengths: BTreeSet<usize>,
}

impl Planners {
    fn new() -> Planners {
        Planners { complex: FftPlanner::new(), real: RealFftPlanner::new(), lengths: BTreeSet::new() }
    }

    fn with_room_for(&mut self, length: usize) -> &mut Planners {
        if !self.lengths.contains(&length) && self.lengths.iter().sum::<usize>() >= MOST_KEPT {
            *self = Planners::new();
        }
        self.lengths.insert(length);
        self
    }
}

thread_local! {
    static PLANNERS: RefCell<Planners> = RefCell::new(Planners::new());
}

pub fn complex(length: usize, direction: FftDirection) -> Arc<dyn Fft<f64>> {
    PLANNERS.with_borrow_mut(|planners| planners.with_room_for(length).complex.plan_fft(length, direction))
}

pub fn real(length: usize) -> Arc<dyn RealToComplex<f64>> {
    PLANNERS.with_borrow_mut(|planners| planners.with_room_for(length).real.plan_fft_forward(length))
}
