//! Recognises a carried buffer that a loop only ever adds to, as a histogram does.
//!
//!     old = load(h, k); new = old + x; h = store(h, k, new)

use fauve_ir::{Binary, Function, Op, Position, Region, ValueId};
use rustc_hash::FxHashMap;

use crate::access::Versions;

/// Whether every access to the buffer is such an update, of which nothing else sees a part.
pub(super) fn is_only_added_to(function: &Function, body: &Region, versions: &Versions) -> bool {
    let uses = body.use_counts();
    let is_used_once = |value: &ValueId| uses.get(value) == Some(&1);
    let mut loaded: FxHashMap<ValueId, _> = FxHashMap::default();
    let element = |buffer: &ValueId, at: &Position| {
        let axes = at.subscripts.iter().copied().zip(at.extents.iter().copied());
        (*buffer, axes.filter(|&(_, extent)| function.whole(extent) != Some(1)).collect::<Vec<_>>())
    };
    let mut summed = FxHashMap::default();
    let mut updates = 0;
    body.walk(&mut |instruction| match (&instruction.op, &instruction.results[..]) {
        (Op::Load { buffer, at }, [old]) if versions.all.contains(buffer) && is_used_once(old) => {
            loaded.insert(*old, element(buffer, at));
        }
        (Op::Binary(operator @ (Binary::Add | Binary::Sub), left, right), [new]) if is_used_once(new) => {
            let old = loaded.get(left).or(loaded.get(right).filter(|_| *operator == Binary::Add));
            summed.extend(old.map(|old| (*new, old.clone())));
        }
        (Op::Store { buffer, at, value }, _) => {
            updates += usize::from(summed.get(value) == Some(&element(buffer, at)))
        }
        _ => {}
    });
    updates > 0 && 2 * updates == versions.accesses.len()
}
