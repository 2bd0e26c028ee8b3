//! Takes each row through several statements, or through a whole time loop, so that it stays in registers.
//!
//!     for t [x] (x) { generate n (i) { f(x[i], t) } }     =>     generate n (i) { for t [x[i]] (e) { f(e, t) } }
//!
//! A row is what an array holds at one place of its long axes: an element, the three coordinates of a particle,
//! or the colours of a pixel. Work qualifies if each row of what it makes needs only the same row of the rest.

mod arrays;
mod layout;
mod row;
mod survey;

use fauve_ir::{Function, Instruction, Op, Region, ValueId};
use rustc_hash::FxHashMap;

use self::layout::{Domain, Layout};
use self::survey::Survey;
use super::plan::MEMORY_ACCESS;
use crate::access::Definitions;
use crate::effects::{Summaries, is_arithmetic, leaves};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// The most elements of a row. Arrays that are no longer than this gain nothing.
pub(crate) const WIDEST_ROW: i64 = 16;
/// What the scalar work of a step may cost, which each row repeats, besides the traffic that the row saves.
const SCALAR_ALLOWANCE: u64 = 8;
const MOST_STATEMENTS: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Time loops of element-wise array operations. No code is repeated, and no array is added.
    Elements,
    /// Wider rows, the user's own loops, and statements outside time loops too.
    Rows,
    /// The same, but for steps that read a column each, which a cache serves best in their own order.
    CachedRows,
}

/// What becomes of a counted loop.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    /// The loop over the rows takes its place, on this axis of the domain.
    Along(usize),
    Unrolled,
    /// Each row goes through it.
    Steps,
}

/// Instructions of one region that become one loop over the rows, in the place of the last.
struct Run<'a> {
    members: Vec<&'a Instruction>,
    domain: Domain,
    layouts: FxHashMap<ValueId, Layout>,
    courses: FxHashMap<ValueId, Course>,
    /// The arrays that are needed afterwards.
    outputs: Vec<ValueId>,
    /// Whether a time loop also stays where it is, for a scalar that it gives. Its arrays are dead there.
    stays: bool,
}

pub(super) fn merge(
    function: &Function,
    definitions: &Definitions,
    summaries: &Summaries,
    reach: Reach,
) -> Option<Function> {
    let mut shapes = FxHashMap::default();
    function.body.walk(&mut |instruction| {
        if let Op::Generate { extents, .. } | Op::Allocate { extents, .. } = &instruction.op {
            shapes.extend(instruction.results.iter().map(|&result| (result, extents.clone())));
        }
    });
    let context =
        Context { function, definitions, summaries, uses: function.body.use_counts(), shapes, reach };
    let mut runs = FxHashMap::default();
    context.search(&function.body, &mut runs);
    (!runs.is_empty()).then(|| rebuild(function, &mut Merger { definitions, runs: &runs }))
}

/// By the first result of each member. The last member has the run.
type Runs<'a> = FxHashMap<ValueId, Option<Run<'a>>>;

struct Context<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    uses: FxHashMap<ValueId, usize>,
    shapes: FxHashMap<ValueId, Vec<ValueId>>,
    reach: Reach,
}

impl Context<'_> {
    fn search<'a>(&self, region: &'a Region, runs: &mut Runs<'a>) {
        let mut rest = &region.instructions[..];
        while let [first, ..] = rest {
            let found = self.domain(first).and_then(|domain| {
                self.time_loop(first, &domain).map(|run| (1, run)).or_else(|| self.statements(rest, domain))
            });
            let length = found.as_ref().map_or(1, |(length, _)| *length);
            if let Some((_, run)) = found {
                runs.extend(run.members.iter().map(|member| (member.results[0], None)));
                runs.insert(rest[length - 1].results[0], Some(run));
            } else {
                first.op.regions().for_each(|inner| self.search(inner, runs));
            }
            rest = &rest[length..];
        }
    }

    /// That of the first array that an instruction fills, if it is known beforehand.
    fn domain(&self, instruction: &Instruction) -> Option<Domain> {
        let widest = if self.reach == Reach::Elements { 1 } else { WIDEST_ROW };
        let domain = Domain::of(self.definitions, first_shape(&instruction.op)?, widest);
        let most = domain.extents.iter().map(|&extent| self.function.interval(extent).most);
        let is_long = most.fold(1, i64::saturating_mul) > WIDEST_ROW;
        let is_made_inside =
            |region: &Region| region.defined().iter().any(|own| domain.extents.contains(own));
        (is_long && !instruction.op.regions().any(is_made_inside)).then_some(domain)
    }

    fn may_move(&self, instruction: &Instruction) -> bool {
        let effects = self.summaries.op(&instruction.op);
        !effects.writes && !effects.barrier && !leaves(&instruction.op) && !instruction.results.is_empty()
    }

    fn is_used(&self, value: ValueId) -> bool {
        self.uses.contains_key(&value)
    }

    fn time_loop<'a>(&self, instruction: &'a Instruction, domain: &Domain) -> Option<Run<'a>> {
        let mut survey = Survey::new(self, domain.clone());
        let worth_of_access = match &instruction.op {
            Op::For(counted) => {
                survey.steps(counted, &instruction.results)?;
                (survey.courses[&counted.body.params[0]] == Course::Steps).then_some(MEMORY_ACCESS)?
            }
            // The host's vector lanes share the scalar work of a counted loop only.
            Op::Block { body, .. } if matches!(body.instructions.last()?.op, Op::Loop { .. }) => {
                survey.instruction(instruction)?;
                if self.reach == Reach::Rows { MEMORY_ACCESS } else { 0 }
            }
            _ => return None,
        };
        let needed = instruction.results.iter().filter(|&&result| self.is_used(result));
        let (outputs, scalars): (Vec<_>, Vec<_>) = needed.partition(|&&result| survey.arrays.has(result));
        let stays = !scalars.is_empty();
        let pays = survey.arrays.traffic > 0
            && survey.scalar_cost <= SCALAR_ALLOWANCE + worth_of_access * survey.arrays.traffic as u64
            && !outputs.is_empty()
            && !(stays && self.summaries.op(&instruction.op).fails);
        let (layouts, Survey { domain, courses, .. }) = (survey.arrays.layouts()?, survey);
        (pays && self.may_move(instruction)).then(|| Run {
            members: vec![instruction],
            domain,
            layouts,
            courses,
            outputs,
            stays,
        })
    }

    /// The run from the first instruction on that saves the most traffic, and how many instructions it spans.
    fn statements<'a>(&self, instructions: &'a [Instruction], domain: Domain) -> Option<(usize, Run<'a>)> {
        (self.reach != Reach::Elements).then_some(())?;
        let placement = |instruction: &Instruction| instruction.origin.as_ref().map(|line| line.placement);
        let (mut survey, mut members) = (Survey::new(self, domain), Vec::new());
        let (mut best, mut most, mut own_uses) = (None, 0, FxHashMap::<ValueId, usize>::default());
        for (position, instruction) in instructions.iter().enumerate() {
            if may_go_first(&instruction.op) && !survey.is_needed_by(&instruction.op) {
                continue;
            }
            let is_sweep = match &instruction.op {
                Op::For(counted) => survey.is_along_axis(counted),
                op => op.regions().next().is_none() || matches!(op, Op::Generate { .. }),
            };
            let joins = is_sweep
                && members.len() < MOST_STATEMENTS
                && placement(instruction) == placement(&instructions[0])
                && survey.instruction(instruction).is_some()
                && self.may_move(instruction)
                && instruction.results.iter().all(|&result| survey.arrays.layout(result).is_some());
            if !joins {
                break;
            }
            members.push(instruction);
            instruction.op.for_each_use(&mut |value| *own_uses.entry(value).or_default() += 1);
            let results = members.iter().flat_map(|member| member.results.iter().copied());
            let outputs: Vec<_> =
                results.filter(|result| self.uses.get(result) > own_uses.get(result)).collect();
            let leaving: usize =
                outputs.iter().flat_map(|&output| survey.arrays.layout(output)).map(Layout::width).sum();
            let saving = survey.arrays.traffic.saturating_sub(survey.arrays.entering() + leaving);
            if saving > most
                && (1..=2 * WIDEST_ROW as usize).contains(&leaving)
                && let Some(layouts) = survey.arrays.layouts()
            {
                let (members, domain, courses) =
                    (members.clone(), survey.domain.clone(), survey.courses.clone());
                let run = Run { members, domain, layouts, courses, outputs, stays: false };
                (most, best) = (saving, Some((position + 1, run)));
            }
        }
        best
    }
}

/// Whether an operation among the members of a run may come before them all.
fn may_go_first(op: &Op) -> bool {
    is_arithmetic(op) || matches!(op, Op::Load { .. } | Op::Pack(_) | Op::Check { .. } | Op::Comment { .. })
}

fn first_shape(op: &Op) -> Option<&[ValueId]> {
    match op {
        Op::Generate { extents, .. } | Op::Allocate { extents, .. } | Op::Concatenate { extents, .. } => {
            Some(extents)
        }
        _ => {
            let inner = op.regions().flat_map(|region| &region.instructions);
            inner.map(|inner| &inner.op).find_map(|op| match op {
                Op::Store { at, .. } => Some(&at.extents[..]),
                _ => first_shape(op),
            })
        }
    }
}

struct Merger<'a> {
    definitions: &'a Definitions,
    runs: &'a Runs<'a>,
}

impl<'a> Rewrite<'a> for Merger<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        match instruction.results.first().and_then(|first| self.runs.get(first)) {
            None => rebuild.copy(self, instruction),
            Some(None) => Flow::Continue(()),
            Some(Some(run)) => {
                let outputs = row::add_loop(rebuild, self.definitions, run)?;
                if run.stays {
                    rebuild.copy(self, instruction)?;
                }
                rebuild.bind_all(&run.outputs, &outputs);
                Flow::Continue(())
            }
        }
    }
}
