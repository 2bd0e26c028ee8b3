//! Carries out a plan: copies the body of each fused `Generate` to the loads of its elements.

use fauve_ir::{Function, Instruction, Op, Position, Region, ValueId};
use rustc_hash::FxHashMap;

use super::plan::{Fusion, Plan};
use super::reshape::{Group, groups, subscripts};
use crate::access::Definitions;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(super) fn inline(function: &Function, definitions: &Definitions, plan: &Plan) -> Function {
    let (producers, elements) = Default::default();
    rebuild(function, &mut Inliner { definitions, plan, producers, elements, reshaped: None })
}

#[derive(Clone, Copy)]
struct Producer<'a> {
    results: &'a [ValueId],
    extents: &'a [ValueId],
    body: &'a Region,
}

struct Inliner<'a> {
    definitions: &'a Definitions,
    plan: &'a Plan,
    producers: FxHashMap<ValueId, Producer<'a>>,
    /// All that each leading load computed, when it was last copied.
    elements: FxHashMap<ValueId, Vec<ValueId>>,
    /// The body that is being copied and the reader's position, if its own subscripts take a division.
    /// Its element-for-element loads use that position instead.
    reshaped: Option<(Producer<'a>, &'a Position)>,
}

impl<'a> Rewrite<'a> for Inliner<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let results = &instruction.results[..];
        match (&instruction.op, results.first()) {
            (Op::Generate { extents, body }, Some(first)) => {
                self.producers.insert(*first, Producer { results, extents, body });
                if self.plan.dropped.contains(first) {
                    Flow::Continue(())
                } else {
                    rebuild.copy(self, instruction)
                }
            }
            (Op::Load { buffer, at }, Some(&load)) => {
                let is_own = |(producer, _): &(Producer, _)| {
                    self.definitions.is_own_element(at, producer.extents, &producer.body.params)
                };
                let at = self.reshaped.filter(is_own).map_or(at, |(_, reader)| reader);
                match self.plan.loads.get(&load) {
                    Some(fusion) => self.compute(rebuild, fusion, load, *buffer, at),
                    None => rebuild.copy_plain(Op::Load { buffer: *buffer, at: at.clone() }, results),
                }
            }
            _ => rebuild.copy(self, instruction),
        }
    }
}

impl<'a> Inliner<'a> {
    fn compute(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        fusion: &Fusion,
        load: ValueId,
        buffer: ValueId,
        at: &'a Position,
    ) -> Flow {
        let producer = self.producers[&fusion.producer];
        if fusion.leader == load {
            let restore = fusion.redirect.map(|(old, updated)| {
                let (before, during) = (rebuild.value(old), rebuild.value(updated));
                rebuild.bind(old, during);
                (old, before)
            });
            let elements = self.copy_body(rebuild, producer, at);
            if let Some((old, before)) = restore {
                rebuild.bind(old, before);
            }
            self.elements.insert(load, elements?);
        }
        let which = producer
            .results
            .iter()
            .position(|&result| result == buffer)
            .expect("the load reads its producer");
        let element = self.elements[&fusion.leader][which];
        rebuild.bind(load, element);
        if let Some(name) = &rebuild.source.values[buffer].name {
            rebuild.builder.suggest_name(element, name);
        }
        Flow::Continue(())
    }

    fn copy_body(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        producer: Producer<'a>,
        at: &'a Position,
    ) -> Flow<Vec<ValueId>> {
        let groups = groups(self.definitions, &at.extents, producer.extents);
        let (position, extents) = (rebuild.position(at), rebuild.values(producer.extents));
        let subscripts = subscripts(&mut rebuild.builder, &groups, &position, &extents);
        rebuild.bind_all(&producer.body.params, &subscripts);
        let reshaped = groups.iter().any(Group::divides).then_some((producer, at));
        let outer = std::mem::replace(&mut self.reshaped, reshaped);
        let elements = rebuild.splice(self, producer.body);
        self.reshaped = outer;
        elements
    }
}
