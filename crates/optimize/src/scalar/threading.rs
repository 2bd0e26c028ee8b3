//! Lets the first half of `while a && b` leave the loop itself, so that the body knows that `a` holds and
//! can reuse what `b` computed.
//!
//!     c = if a { ...  yield b } else { yield false }     =>     c = if a { ...  yield b } else { exit ^1 }
//!     if not c { exit ^1 }                                      if not c { exit ^1 }
//!
//! Rebuilding then moves the branch that is left into the enclosing region.

use fauve_ir::{Function, Instruction, Op, Region, Terminator, Unary, ValueId};

pub(super) fn thread_exits(function: &mut Function) {
    let mut body = std::mem::take(&mut function.body);
    thread(function, &mut body);
    function.body = body;
}

fn thread(function: &Function, region: &mut Region) {
    for position in 0..region.instructions.len() {
        let (instruction, rest) = region.instructions[position..].split_first_mut().expect("it is in range");
        if let [condition] = instruction.results[..]
            && let Some((value, exit)) = leading_exit(condition, rest)
        {
            redirect(function, &mut instruction.op, value, exit);
        }
        instruction.op.regions_mut().for_each(|inner| thread(function, inner));
    }
}

/// The exit with which these instructions start, and the value of `condition` for which it is taken.
fn leading_exit(condition: ValueId, instructions: &[Instruction]) -> Option<(bool, &Terminator)> {
    let (first, rest) = instructions.split_first()?;
    let (value, exit) = match &first.op {
        &Op::Unary(Unary::Not, operand) if operand == condition => {
            leading_exit(first.results[0], rest).map(|(value, exit)| (!value, exit))?
        }
        Op::If { condition: tested, then, otherwise, .. } if *tested == condition => {
            let is_exit = |region: &Region| {
                region.instructions.is_empty() && matches!(region.end, Terminator::Exit { .. })
            };
            [(true, then), (false, otherwise)]
                .into_iter()
                .find(|branch| is_exit(branch.1))
                .map(|(value, branch)| (value, &branch.end))?
        }
        _ => return None,
    };
    (!exit.values().contains(&condition)).then_some((value, exit))
}

/// Ends with `exit` each branch of an `If` that yields the constant `value`.
fn redirect(function: &Function, op: &mut Op, value: bool, exit: &Terminator) {
    let Op::If { then, otherwise, .. } = op else { return };
    for branch in [then, otherwise] {
        if branch.yields() && function.whole(branch.end.values()[0]) == Some(value.into()) {
            branch.end = exit.clone();
        }
    }
}
