//! Lowers `Generate` to an allocation and a parallel nest, or one flat loop where subscripts do not matter.

use fauve_ir::{Constant, Op, Position, Region, ValueId};

use super::Lowering;
use crate::construct::derived;
use crate::rebuild::{Flow, Rebuild};

/// A body that is being copied into a flat loop.
#[derive(Clone)]
pub(super) struct Flat<'a> {
    extents: &'a [ValueId],
    body: &'a Region,
    /// What stands for the position of its own element.
    at: Position,
}

impl<'a> Lowering<'a> {
    pub(super) fn generate(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        source_extents: &'a [ValueId],
        body: &'a Region,
        results: &[ValueId],
    ) -> Flow {
        let mut extents = rebuild.values(source_extents);
        let zeroed = body.instructions.is_empty()
            && body.end.values().iter().all(|&value| rebuild.source.constant(value).is_some_and(has_no_bits));
        let reused: Vec<_> = results.iter().map(|result| self.reused.get(result).copied()).collect();
        let storage = |(&result, reused): (&ValueId, &Option<ValueId>)| match *reused {
            Some(operand) => rebuild.value(operand),
            None => rebuild.allocate_for(result, &extents, zeroed),
        };
        let buffers = results.iter().zip(&reused).map(storage).collect();
        if zeroed {
            return Flow::Continue(());
        }
        let axes = source_extents.iter().filter(|&&extent| self.definitions.whole(extent) != Some(1)).count();
        // An enclosing flat body has no subscripts, so this one's loads must not take its place in `flat`.
        let is_flat =
            axes > 1 && self.flat.is_none() && self.definitions.is_element_for_element(source_extents, body);
        if is_flat {
            extents = vec![rebuild.product(&extents)];
        }
        let filled = rebuild.new_nest(
            &extents,
            buffers,
            derived().as_ref(),
            &mut |rebuild, subscripts, buffers| {
                let at = Position { subscripts: subscripts.to_vec(), extents: extents.clone() };
                if is_flat {
                    let zero = rebuild.builder.index(0);
                    body.params.iter().for_each(|&param| rebuild.bind(param, zero));
                    self.flat = Some(Flat { extents: source_extents, body, at: at.clone() });
                } else {
                    rebuild.bind_all(&body.params, subscripts);
                }
                for (operand, &buffer) in reused.iter().zip(&buffers) {
                    operand.inspect(|&operand| rebuild.bind(operand, buffer));
                }
                let elements = rebuild.splice(self, body);
                self.flat.take_if(|_| is_flat);
                let stores = buffers.into_iter().zip(elements?);
                Flow::Continue(
                    stores
                        .map(|(buffer, element)| rebuild.builder.store(buffer, at.clone(), element))
                        .collect(),
                )
            },
        )?;
        rebuild.bind_all(results, &filled);
        Flow::Continue(())
    }

    pub(super) fn load(
        &self,
        rebuild: &mut Rebuild<'a>,
        buffer: ValueId,
        at: &Position,
        result: ValueId,
    ) -> Flow {
        match &self.flat {
            Some(flat) if self.definitions.is_own_element(at, flat.extents, &flat.body.params) => {
                let buffer = rebuild.value(buffer);
                let element = rebuild.builder.load(buffer, flat.at.clone());
                rebuild.bind(result, element);
                Flow::Continue(())
            }
            _ => rebuild.copy_plain(Op::Load { buffer, at: at.clone() }, &[result]),
        }
    }
}

fn has_no_bits(constant: &Constant) -> bool {
    match constant {
        Constant::Whole(whole) => *whole == 0,
        Constant::Real(real) => real.0.to_bits() == 0,
        Constant::Complex(real, imaginary) => real.0.to_bits() | imaginary.0.to_bits() == 0,
        Constant::Null => true,
        Constant::Table(_) => false,
    }
}
