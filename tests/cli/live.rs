//! Jacket's graphics, and the page of `--live` in a browser.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use serde_json::json;

use crate::browser::{Browser, request};
use crate::workspace::{Background, Workspace, eventually};

const PROGRAM: &str = "x = gsingle(1:100); Z = x' * x;
gimage(Z); colormap([1 0 0]); gdrawnow; input('', 's');
for k = 1:2000, gimage(Z + k); gdrawnow; end
disp('computed'); input('', 's');
colormap([0 0 1]); gfigure; gsubplot(1, 3, 1); gplot(x, x .^ 2); gsubplot(1, 3, 2); gsurf(Z(1:9, 1:9));
gsubplot(1, 3, 3); gscatter3(x, x, x); pause(0.01); input('', 's');
gclose; colormap([0 1 0]);
";

/// The status, and each figure's caption with the colour in the middle of the first.
const LOOK: &str =
    "const images = [...document.images], canvas = document.createElement('canvas').getContext('2d');
    images.slice(0, 1).forEach(image => canvas.drawImage(image, 0, 0, 100, 100));
    return [document.querySelector('p').textContent, images.map(image => image.alt),
        [...canvas.getImageData(50, 50, 1, 1).data].slice(0, 3)];";

#[test]
fn a_browser_follows_a_program_that_does_not_wait_for_it() {
    let mut workspace = Workspace::with(&[("main.m", PROGRAM)]);
    workspace.set("CFLAGS", "-O0");
    let line = format!("exec '{}' run --live main.m --target opencl 2>&1", env!("CARGO_BIN_EXE_fauve"));
    let started = workspace.command(&line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut program = Background(started.unwrap());
    let mut output = BufReader::new(program.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut input = program.0.stdin.take().unwrap();
    let note = output.next().unwrap();
    let url = note.strip_prefix("note: figures are live at ").expect(&note);
    let (address, secret) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();

    let port: u16 = address.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    let sockets = workspace
        .shell(&format!("cat /proc/net/tcp* | awk '$4 == \"0A\" && $2 ~ /:{port:04X}$/ {{ print $2 }}'"));
    sockets.prints(&format!("0100007F:{port:04X}\n"));
    for path in ["/", "/frame?after=0", "/0000000000000000/"] {
        assert_eq!(request(address, &format!("GET {path}"), "").0, "HTTP/1.1 404 Not Found");
    }

    // One viewer never finishes its request, and another never reads its answer.
    let mut stalled = [(); 2].map(|()| TcpStream::connect(address).unwrap());
    write!(stalled[0], "GET /").unwrap();
    write!(stalled[1], "GET /{secret}frame?after=0 HTTP/1.1\r\n\r\n").unwrap();
    writeln!(input).unwrap();
    assert_eq!(output.next().unwrap(), "computed");

    let browser = Browser::start(&workspace);
    browser.open(url);
    let shows = |wanted| eventually(|| browser.evaluate(LOOK), |seen| *seen == wanted);
    shows(json!(["Frame 2001", ["Figure 1"], [255, 0, 0]]));
    writeln!(input).unwrap();
    shows(json!(["Frame 2002", ["Figure 1", "Figure 2"], [0, 0, 255]]));
    writeln!(input).unwrap();
    shows(json!(["The program has ended.", ["Figure 1"], [0, 255, 0]]));
    assert!(program.0.wait().unwrap().success());
}

#[test]
fn gplot_is_jackets_only_for_gpu_arrays_and_a_busy_port_stops_nothing() {
    let program = "h = gplot(gsingle([5 6 7])); disp(get(h, 'YData'))\n\
        gplot([0 1; 0 0], [1 2; 3 4]); y = get(findobj(gca, 'Type', 'line'), 'YData'); disp(y(1:2))\n";
    let mut workspace = Workspace::with(&[("main.m", program)]);
    workspace.set("CFLAGS", "-O0");
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    for target in ["cpu", "opencl"] {
        let outcome = workspace.fauve(&format!("run main.m --target {target} --live={port}"));
        assert!(
            outcome.stderr.starts_with(&format!("warning: cannot show figures at port {port}")),
            "{outcome:?}"
        );
        outcome.prints("     5     6     7\n     2     4\n");
    }
    workspace.fauve("run -e 'gplot([5 6 7])'").fails(1, &["Not enough input arguments"]);
}
