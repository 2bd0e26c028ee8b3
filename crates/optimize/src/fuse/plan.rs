//! Decides which loads are replaced by the computation of their element.

use fauve_ir::{Binary, Function, Op, Region, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::in_place::updates_in_place;
use super::reshape::groups;
use super::survey::{Producer, Site, Survey, between};
use crate::access::{Definitions, Polynomial, cost};
use crate::effects::Summaries;

/// An element that costs no more than this is computed wherever it is read, however often.
const TRIVIAL: u64 = 3;
/// What it costs to write or read an element of an array that is too large for the cache.
pub(super) const MEMORY_ACCESS: u64 = 5;
/// An array of no more elements than this stays in the cache.
const SMALL: i64 = 1024;
/// Fusion stops at bodies of this many instructions, which C compilers still handle well.
const LARGEST_BODY: usize = 1500;
/// The most instructions that all copies of one body may have together.
const LARGEST_COPIES: usize = 120;

#[derive(Default)]
pub(super) struct Plan {
    /// By the result of the load.
    pub loads: FxHashMap<ValueId, Fusion>,
    /// The first result of each `Generate` that nothing needs any more.
    pub dropped: FxHashSet<ValueId>,
    /// The same of each that cannot be computed wherever it is needed.
    pub blocked: FxHashSet<ValueId>,
}

#[derive(Clone, Copy)]
pub(super) struct Fusion {
    /// The first result of the `Generate`.
    pub producer: ValueId,
    /// The load whose computation also gives this element: itself, or an earlier one.
    pub leader: ValueId,
    /// A buffer that the producer reads, and its version in the loop that updates it in place.
    pub redirect: Option<(ValueId, ValueId)>,
}

/// What computing one element takes, with all that is fused into it.
#[derive(Clone, Default)]
struct Element {
    cost: u64,
    instructions: usize,
    reads: FxHashSet<ValueId>,
    /// Those of `reads` that belong to producers fused in this round.
    indirect_reads: FxHashSet<ValueId>,
    fails: bool,
    reads_state: bool,
    has_loop: bool,
}

struct Planner<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    survey: &'a Survey<'a>,
    elements: FxHashMap<ValueId, Element>,
    plan: Plan,
}

pub(super) fn plan(function: &Function, definitions: &Definitions, summaries: &Summaries) -> Plan {
    let survey = &Survey::of(function, summaries);
    let elements = FxHashMap::default();
    let mut planner = Planner { function, definitions, summaries, survey, elements, plan: Plan::default() };
    survey
        .producers
        .iter()
        .filter(|producer| !producer.sites.is_empty())
        .for_each(|producer| planner.decide(producer));
    planner.plan
}

impl Planner<'_> {
    fn decide(&mut self, producer: &Producer) {
        let mut element = Element::default();
        self.measure(producer.body, 1, &mut element);
        let first = producer.instruction.results[0];
        let fusions: Vec<_> =
            producer.sites.iter().map(|site| self.fusion(producer, &element, site)).collect();
        let is_whole = !producer.escapes && fusions.iter().all(Option::is_some);
        self.plan.blocked.extend((!is_whole).then_some(first));
        let is_arithmetic = element.reads.is_empty() && element.cost <= TRIVIAL && !element.fails;
        if is_whole && self.pays(producer, &element) {
            self.plan.dropped.insert(first);
        } else if !is_arithmetic {
            return;
        }
        let fused =
            producer.sites.iter().zip(fusions).filter_map(|(site, fusion)| Some((site.load, fusion?)));
        self.plan.loads.extend(fused);
        self.elements.insert(first, element);
    }

    fn measure(&self, region: &Region, repeats: u64, element: &mut Element) {
        for instruction in &region.instructions {
            let fusion = instruction.results.first().and_then(|result| self.plan.loads.get(result));
            let cost = match fusion {
                Some(fusion) if fusion.leader != instruction.results[0] => 0,
                Some(fusion) => element.absorb(&self.elements[&fusion.producer]),
                // Peeling the edges of the loop removes it.
                None if instruction
                    .results
                    .iter()
                    .any(|&result| self.definitions.rotated_counter(result).is_some()) =>
                {
                    0
                }
                None => {
                    self.measure_operation(&instruction.op, element);
                    cost::own_cost(self.function, instruction)
                }
            };
            element.cost = element.cost.saturating_add(cost.saturating_mul(repeats));
            let repeats = repeats.saturating_mul(cost::repeats(self.function, instruction));
            instruction.op.regions().for_each(|inner| self.measure(inner, repeats, element));
        }
    }

    fn measure_operation(&self, op: &Op, element: &mut Element) {
        element.instructions += 1;
        element.has_loop |=
            matches!(op, Op::For(_) | Op::Loop { .. } | Op::Generate { .. } | Op::Call { .. });
        op.for_each_operand(|&value| {
            if self.function.type_of(value).is_counted() && self.function.constant(value).is_none() {
                element.reads.insert(value);
            }
        });
        if op.regions().next().is_none() {
            let summary = self.summaries.own(op);
            element.fails |= summary.fails;
            element.reads_state |= summary.reads;
        }
    }

    /// How the element can be computed at this site, if that keeps the meaning and forces no copy.
    fn fusion(&self, producer: &Producer, element: &Element, site: &Site) -> Option<Fusion> {
        let crossed = |moments| between(moments, producer.end, self.survey.last_moment(site));
        let is_ordered = element.fails || element.reads_state;
        if !crossed(&self.survey.clocks).is_empty()
            || is_ordered && !crossed(&self.survey.visible_effects).is_empty()
            || element.fails
                && (!self.reads_every_element(site) || self.survey.may_be_cut_short(producer, site))
            || self.divides_in_loop(producer, site)
        {
            return None;
        }
        let mut updated =
            element.reads.iter().filter(|&&buffer| !crossed(self.survey.updates(buffer)).is_empty());
        let redirect = match (updated.next(), updated.next()) {
            (None, _) => None,
            (Some(&buffer), None) if !element.indirect_reads.contains(&buffer) => {
                Some((buffer, updates_in_place(self.definitions, self.survey, producer, site, buffer)?))
            }
            _ => return None,
        };
        let leader = producer.sites.iter().find(|other| Self::is_same_place(site, other)).unwrap_or(site);
        Some(Fusion { producer: producer.instruction.results[0], leader: leader.load, redirect })
    }

    fn is_same_place(site: &Site, earlier: &Site) -> bool {
        site.path.starts_with(&earlier.path) && site.at == earlier.at
    }

    fn pays(&self, producer: &Producer, element: &Element) -> bool {
        if element.cost <= TRIVIAL {
            return true;
        }
        let leads = |&(position, site): &(usize, &Site)| {
            !producer.sites[..position].iter().any(|earlier| Self::is_same_place(site, earlier))
        };
        let leaders = producer.sites.iter().enumerate().filter(leads);
        let depths: Vec<usize> = leaders.map(|(_, site)| self.counters(site).len()).collect();
        // A load in fewer loops, such as of a lane's first element, reads too little to matter.
        let copies = depths.iter().filter(|&depth| Some(depth) == depths.iter().max()).count() as u64;
        let is_small = self.definitions.elements(producer.extents).is_some_and(|elements| elements <= SMALL);
        let saved = if is_small || element.has_loop { 0 } else { MEMORY_ACCESS * (copies + 1) };
        let suits =
            |site| self.reads_once(site, element) && (is_small || !self.loses_parallelism(site, element));
        element.cost.saturating_mul(copies - 1) <= saved
            && element.instructions
                <= if depths.len() == 1 { LARGEST_BODY } else { LARGEST_COPIES / depths.len() }
            && producer.sites.iter().all(suits)
    }

    fn loses_parallelism(&self, site: &Site, element: &Element) -> bool {
        let outermost = self.survey.loops(site).next().map(|scope| &scope.owner.op);
        let is_sequential = matches!(outermost, Some(Op::For(counted)) if counted.parallel.is_none());
        is_sequential && element.cost >= cost::ELEMENTARY_FUNCTION
    }

    /// The counters of the loops between the producer and the site that may run more than once.
    fn counters(&self, site: &Site) -> Vec<ValueId> {
        let repeats = |&counter: &ValueId| {
            self.definitions.count(counter).and_then(|count| self.definitions.whole(count)) != Some(1)
        };
        self.survey.loops(site).flat_map(|scope| scope.counters()).copied().filter(repeats).collect()
    }

    /// Whether each iteration around the site reads another element, or nearly so.
    fn reads_once(&self, site: &Site, element: &Element) -> bool {
        if self.survey.loops(site).any(|scope| matches!(scope.owner.op, Op::Loop { .. })) {
            return false;
        }
        let counters = self.counters(site);
        let mut moving = FxHashSet::default();
        for &subscript in &site.at.subscripts {
            let subscript = self.unwrapped(subscript, &counters, element);
            let steps_by_one =
                |&&counter: &&ValueId| matches!(subscript.split(counter).0.as_constant(), Some(1 | -1));
            // A sliding window, as in `x(i + k)`, comes back to each element.
            if counters.iter().filter(steps_by_one).count() > 1 {
                return false;
            }
            moving.extend(subscript.atoms());
        }
        counters.iter().all(|counter| moving.contains(counter))
    }

    /// A subscript without the clamps and expansions that seldom change it.
    fn unwrapped(&self, subscript: ValueId, counters: &[ValueId], element: &Element) -> Polynomial {
        let is_fixed = |value| counters.first().is_some_and(|&first| self.definitions.precedes(value, first));
        let polynomial = self.definitions.polynomial(subscript);
        polynomial.substituted(&|atom| match (
            self.definitions.binary(atom),
            self.definitions.alternatives(atom),
        ) {
            // If an operand does expand, a loop in each of its elements would multiply the work.
            (Some((Binary::Stretch, inner, _)), _) if !element.has_loop => {
                self.unwrapped(inner, counters, element)
            }
            (Some((Binary::Mod, inner, _)), _) if self.definitions.rotated_counter(atom).is_some() => {
                self.unwrapped(inner, counters, element)
            }
            (_, Some([inner, limit] | [limit, inner])) if is_fixed(limit) && !is_fixed(inner) => {
                self.unwrapped(inner, counters, element)
            }
            _ => Polynomial::atom(atom),
        })
    }

    /// An element that is never read could not report its error.
    fn reads_every_element(&self, site: &Site) -> bool {
        let mut scopes = site.path.iter().map(|&scope| &self.survey.scopes[scope].owner.op);
        let counters = self.counters(site);
        let mut used = FxHashSet::default();
        let mut axes = site.at.subscripts.iter().zip(&site.at.extents);
        scopes.all(|op| matches!(op, Op::For(_) | Op::Generate { .. }))
            && axes.all(|(&subscript, &extent)| {
                let mut counter = subscript;
                while let Some((Binary::Stretch, inner, _)) = self.definitions.binary(counter) {
                    counter = inner;
                }
                let spans = |count| counter != subscript || self.definitions.equal(count, extent);
                self.definitions.whole(extent) == Some(1)
                    || counters.contains(&counter)
                        && used.insert(counter)
                        && self.definitions.count(counter).is_some_and(spans)
            })
    }

    /// Whether each element would cost a division that no later pass removes.
    fn divides_in_loop(&self, producer: &Producer, site: &Site) -> bool {
        let is_whole_loop = |axis: usize| {
            let count = self.definitions.count(site.at.subscripts[axis]);
            count.is_some_and(|count| self.definitions.equal(count, site.at.extents[axis]))
        };
        let groups = groups(self.definitions, &site.at.extents, producer.extents);
        let mut divided = groups.iter().filter(|group| group.divides());
        self.survey.loops(site).next().is_some()
            && divided.any(|group| !matches!(group.seen[..], [axis] if is_whole_loop(axis)))
            && !self.definitions.is_element_for_element(producer.extents, producer.body)
    }
}

impl Element {
    /// Gives the other's cost.
    fn absorb(&mut self, other: &Element) -> u64 {
        self.instructions += other.instructions;
        self.reads.extend(&other.reads);
        self.indirect_reads.extend(&other.reads);
        self.fails |= other.fails;
        self.reads_state |= other.reads_state;
        self.has_loop |= other.has_loop;
        other.cost
    }
}
