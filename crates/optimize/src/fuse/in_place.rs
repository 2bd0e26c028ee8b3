//! Recognises `U(range) = f(U(range))`, where `f` may read the buffer while the assignment updates it.

use fauve_ir::{Op, Position, ValueId};

use super::reshape::groups;
use super::survey::{Producer, Site, Survey, between};
use crate::access::{Definitions, Polynomial, Rectangle};

/// The version of `buffer` that the site can read in place of the one that the producer read.
pub(super) fn updates_in_place(
    definitions: &Definitions,
    survey: &Survey,
    producer: &Producer,
    site: &Site,
    buffer: ValueId,
) -> Option<ValueId> {
    let nest = survey.loops(site).next()?;
    let Op::For(outermost) = &nest.owner.op else { return None };
    let rectangle = Rectangle::stored_by(definitions, outermost)?;
    let is_only_update = between(survey.updates(buffer), producer.end, nest.end) == [nest.start];
    let is_before_store = rectangle.body.instructions.iter().any(|other| other.results == [site.load]);
    if outermost.initial != [buffer] || !is_only_update || !is_before_store {
        return None;
    }
    let mut renamed = vec![Polynomial::default(); producer.extents.len()];
    for group in groups(definitions, &site.at.extents, producer.extents) {
        let (&[seen], &[made]) = (&group.seen[..], &group.made[..]) else { return None };
        renamed[made] = definitions.polynomial(site.at.subscripts[seen]);
    }
    let reader =
        Reader { definitions, params: &producer.body.params, renamed, counter: outermost.body.params[0] };
    let mut is_safe = true;
    producer.body.walk(&mut |instruction| match &instruction.op {
        Op::Load { buffer: read, at } if *read == buffer => {
            is_safe &= reader.sees_old_value(at, rectangle.at)
        }
        other => other.for_each_operand(|&value| is_safe &= value != buffer),
    });
    is_safe.then(|| rectangle.body.params[1])
}

struct Reader<'a> {
    definitions: &'a Definitions,
    params: &'a [ValueId],
    /// What each of `params` is in the assignment's loops.
    renamed: Vec<Polynomial>,
    /// Of the outermost of those loops.
    counter: ValueId,
}

impl Reader<'_> {
    /// Whether no other iteration stores the element that is read.
    fn sees_old_value(&self, read: &Position, stored: &Position) -> bool {
        let definitions = self.definitions;
        let axes = read.subscripts.iter().zip(&stored.subscripts);
        let axes: Vec<_> =
            axes.map(|(&read, &stored)| (self.subscript(read), definitions.polynomial(stored))).collect();
        let is_fixed = |subscript: &Polynomial| definitions.is_invariant(subscript, self.counter);
        let is_before = |(read, stored): &(Option<Polynomial>, Polynomial)| {
            let gap = read.as_ref().filter(|read| is_fixed(read)).map(|read| stored - read);
            gap.is_some_and(|gap| {
                let grows = |(factors, scale): (&[ValueId], i128)| {
                    scale > 0 && factors.iter().all(|&factor| definitions.count(factor).is_some())
                };
                gap.terms().all(grows) && gap.terms().any(|(factors, _)| factors.is_empty())
            })
        };
        let is_same_or_fixed = |(read, stored): &(Option<Polynomial>, Polynomial)| {
            read.as_ref().is_some_and(|read| read == stored || is_fixed(read) && is_fixed(stored))
        };
        definitions.all_equal(&read.extents, &stored.extents)
            && (axes.iter().any(is_before) || axes.iter().all(is_same_or_fixed))
    }

    /// `None` if it depends on anything else that the producer computes.
    fn subscript(&self, subscript: ValueId) -> Option<Polynomial> {
        let polynomial = self.definitions.polynomial(subscript);
        let position = |atom| self.params.iter().position(|&param| param == atom);
        let is_known = |atom| position(atom).is_some() || self.definitions.precedes(atom, self.params[0]);
        let rename =
            |atom| position(atom).map_or_else(|| Polynomial::atom(atom), |axis| self.renamed[axis].clone());
        polynomial.atoms().all(is_known).then(|| polynomial.substituted(&rename))
    }
}
