//! A parallel loop nest that has been outlined for a device.

use std::sync::Arc;

use crate::{Binary, Function, ValueId};

/// Runs a kernel once for each point of a grid, without waiting for it.
///
/// The results are the new versions of `updated`, then an `Index`: how many work-groups ran. It can fail.
#[derive(Clone, Debug)]
pub struct Launch {
    pub kernel: Arc<Kernel>,
    /// The grid's one to three extents. Neighbours along the first run side by side.
    pub counts: Vec<ValueId>,
    /// Scalars, and borrowed buffers that the kernel only reads.
    pub arguments: Vec<ValueId>,
    /// Buffers that the kernel stores to. They are consumed, also on failure, and may be shared.
    pub updated: Vec<ValueId>,
    /// How many elements of each scratch buffer one worker needs.
    pub scratch: Vec<ValueId>,
}

/// The pure service by which the library asks whether to take its algorithm for a device. Offloading answers it.
/// It takes a buffer, its length, whether that is long, and the additions for each element as an `F64`.
pub const DEVICE_CHOICE: &str = "device_choice";

/// The most work-groups that run a kernel with reductions and no barriers. It is `FV_MAX_GROUPS` in C.
pub const MAX_GROUPS: i64 = 2048;

/// In a kernel a buffer is plain memory: `Store` and `Barrier` have no results, and no region takes or
/// yields a buffer. A `Service` is the function of that name in the device's `<math.h>`.
/// Every `ValueId` here belongs to `function`, and is visible throughout its body.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// Its body is the work at one point, and yields the next value of each reduction's accumulator.
    pub function: Function,
    /// These four lists mirror those of the launch.
    pub indices: Vec<ValueId>,
    pub arguments: Vec<ValueId>,
    pub updated: Vec<ValueId>,
    pub scratch: Vec<ValueId>,
    /// The number of this worker, which may visit several points, and how many workers there are.
    pub worker: ValueId,
    pub workers: ValueId,
    /// Arrays of each worker, and of each work-group, with their lengths.
    pub private: Vec<(ValueId, i64)>,
    pub local: Vec<(ValueId, i64)>,
    pub reductions: Vec<Reduction>,
    /// Updated buffers that a `Store` adds to, atomically. Each has its length, a constant or an argument.
    pub accumulated: Vec<(ValueId, ValueId)>,
    /// The work-group's extent along each axis, where the source gives one.
    pub local_size: Vec<Option<u32>>,
    /// Whether the members of a work-group wait for each other or share arrays. If so, each worker
    /// visits one point, and goes on after a failed check so that it still meets the others.
    pub cooperative: bool,
}

/// Each work-group combines its workers' accumulators, and stores one element of `partials`.
#[derive(Clone, Debug)]
pub struct Reduction {
    pub operator: Binary,
    pub accumulator: ValueId,
    /// A constant or an argument.
    pub identity: ValueId,
    /// One of the updated buffers.
    pub partials: ValueId,
}
