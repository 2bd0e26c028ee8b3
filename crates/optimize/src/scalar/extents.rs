//! Finds the arrays that a loop seems able to grow but never does, and stops it carrying their extents.
//!
//!     for n [x, n] (i, a, e) { if rare e <= i { resize } ... }     =>     for n [x] (i, a) { ... }
//!
//! The proof is by induction: each extent is taken to keep its first value, and the function is rebuilt.
//! Those that the loop then yields changed are given up, and the rest are tried again. In the same way, a
//! counter of a `while` loop is taken never to rise above its first value, which keeps a subscript that
//! runs downwards within its array.

use fauve_ir::{Function, Module, Op, Region, Type, ValueId};
use rustc_hash::FxHashMap;

use super::joins::Joins;
use crate::effects::contains;
use crate::rebuild::{Rebuild, Rewrite, rebuild};

pub fn settle_extents(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut hypothesis = Hypothesis::of(function);
        while !hypothesis.claims.is_empty() {
            let settled = rebuild(function, &mut hypothesis);
            if hypothesis.is_confirmed() {
                *function = settled;
                break;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Steady,
    NeverRises,
}

/// What is supposed of some carried parameters.
#[derive(Clone)]
pub(super) struct Hypothesis {
    claims: FxHashMap<ValueId, Claim>,
    /// The first value of each that the current attempt has met.
    initial: FxHashMap<ValueId, ValueId>,
    refuted: Vec<ValueId>,
}

impl Hypothesis {
    pub fn of(function: &Function) -> Hypothesis {
        let mut claims = FxHashMap::default();
        function.body.walk(&mut |instruction| {
            if let Op::Loop { initial, body } = &instruction.op
                && contains(body, &|op| matches!(op, Op::Check { .. }))
            {
                let may_fall = |&(&param, &first): &(&ValueId, &ValueId)| {
                    function.interval(param).least < function.interval(first).most
                };
                claims.extend(
                    body.params
                        .iter()
                        .zip(initial)
                        .filter(may_fall)
                        .map(|(&param, _)| (param, Claim::NeverRises)),
                );
            }
        });
        claims
            .extend(Joins::of(function, false).unchanging().into_iter().map(|param| (param, Claim::Steady)));
        claims.retain(|&param, _| function.type_of(param) == Type::INDEX);
        Hypothesis { claims, initial: FxHashMap::default(), refuted: Vec::new() }
    }

    /// Whether the attempt that has just ended stands. If not, the hypothesis is weakened for the next.
    pub fn is_confirmed(&mut self) -> bool {
        let is_confirmed = self.refuted.is_empty();
        self.refuted.drain(..).for_each(|param| _ = self.claims.remove(&param));
        is_confirmed
    }

    fn claim(&self, param: &ValueId) -> Option<(Claim, ValueId)> {
        self.claims.get(param).copied().zip(self.initial.get(param).copied())
    }
}

impl<'a> Rewrite<'a> for Hypothesis {
    fn invariant(&mut self, _: &mut Rebuild<'a>, param: ValueId, initial: ValueId) -> Option<ValueId> {
        let claim = *self.claims.get(&param)?;
        self.initial.insert(param, initial);
        (claim == Claim::Steady).then_some(initial)
    }

    fn enter_loop(&mut self, rebuild: &mut Rebuild<'a>, body: &'a Region) {
        for param in &body.params {
            if let Some((Claim::NeverRises, initial)) = self.claim(param) {
                let current = rebuild.value(*param);
                rebuild.builder.assume_ordered(current, initial, 0);
            }
        }
    }

    fn leave_loop(&mut self, rebuild: &mut Rebuild<'a>, body: &'a Region, yielded: &[ValueId]) {
        for (param, &next) in body.params.iter().rev().zip(yielded.iter().rev()) {
            let holds = match self.claim(param) {
                Some((Claim::Steady, initial)) => rebuild.builder.representative(initial) == next,
                Some((Claim::NeverRises, initial)) => rebuild.builder.is_ordered(next, initial, 0),
                None => true,
            };
            if !holds {
                self.refuted.push(*param);
            }
        }
    }
}
