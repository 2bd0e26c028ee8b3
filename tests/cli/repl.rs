//! `fauve repl`, through a pipe and in a terminal, which is tmux.

use crate::workspace::{Outcome, Workspace, eventually};

fn workspace(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::with(files);
    workspace.set("CFLAGS", "-O0");
    workspace
}

fn piped(workspace: &Workspace, flags: &str, entries: &str) -> Outcome {
    workspace.write("entries.txt", entries);
    workspace.fauve(&format!("repl {flags} <entries.txt"))
}

#[test]
fn every_kind_of_value_lasts_from_entry_to_entry() {
    let counter = "function n = counter()\npersistent calls\nif isempty(calls), calls = 0; end\ncalls = calls + 1; n = calls;\n";
    let entries = r#"x = 10.5; r = 2:3:62; z = 1 + 2i; s.inner.t = 'text'; c = {1, "two"}; i8 = int8(100); S = sparse(2, 2, 5);
f = @(t) t + x; m = containers.Map(); alias = m; global g, g = 7; counter();
function y = twice(v)
  y = 2 * v;
end
x = 0; m('key') = [1 2 ...
  3];
fprintf('%g ', f(1), r(end), imag(z * z), i8 + i8, full(S(2, 2)), alias('key'), twice(g), counter());
disp([s.inner.t, ' ', char(c{2})])
%acc parallel loop
for k = 1:numel(r), r(k) = k; end
%acc end
for k = 1:r(end), eval(['u' num2str(k) ' = k^2;']); end
disp(u20)
name = input('', 's');
not an entry
clear r; disp(name), disp(exist('r', 'var'))
fid = fopen('counter.m', 'w'); fprintf(fid, 'function n = counter()\nn = 50;\n'); fclose(fid);
counter()
disp(ans + 1), exit(3)
disp('too late')
"#;
    let outcome = piped(&workspace(&[("counter.m", counter)]), "", entries);
    let printed =
        "11.5 62 4 127 5 1 2 3 14 2 text two\n   400\nnot an entry\n     0\n\nans =\n\n    50\n\n    51\n";
    assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (Some(3), printed, ""));
}

#[test]
fn an_error_loses_no_variable() {
    let entries = "v = 1:4; kept = 'yes';\n\
        for k = 1:4, v(k) = 0; if k == 2, error('my:id', 'stop at %d', k); end, end, late = 1;\n\
        v(9) = [1 2];\nv = v +* 2\nkept = unknown(v);\n\
        disp(v), disp(k), disp(kept), disp(exist('late', 'var'))\nwhos v\nhelp mean\nif true\n";
    let outcome = piped(&workspace(&[]), "", entries);
    let (values, rest) = outcome.stdout.split_once("  Name").unwrap();
    assert_eq!(values, "     0     0     3     4\n     2\nyes\n     0\n");
    assert!(rest.contains(" 1x4 ") && rest.contains("32  double") && rest.contains("MEAN  "), "{rest}");
    outcome.fails(1, &["stop at 2", "differ in size", "prompt:1:8", "'unknown'", "`if` has no `end`"]);
}

#[test]
fn gpu_arrays_stay_on_the_device_between_entries() {
    let workspace = workspace(&[]);
    let entries = "A = gpuArray(ones(500, 400));\ns.B = A * 2 + 1;\nerror('between')\nwhos\n\
        A = s.B .* A;\nfprintf('%d %d\\n', isgpuarray(A), gather(sum(A(:))));\n";
    let outcome = piped(&workspace, "--target opencl --profile profile.json", entries);
    assert!(outcome.stdout.contains("500x400") && outcome.stdout.ends_with("1 600000\n"), "{outcome:?}");
    let profile: serde_json::Value = serde_json::from_str(&workspace.read("profile.json")).unwrap();
    let [launches, sent, fetched] =
        ["kernel_launches", "bytes_to_device", "bytes_to_host"].map(|name| profile[name].as_u64().unwrap());
    assert!(launches >= 3 && sent <= 1_600_000 && fetched < 100_000, "{launches} {sent} {fetched}");
    assert_eq!(profile["leaked_bytes"], 0);
}

#[test]
fn a_figure_is_written_by_each_entry_that_changes_it() {
    let workspace = workspace(&[]);
    let entries = "plot(abs(fft(1:8)))\nfigure(2); plot(1:2)\nx = 1;\n";
    let outcome = piped(&workspace, "--figures out", entries);
    assert_eq!(outcome.stderr, "note: wrote out/figure-1.png\nnote: wrote out/figure-2.png\n");
    outcome.prints("");
}

struct Terminal<'a>(&'a Workspace);

impl Terminal<'_> {
    fn tmux(&self, arguments: &str) -> Outcome {
        self.0.shell(&format!("tmux -f /dev/null -S tmux.socket {arguments}"))
    }

    /// The keys are written as for tmux, and then what the screen must come to end with.
    #[track_caller]
    fn press(&self, keys: &str, ending: &str) {
        self.tmux(&format!("send-keys {keys}")).succeeds();
        eventually(|| self.tmux("capture-pane -p").succeeds(), |screen| screen.trim_end().ends_with(ending));
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        _ = self.tmux("kill-server");
    }
}

#[test]
fn a_terminal_has_completion_history_blocks_and_ctrl_c() {
    let mut workspace = workspace(&[("wavelength_of.m", "")]);
    workspace.set("FAUVE_HISTORY", "history");
    let terminal = Terminal(&workspace);
    let twice = format!("for k in 1 2; do {} repl; echo status $?; done; cat", env!("CARGO_BIN_EXE_fauve"));
    terminal.tmux(&format!("new-session -d -x 120 -y 50 sh -c 'trap : INT; {twice}'")).succeeds();
    terminal.press("''", "to leave.\n>>");

    terminal.press("'settings.speed = 12; count = 0\\;' Enter", "count = 0;\n>>");
    terminal.press("'wavelen' Tab ' linspa' Tab", ">> wavelength_of linspace");
    terminal.press("C-c", "linspace\n>>");
    terminal.press("'disp(setti' Tab '.sp' Tab ')' Enter", ">> disp(settings.speed)\n    12\n>>");

    terminal
        .press("'while true' Enter 'try, count = count + 1; if count == 9, disp(count), end' Enter", "end");
    terminal.press("'for k = 1:count, end, catch, end' Enter en d Enter", "end\n     9");
    terminal.tmux("send-keys C-c").succeeds();
    let screen = || terminal.tmux("capture-pane -p").succeeds();
    eventually(screen, |screen| screen.contains("Interrupted.") && screen.trim_end().ends_with(">>"));
    terminal.press("'fprintf(\"%d\", count >= 9)' Enter", "9)\n1\n>>");
    terminal.press("Up C-a Up", "end");
    terminal.press("C-c", "end\n>>");
    terminal.press("C-r speed Enter", "disp(settings.speed)\n    12\n>>");

    terminal.press("C-d", "to leave.\n>>");
    terminal.press("Up", ">> disp(settings.speed)");
    terminal.press("C-u 'exit(4)' Enter", "status 4");
}
