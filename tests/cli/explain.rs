//! `fauve explain`, and the line that shows a long compilation's progress.

use crate::workspace::Workspace;

const PROGRAM: (&str, &str) = (
    "work.m",
    "function work(n)
x = rand(n, 1);
scaled = 2 * x + 1;
y = scaled .* x;
for k = 2:n
  y(k) = y(k - 1) * 0.5 + x(k);
end
level = 0;
for k = 1:n
  fprintf('%g </code><script>&\\n', y(k));
end
if n > 3, level = 'high'; end
disp(level), absent(y)
end
",
);

/// The remarks under the line of this number.
fn remarks(text: &str, line: usize) -> String {
    let below = text.lines().skip_while(|shown| !shown.starts_with(&format!("{line:4} |"))).skip(1);
    below
        .map_while(|shown| shown.strip_prefix("     :"))
        .map(|remark| format!("{}\n", remark.trim()))
        .collect()
}

#[track_caller]
fn expect(text: &str, wanted: &[(usize, &str)]) {
    for (line, words) in wanted {
        assert!(remarks(text, *line).contains(words), "no `{words}` on line {line} of:\n{text}");
    }
}

#[test]
fn each_line_has_its_types_and_the_fate_of_its_loops() {
    let mut workspace = Workspace::with(&[PROGRAM]);
    let text = workspace.fauve("explain work.m 100").succeeds();
    let wanted = [
        (1, "type: `n` is double\n"),
        (3, "type: `scaled` is double(:,1)\n"),
        (3, "never stored; computed in the loop of line 4"),
        (4, "stored: `y`"),
        (4, "threaded: "),
        (4, "\nvectorised: "),
        (5, "one thread: iterations 1 apart use the same element of `y` (line 6)"),
        (5, "not vectorised: "),
        (9, "one thread: it writes output"),
        (12, "type: `level` is char(1,4)"),
        (13, "fails: Unrecognized function or variable 'absent'"),
    ];
    expect(&text, &wanted);
    workspace.fauve("explain work.m --args double --target c").fails(1, &["absent"]);
    // The claim is the C compiler's, not a guess from the pragma.
    workspace.set("CFLAGS", "-O0");
    assert!(!workspace.fauve("explain work.m 100").succeeds().contains(" vectorised: with"));
}

#[test]
fn a_gpu_target_shows_kernels_and_transfers() {
    let workspace = Workspace::with(&[PROGRAM]);
    let text = workspace.fauve("explain work.m 100 --target cuda --offload always").succeeds();
    expect(
        &text,
        &[
            (4, "kernel: runs on the device over a 1-D grid\n"),
            (4, "to the device, unless already there: `x`"),
        ],
    );
    assert!(text.contains("transfer: to the host, unless already there: `y`"), "{text}");
    expect(&workspace.fauve("explain work.m 100 --target cuda").succeeds(), &[(4, "if that pays")]);
}

#[test]
fn the_page_stands_alone_and_escapes_the_source() {
    let workspace = Workspace::with(&[PROGRAM]);
    workspace.fauve("explain work.m 100 --html -o work.html").prints("");
    let page = workspace.read("work.html");
    assert!(page.contains("%g &lt;/code&gt;&lt;script&gt;&amp;"));
    assert_eq!(page.matches("<script").count(), 1);
    assert!(!page.contains(" src=") && !page.contains(" href="));
    // Once for the line of the source, and once for each line of its loop in C.
    assert!(page.matches("data-origin=\"work.m:5\"").count() > 2);
    workspace.fauve("explain work.m 100 -o absent/work.txt").fails(1, &["cannot write `absent/work.txt`"]);
}

#[test]
fn a_slow_compilation_shows_progress_only_on_a_terminal() {
    let mut workspace = Workspace::with(&[("slow.m", "x = 1;\n")]);
    workspace.write_script("slow-cc", "case \"$*\" in *--version*) sleep 1.3;; esac\nexec cc \"$@\"");
    workspace.set("CC", "./slow-cc");
    workspace.set("TERM", "xterm");
    let line = format!("{} explain slow.m -o slow.txt", env!("CARGO_BIN_EXE_fauve"));
    let screen = workspace.shell(&format!("script -qec '{line}' /dev/null")).succeeds();
    assert!(screen.starts_with("\rCompiling slow.m (1 s)") && screen.ends_with("\r\x1b[K"), "{screen:?}");
    assert_eq!(workspace.shell(&line).stderr, "");
}
