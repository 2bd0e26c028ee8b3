//! Comma lists, whose length may be known only at run time.

use fauve_ir::ValueId;

use super::{Continuation, List, Value};
use crate::evaluator::{Evaluator, Flow};

impl<'a> Evaluator<'a> {
    pub fn chain(&mut self, first: List, second: List) -> Flow<List> {
        Ok(match (first, second) {
            (List::Fixed(first), second) if first.is_empty() => second,
            (List::Fixed(mut first), List::Fixed(second)) => {
                first.extend(second);
                List::Fixed(first)
            }
            (List::Fixed(head), List::Spread(cell)) => List::Headed(head, cell),
            (List::Fixed(first), List::Headed(second, cell)) => List::Headed([first, second].concat(), cell),
            (List::Headed(head, cell), second) => {
                let rest = self.chain(List::Spread(cell), second)?;
                self.chain(List::Fixed(head), rest)?
            }
            (first, second) => {
                let cells = [self.cell_of(first), self.cell_of(second)];
                let both = self.concatenate(1, &cells)?;
                self.list_of(&both)?
            }
        })
    }

    pub fn cell_of(&mut self, list: List) -> Value {
        match list {
            List::Fixed(items) => Value::cell_row(items),
            List::Spread(cell) => cell.into(),
            List::Headed(head, cell) => {
                self.concatenate(1, &[Value::cell_row(head), cell.into()]).expect("two rows fit side by side")
            }
        }
    }

    /// The contents of a cell.
    pub fn list_of(&mut self, cell: &Value) -> Flow<List> {
        match cell {
            Value::Tuple(tuple) => Ok(List::Fixed(tuple.items.clone())),
            Value::Array(array) => match self.fixed_count(&array.extents) {
                Some(count @ (0 | 1)) => self.leading(array, count).map(List::Fixed),
                _ => {
                    let extents = vec![self.ir.index(1), self.product(&array.extents)];
                    Ok(List::Spread(array.reshaped(extents)))
                }
            },
            _ => unreachable!("a list is held in a cell"),
        }
    }

    pub fn first(&mut self, list: List) -> Flow<Value> {
        Ok(self.take(list, 1)?.swap_remove(0))
    }

    /// The first `count` values, which must be there.
    pub fn take(&mut self, list: List, count: usize) -> Flow<Vec<Value>> {
        let message =
            "Insufficient number of outputs from right hand side of equal sign to satisfy assignment.";
        match list {
            List::Fixed(values) if values.len() < count => {
                Err(self.fail("MATLAB:needMoreRhsOutputs", message))
            }
            List::Fixed(mut values) => {
                values.truncate(count);
                Ok(values)
            }
            List::Headed(mut head, cell) => {
                head.truncate(count);
                head.extend(self.take(List::Spread(cell), count - head.len())?);
                Ok(head)
            }
            List::Spread(cell) => {
                let enough = self.at_most(count as i64, cell.extents[1]);
                self.require(enough, "MATLAB:needMoreRhsOutputs", message, &[])?;
                self.leading(&cell, count)
            }
        }
    }

    /// Runs `then` on the list's values, once for each length up to `most` that it may have.
    pub fn with_fixed(
        &mut self,
        list: List,
        most: usize,
        then: Continuation<'_, 'a, Vec<Value>>,
    ) -> Flow<Vec<Value>> {
        let (head, cell) = list.into_parts();
        let Some(cell) = cell else { return then(self, head) };
        let most = most.saturating_sub(head.len()).max(1);
        let (least, longest) = self.ir.bounds(cell.extents[1]);
        let (least, most) = (least.max(0), if least == longest { longest } else { longest.min(most as i64) });
        let short = self.at_most(cell.extents[1], most);
        let message =
            format!("fauve cannot pass more than {most} values from a list whose length is not known.");
        self.require(short, "fauve:unsupported", &message, &[])?;
        self.for_each_number(cell.extents[1], least.min(most), most, &mut |this, count| {
            let values = this.leading(&cell, count as usize)?;
            then(this, [head.clone(), values].concat())
        })
    }

    /// Runs `then` for each number from `least` to `most` that `value`, which is one of them, may be.
    pub fn for_each_number(
        &mut self,
        value: ValueId,
        least: i64,
        most: i64,
        then: &mut dyn FnMut(&mut Self, i64) -> Flow<Vec<Value>>,
    ) -> Flow<Vec<Value>> {
        if least >= most {
            return then(self, least);
        }
        let is_least = self.equal(value, least);
        self.tentatively(|this| {
            this.branch(is_least, &mut |this, taken| {
                if taken { then(this, least) } else { this.for_each_number(value, least + 1, most, then) }
            })
        })
    }

    /// `split`, for a continuation that gives a list.
    pub fn split_list(
        &mut self,
        value: &Value,
        mut then: impl FnMut(&mut Self, Value) -> Flow<List>,
    ) -> Flow<List> {
        if value.kind().is_some() {
            return then(self, value.clone());
        }
        let cell =
            self.split_value(value, |this, member| then(this, member).map(|list| this.cell_of(list)))?;
        self.list_of(&cell)
    }
}
