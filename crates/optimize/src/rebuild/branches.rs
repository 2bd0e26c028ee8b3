//! Copies `If` and `Try`. A branch on a known condition is spliced in, one that only fails becomes a check,
//! and two short ones become selections.

use fauve_ir::{Binary, Op, Region, Scalar, Terminator, Type, Unary, ValueId};

use super::{Flow, Rebuild, Rewrite};

/// How many instructions of both branches may run whichever is taken.
const MAX_SPECULATED: usize = 10;

impl<'a> Rebuild<'a> {
    pub(super) fn copy_if(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        condition: ValueId,
        branches: [&'a Region; 2],
        rare: bool,
        results: &[ValueId],
    ) -> Flow {
        let condition = self.value(condition);
        let values = match self.builder.truth(condition) {
            Some(holds) => self.splice(rewrite, branches[usize::from(!holds)])?,
            None => {
                let first_inner = self.next_value();
                let [then, otherwise] = [true, false].map(|holds| {
                    self.builder.open();
                    self.builder.assume(condition, holds);
                    self.rare_depth += usize::from(rare && holds);
                    let flow = self.splice(rewrite, branches[usize::from(!holds)]);
                    self.rare_depth -= usize::from(rare && holds);
                    let is_refuted =
                        rare && holds && flow.is_continue() && self.builder.contradicts(condition, true);
                    self.close(if is_refuted { Flow::Break(Terminator::Unreachable) } else { flow })
                });
                return self.join(condition, [then, otherwise], rare, first_inner, results);
            }
        };
        self.bind_all(results, &values);
        Flow::Continue(())
    }

    /// Adds a choice between two new regions, and binds `results` to what they yield.
    pub fn join(
        &mut self,
        condition: ValueId,
        [then, otherwise]: [Region; 2],
        rare: bool,
        first_inner: ValueId,
        results: &[ValueId],
    ) -> Flow {
        let values = if !then.yields() {
            self.leave_if(condition, then, rare);
            self.absorb(otherwise)?
        } else if !otherwise.yields() {
            let negated = self.builder.unary(Unary::Not, condition);
            self.leave_if(negated, otherwise, false);
            self.absorb(then)?
        } else if !rare && self.can_select(&then, &otherwise) {
            let (if_true, if_false) = (self.absorb(then)?, self.absorb(otherwise)?);
            let select = |(&x, &y): (&ValueId, &ValueId)| {
                if x == y { x } else { self.builder.select(condition, x, y) }
            };
            if_true.iter().zip(&if_false).map(select).collect()
        } else {
            self.push_joining(Op::If { condition, then, otherwise, rare }, first_inner, results);
            return Flow::Continue(());
        };
        self.bind_all(results, &values);
        Flow::Continue(())
    }

    fn leave_if(&mut self, condition: ValueId, mut then: Region, rare: bool) {
        let is_cheap = |op: &Op| is_cheap(op) || matches!(op, Op::Comment { .. });
        if let (Some((last, before)), Terminator::Unreachable) = (then.instructions.split_last(), &then.end)
            && let Op::Check { condition: never, fault } = &last.op
            && self.builder.function.whole(*never) == Some(0)
            && before.iter().all(|instruction| is_cheap(&instruction.op))
        {
            let (fault, origin) = (fault.clone(), last.origin.clone());
            then.instructions.pop();
            self.builder.append(then.instructions);
            let passes = self.builder.unary(Unary::Not, condition);
            let own_origin = std::mem::replace(&mut self.builder.origin, origin);
            self.builder.check(passes, fault);
            self.builder.origin = own_origin;
            return;
        }
        let otherwise = Region { end: Terminator::Yield(Vec::new()), ..Region::default() };
        self.builder.push(Op::If { condition, then, otherwise, rare }, &[]);
    }

    fn can_select(&self, then: &Region, otherwise: &Region) -> bool {
        let is_scalar = |value| !self.builder.function.type_of(value).is_counted();
        let mut instructions = then.instructions.iter().chain(&otherwise.instructions);
        then.instructions.len() + otherwise.instructions.len() <= MAX_SPECULATED
            && instructions.all(|instruction| is_cheap(&instruction.op))
            && then.end.values().iter().zip(otherwise.end.values()).all(|(&x, &y)| x == y || is_scalar(x))
    }

    pub(super) fn copy_try(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        body: &'a Region,
        handler: &'a Region,
        results: &[ValueId],
    ) -> Flow {
        let first_inner = self.next_value();
        let [body, handler] = [body, handler].map(|region| {
            self.builder.open();
            let flow = self.splice(rewrite, region);
            self.close(flow)
        });
        let goes_on = body.yields() || handler.yields();
        self.push_joining(Op::Try { body, handler }, first_inner, results);
        if goes_on { Flow::Continue(()) } else { Flow::Break(Terminator::Unreachable) }
    }

    /// Adds an `If`, `Try` or `Block` whose regions are new, and binds `results`. A result that is the same
    /// on every path is dropped, and one that is a whole double on every path is held as an `Index`.
    /// `first_inner` is the first value that was made for the regions.
    pub(super) fn push_joining(&mut self, mut op: Op, first_inner: ValueId, results: &[ValueId]) {
        let condition = if let Op::If { condition, rare: false, .. } = op { Some(condition) } else { None };
        let mut edges = super::blocks::incoming(&mut op);
        let mut kept = Vec::new();
        for (position, &result) in results.iter().enumerate().rev() {
            let arriving: Vec<ValueId> = edges.iter().map(|edge| edge[position]).collect();
            match self.known_outside(&arriving, condition, first_inner) {
                Some(same) => {
                    self.bind(result, same);
                    edges.iter_mut().for_each(|edge| _ = edge.remove(position));
                }
                None => kept.insert(0, (result, self.narrow_edges(&mut edges, position, result))),
            }
        }
        let types: Vec<Type> = kept.iter().map(|&(_, ty)| ty).collect();
        for (&(result, _), value) in kept.iter().zip(self.builder.push(op, &types)) {
            self.bind_widened(result, value);
        }
    }

    /// A value for a joined result that needs nothing from the regions: the one that every path gives, or
    /// a choice of constants, such as the tag of a union.
    fn known_outside(
        &mut self,
        arriving: &[ValueId],
        condition: Option<ValueId>,
        first_inner: ValueId,
    ) -> Option<ValueId> {
        let is_constant = |value| self.builder.function.constant(value).is_some();
        let &first = arriving.first().filter(|&&first| first < first_inner || is_constant(first))?;
        match (arriving, condition) {
            _ if arriving.iter().all(|&other| other == first) => Some(first),
            (&[x, y], Some(condition))
                if [x, y].iter().all(|&value| self.builder.function.whole(value).is_some()) =>
            {
                Some(self.builder.select(condition, x, y))
            }
            _ => None,
        }
    }

    /// The type in which the values at one position of the edges are to be joined.
    fn narrow_edges(&mut self, edges: &mut [&mut Vec<ValueId>], position: usize, result: ValueId) -> Type {
        let ty = self.source.type_of(result);
        let is_converted = |value| self.builder.converted_from(value, Scalar::Index).is_some();
        if ty != Type::Scalar(Scalar::F64)
            || !(self.narrowed.contains_key(&result) || edges.iter().any(|edge| is_converted(edge[position])))
        {
            return ty;
        }
        let indices: Option<Vec<ValueId>> =
            edges.iter().map(|edge| self.builder.index_at_hand(edge[position])).collect();
        let Some(indices) = indices else { return ty };
        edges.iter_mut().zip(indices).for_each(|(edge, index)| edge[position] = index);
        Type::INDEX
    }

    /// Binds a source value to a new parameter or result, which may be the `Index` that stands for a double.
    pub fn bind_widened(&mut self, source: ValueId, value: ValueId) {
        if self.builder.function.type_of(value) == self.source.type_of(source) {
            return self.bind_fresh(source, value);
        }
        if let Some(&limits) = self.narrowed.get(&source) {
            self.builder.restrict(value, limits);
        }
        let index = self.constant_if_known(value);
        let double = self.builder.convert(index, Scalar::F64);
        self.bind(source, double);
    }
}

/// Whether running an operation needlessly costs less than a branch that is hard to predict.
fn is_cheap(op: &Op) -> bool {
    use Unary::*;
    match op {
        Op::Unary(operator, _) => {
            matches!(
                operator,
                Neg | Abs
                    | Sign
                    | Not
                    | Floor
                    | Ceil
                    | IsNan
                    | IsInf
                    | IsFinite
                    | IsWhole
                    | Real
                    | Imag
                    | Conj
            )
        }
        Op::Binary(operator, ..) => !matches!(
            operator,
            Binary::Div | Binary::Pow | Binary::Mod | Binary::Rem | Binary::Atan2 | Binary::Hypot
        ),
        Op::Convert(_) | Op::Reinterpret(_) | Op::Select { .. } => true,
        _ => false,
    }
}
