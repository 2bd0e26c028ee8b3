//! `waitbar`, as a progress bar on standard error where that is a terminal.

use std::io::{IsTerminal, stderr};
use std::sync::LazyLock;

use fauve_value::Value;

use super::{Call, Outcome};
use crate::scene::{Handle, Kind};

const WIDTH: usize = 30;
/// So that the line does not wrap on a terminal of 80 columns.
const LONGEST_MESSAGE: usize = 40;

static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| stderr().is_terminal());

pub fn waitbar(mut call: Call) -> Outcome {
    let fraction = call.take().and_then(|fraction| fraction.to_number()).ok_or(call.unreadable())?;
    let latest = call.scene.children_of_kind(Handle::ROOT, Kind::Waitbar).pop();
    let given = call.take_handle(Kind::Waitbar).or(latest.filter(|_| call.arguments.is_empty()));
    let bar = given.unwrap_or_else(|| call.scene.add(Kind::Waitbar, Handle::ROOT));
    if let Some(message) = call.take() {
        call.scene[bar].put("String", message);
    }
    call.scene[bar].put("Value", Value::number(fraction));
    let line = line(fraction, &call.scene[bar].lines("String").join(" "));
    if *IS_WATCHED && !call.scene[bar].is("shown", &line) {
        call.scene.messages += &format!("\r{line}\x1b[K");
        call.scene[bar].put_text("shown", &line);
    }
    Ok(bar.value())
}

fn line(fraction: f64, message: &str) -> String {
    let percent = (fraction * 100.0).clamp(0.0, 100.0) as usize;
    let message: String =
        message.chars().filter(|character| !character.is_control()).take(LONGEST_MESSAGE).collect();
    format!("[{:WIDTH$}] {percent:3}% {message}", "#".repeat(percent * WIDTH / 100))
}
