//! Gives each iteration of a `parfor` a random stream of its own.
//!
//!     parfor i { x = rand; f() }   =>   key = rand; parfor i { iteration_begin(key, i); x = iteration_rand; f'() }
//!
//! `f'` is a copy of `f` that draws from the iteration's stream, and in which a `parfor` goes on with that stream. So a
//! number depends on the seed, the iteration and the draws before it there, and not on who runs the iteration.

use cranelift_entity::EntitySet;
use fauve_ir::{
    Argument, Binary, Builder, Effect, FunctionId, Module, Op, Region, Scalar, Service, Source, Type,
    ValueId, sweep,
};
use rustc_hash::FxHashMap;

use super::{chunk_start, decide_nesting, edit, snippet, source_of};
use crate::effects::contains;

const BEGIN: &str = "iteration_begin";
const USES_OF_STREAM: [&str; 5] = ["rand", "randn", "random_column", "random_state", "set_random_state"];

/// For the body of a loop with streams: the position of the instruction that starts one, its key, and the iteration.
pub(crate) fn stream_of(body: &Region) -> Option<(usize, ValueId, ValueId)> {
    body.instructions.iter().enumerate().find_map(|(position, instruction)| match &instruction.op {
        Op::Service(service) if &*service.name == BEGIN => match service.arguments[..] {
            [Argument::Plain(key), Argument::Plain(iteration)] => Some((position, key, iteration)),
            _ => None,
        },
        _ => None,
    })
}

/// The key of a loop's streams is one number from the stream around the loop.
pub(crate) fn draw_key(builder: &mut Builder, service: &str) -> ValueId {
    let arguments = vec![Argument::Values(Vec::new())];
    let draw = Service { name: service.into(), arguments, effect: Effect::Write, can_fail: true };
    let fraction = builder.push(Op::Service(Box::new(draw)), &[Type::Scalar(Scalar::F64)])[0];
    builder.value(Op::Reinterpret(fraction), Type::Scalar(Scalar::U64))
}

pub(crate) fn split_streams(module: &mut Module) {
    let mut splitter = Splitter {
        drawing: EntitySet::new(),
        copies: FxHashMap::default(),
        originals: Vec::new(),
        known: module.functions.len(),
    };
    while let Some(found) = module
        .functions
        .keys()
        .find(|&id| !splitter.drawing.contains(id) && splitter.draws(&module.functions[id].body))
    {
        splitter.drawing.insert(found);
    }
    let drawing: Vec<FunctionId> = splitter.drawing.iter().collect();
    let has_parfor = |id: &FunctionId| {
        contains(&module.functions[*id].body, &|op| {
            matches!(source_of(op), Some(Source::Parfor | Source::Directive))
        })
    };
    let mut split = Vec::new();
    for id in drawing.into_iter().filter(has_parfor) {
        let mut function = module.functions[id].clone();
        edit(&mut function, |builder, body| splitter.find_loops(builder, body));
        split.push((id, function));
    }
    // The copies are of the functions as they were.
    while let Some(&original) = splitter.originals.get(module.functions.len() - splitter.known) {
        let mut copy = module.functions[original].clone();
        edit(&mut copy, |builder, body| splitter.redirect(builder, body));
        module.functions.push(copy);
    }
    split.into_iter().for_each(|(id, function)| module.functions[id] = function);
}

struct Splitter {
    /// The functions that use the stream, themselves or through others.
    drawing: EntitySet<FunctionId>,
    copies: FxHashMap<FunctionId, FunctionId>,
    /// What each copy is of. They are numbered from `known` on.
    originals: Vec<FunctionId>,
    known: usize,
}

impl Splitter {
    fn draws(&self, region: &Region) -> bool {
        contains(region, &|op| match op {
            Op::Call { function, .. } => self.drawing.contains(*function),
            op => USES_OF_STREAM.iter().any(|name| op.calls_service(name)),
        })
    }

    fn find_loops(&mut self, builder: &mut Builder, region: &mut Region) {
        if !self.draws(region) {
            return;
        }
        // The coordinator draws the key for all the chunks of a sweep.
        if let Some(start) = chunk_start(region) {
            let first = region.instructions[start].results[0];
            let (code, key) = snippet(builder, |builder| draw_key(builder, "rand"));
            region.walk_mut(&mut |instruction| {
                if matches!(source_of(&instruction.op), Some(Source::Parfor | Source::Directive)) {
                    self.split(builder, &mut instruction.op, key, Some(first));
                }
            });
            region.instructions.splice(start..start, code);
            return;
        }
        for mut instruction in std::mem::take(&mut region.instructions) {
            match source_of(&instruction.op) {
                Some(Source::Parfor) if instruction.op.regions().any(|body| self.draws(body)) => {
                    builder.origin = instruction.origin.clone();
                    let (code, key) = snippet(builder, |builder| draw_key(builder, "rand"));
                    region.instructions.extend(code);
                    self.split(builder, &mut instruction.op, key, None);
                }
                Some(Source::Directive) => {}
                _ => instruction.op.regions_mut().for_each(|inner| self.find_loops(builder, inner)),
            }
            region.instructions.push(instruction);
        }
    }

    /// The loop's iterations are numbered from `first`, or from zero.
    fn split(&mut self, builder: &mut Builder, op: &mut Op, key: ValueId, first: Option<ValueId>) {
        let Op::For(counted) = op else { unreachable!("it is a counted loop") };
        if !self.draws(&counted.body) {
            return;
        }
        self.redirect(builder, &mut counted.body);
        let counter = counted.body.params[0];
        let (code, _) = snippet(builder, |builder| {
            let iteration = first.map_or(counter, |first| builder.binary(Binary::Add, first, counter));
            builder.push(Op::plain_service(BEGIN, &[key, iteration], false), &[])
        });
        counted.body.instructions.splice(0..0, code);
    }

    fn redirect(&mut self, builder: &mut Builder, region: &mut Region) {
        decide_nesting(builder, region, true);
        region.walk_mut(&mut |instruction| match &mut instruction.op {
            Op::Service(service) if USES_OF_STREAM.contains(&&*service.name) => {
                service.name = format!("{}{}", sweep::OF_ITERATION, service.name).into();
                // Saving the stream turns it into a twister.
                service.effect = Effect::Write;
            }
            Op::Call { function, .. } if self.drawing.contains(*function) => {
                *function = *self.copies.entry(*function).or_insert_with(|| {
                    self.originals.push(*function);
                    FunctionId::from_u32((self.known + self.originals.len() - 1) as u32)
                });
            }
            _ => {}
        });
    }
}
