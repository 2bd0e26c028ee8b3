//! Decides which values hold no reference of their own.
//!
//! A reference that is read out of a box or a buffer is borrowed if its parent is only ever read: the parent
//! then lives until the last use of its parts. A parent with a part that is consumed lends nothing, because
//! it must die early for that part to be updated in place. A slot lends until it may be assigned.

use fauve_ir::{Function, Instruction, Op, Passing, Region, SlotRef, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::uses::{Signatures, Uses};

/// For each borrowed value, the owned value that keeps it alive, or `None` if the caller or a slot does.
pub type Lending = FxHashMap<ValueId, Option<ValueId>>;

pub fn decide(function: &Function, signatures: &Signatures) -> Lending {
    let uses = Uses::of(function, signatures);
    let mut loads = SlotLoads {
        uses: &uses,
        current: Vec::new(),
        stale: FxHashSet::default(),
        lent: FxHashSet::default(),
    };
    loads.region(&function.body);
    let params = function.body.params.iter().zip(&function.passing);
    let params = params.filter(|(_, passing)| **passing != Passing::Consumed).map(|(&param, _)| param);
    let mut lending: Lending = params.chain(loads.lent).map(|value| (value, None)).collect();
    function.body.walk(&mut |instruction| {
        let Some(part) = instruction.results.first() else { return };
        if let Some(&parent) = uses.parents.get(part).filter(|parent| !uses.taken.contains(parent)) {
            let lender = lending.get(&parent).copied().unwrap_or(Some(parent));
            lending.insert(*part, lender);
        }
    });
    lending
}

/// Finds the values read from slots that nothing uses, in whole or in part, after the slot may have changed.
struct SlotLoads<'a> {
    uses: &'a Uses,
    current: Vec<(SlotRef, ValueId)>,
    stale: FxHashSet<ValueId>,
    lent: FxHashSet<ValueId>,
}

impl SlotLoads<'_> {
    fn region(&mut self, region: &Region) {
        for Instruction { results, op, .. } in &region.instructions {
            self.overwrite(op);
            if op.carried().is_some() {
                op.regions().for_each(|body| body.walk(&mut |inner| self.overwrite(&inner.op)));
            }
            op.for_each_operand(|operand| {
                let wholes = std::iter::successors(Some(operand), |part| self.uses.parents.get(part));
                wholes
                    .filter(|whole| self.stale.contains(whole))
                    .for_each(|whole| _ = self.lent.remove(whole));
            });
            if let Op::SlotLoad(slot) = op
                && !self.uses.taken.contains(&results[0])
            {
                self.current.push((*slot, results[0]));
                self.lent.insert(results[0]);
            }
            op.regions().for_each(|inner| self.region(inner));
        }
    }

    fn overwrite(&mut self, op: &Op) {
        let changes = |slot: SlotRef| match op {
            Op::SlotStore(stored, _) => *stored == slot,
            _ => matches!(slot, SlotRef::Module(_)),
        };
        if matches!(op, Op::SlotStore(..) | Op::Call { .. }) {
            self.stale
                .extend(self.current.extract_if(.., |&mut (slot, _)| changes(slot)).map(|(_, value)| value));
        }
    }
}
