//! The models of `examples`.

use std::fs;

use super::{ROOT, Random, assert_same, load, profile, save};
use crate::workspace::Workspace;

const PLANES: [(usize, usize); 3] = [(288, 352), (144, 176), (144, 176)];
const FRAME: usize = 352 * 288 * 3 / 2;

fn plane(number: usize, frame: usize) -> Vec<i32> {
    let (rows, columns) = PLANES[number];
    let pixel = |row, column| (7 * row + 13 * column + row * column % 11 + 50 * number + 31 * frame) % 256;
    (0..rows * columns).map(|k| pixel(k / columns, k % columns) as i32).collect()
}

fn video(frames: usize) -> Vec<u8> {
    (0..frames)
        .flat_map(|frame| (0..3).flat_map(move |number| plane(number, frame)))
        .map(|pixel| pixel as u8)
        .collect()
}

fn blend(pixel: impl Fn(usize) -> i32) -> i32 {
    let sum: i32 = (0..6).map(pixel).sum();
    sum / 6 - sum % 6
}

fn downscaled(number: usize, frame: usize) -> Vec<u8> {
    let ((rows, columns), x) = (PLANES[number], plane(number, frame));
    let width = columns / 8 * 3;
    let across =
        |row: usize, j: usize| blend(|k| x[row * columns + (j / 3 * 8 + [0, 2, 5][j % 3] + k) % columns]);
    let narrow: Vec<i32> = (0..rows * width).map(|k| across(k / width, k % width)).collect();
    let down =
        |i: usize, j: usize| blend(|k| narrow[(i / 4 * 9 + [0, 3, 5, 8][i % 4] + k) % rows * width + j]);
    (0..rows / 9 * 4 * width).map(|k| down(k / width, k % width).clamp(0, 255) as u8).collect()
}

#[test]
fn the_downscaler_gives_the_same_bytes_from_each_notation_and_target() {
    let (workspace, frames) = (Workspace::with(&[]), 70);
    fs::write(workspace.path("in.yuv"), video(frames)).unwrap();
    let expected: Vec<u8> =
        (0..frames).flat_map(|frame| (0..3).flat_map(move |number| downscaled(number, frame))).collect();
    for (notation, target) in [("uml", "c"), ("uml", "cpu"), ("toml", "cpu"), ("uml", "opencl")] {
        let model = format!("{ROOT}/examples/downscaler/downscaler.{notation}");
        workspace
            .fauve(&format!("run {model} in.yuv out.yuv --target {target} --profile profile.json"))
            .prints("");
        assert_same(&fs::read(workspace.path("out.yuv")).unwrap(), &expected, target);
    }
    // Two batches of six kernels, and nothing moves but the files' own bytes.
    let traffic =
        ["kernel_launches", "bytes_to_device", "bytes_to_host"].map(|name| profile(&workspace, name));
    assert_eq!(traffic, [12, (frames * FRAME) as u64, expected.len() as u64]);
}

#[test]
fn the_downscaler_gives_its_check_values() {
    let folder = format!("{ROOT}/examples/downscaler");
    let model = format!(
        "version = 1\ninclude = ['{folder}/application.toml']\nmain = 'MAIN'\n\
         ips.EightToThree = {{ function = 'horizontal_filter', file = '{folder}/filters.c' }}\n\
         ips.NineToFour = {{ function = 'vertical_filter', file = '{folder}/filters.c' }}\n\
         files.in = {{ ports = ['y_in', 'u_in', 'v_in'], type = 'uint8' }}\n"
    );
    let workspace = Workspace::with(&[]);
    fs::write(workspace.path("in.yuv"), video(1)).unwrap();
    let planes = |main| {
        workspace.write("stage.toml", &model.replace("MAIN", main));
        workspace.fauve("run stage.toml in.yuv y u v").prints("");
        ["y", "u", "v"].map(|name| load::<i32>(&workspace, name))
    };
    let horizontal = planes("HorizontalFilter").map(|x| [x[0], x[1], x[2], x.iter().sum()]);
    assert_eq!(horizontal, [[29, 55, 94, 4747427], [79, 105, 144, 1186287], [129, 155, 194, 1186646]]);
    let last = planes("Downscaler").map(|x| [x[0], x[x.len() - 1], x.iter().sum()]);
    assert_eq!(last, [[50, 128, 2064090], [100, 72, 515867], [150, 92, 515979]]);
}

#[test]
fn a_wrong_file_is_refused_and_nothing_is_half_written() {
    let workspace = Workspace::with(&[("out.yuv", "precious")]);
    let run = format!("{} run {ROOT}/examples/downscaler/downscaler.uml", env!("CARGO_BIN_EXE_fauve"));
    fs::write(workspace.path("cut.yuv"), vec![0; 40 * FRAME + 100]).unwrap();
    let cut = "ends inside frame 41, which has only 100 of its 152064 bytes";
    workspace.shell(&format!("{run} cut.yuv out.yuv")).fails(1, &["'cut.yuv'", cut]);
    workspace.shell(&format!("cat cut.yuv | {run} - out.yuv")).fails(1, &[cut]);
    workspace.shell(&format!("{run} absent.yuv out.yuv")).fails(1, &["Cannot read 'absent.yuv'"]);
    workspace.shell(&format!("{run} cut.yuv")).fails(1, &["takes 2 files, and was given 1"]);
    workspace
        .shell(&format!("{run} /dev/null nowhere/out.yuv"))
        .fails(1, &["Cannot write 'nowhere/out.yuv'"]);
    workspace.shell("ls; cat out.yuv").prints("cut.yuv\nout.yuv\nprecious");
}

#[test]
fn a_long_stream_passes_through_little_memory() {
    let workspace = Workspace::with(&[]);
    workspace.fauve(&format!("build {ROOT}/examples/downscaler/downscaler.uml --emit exe -o out")).succeeds();
    let stream =
        format!("head -c {} /dev/zero | (ulimit -v 65536; out/downscaler - -) | wc -c", 2000 * FRAME);
    assert_eq!(workspace.shell(&stream).succeeds().trim(), (2000 * 132 * 128 * 3 / 2).to_string());
    // Of the loops over a row's tiles, only the last tile wraps, and its subscripts are constants.
    let code = workspace.read("out/downscaler.c");
    assert!(!code.contains("% 352") && !code.contains("% 176") && code.contains("% 288"), "{code}");
}

#[test]
fn kernels_compile_as_cuda() {
    for model in ["examples/downscaler/downscaler.uml", "tests/models/structure.toml"] {
        let fauve = env!("CARGO_BIN_EXE_fauve");
        Workspace::with(&[])
            .shell(&format!("python3 {ROOT}/tests/compile-cuda {ROOT}/{model} --fauve {fauve}"))
            .succeeds();
    }
}

fn on_host_and_device(workspace: &Workspace, arguments: &str, check: impl Fn(&str)) {
    for target in ["cpu", "opencl"] {
        workspace.fauve(&format!("run {ROOT}/examples/models/{arguments} --target {target}")).prints("");
        check(target);
    }
}

#[test]
fn blocked_matrix_product() {
    let (workspace, n) = (Workspace::with(&[]), 256);
    let [a, b] =
        [1, 2].map(|seed| Random(seed).samples(n * n).into_iter().map(f64::from).collect::<Vec<_>>());
    save(&workspace, "a", &a);
    save(&workspace, "b", &b);
    let c: Vec<f64> =
        (0..n * n).map(|at| (0..n).map(|k| a[at / n * n + k] * b[k * n + at % n]).sum()).collect();
    on_host_and_device(&workspace, "product.toml a b c", |target| {
        assert_same(&load(&workspace, "c"), &c, target)
    });
    save(&workspace, "b", &b[1..]);
    workspace
        .fauve(&format!("run {ROOT}/examples/models/product.toml a b c"))
        .fails(1, &["'b' must have 524288 bytes, but has 524280"]);
}

#[test]
fn recursive_filter() {
    let workspace = Workspace::with(&[]);
    let x: Vec<f32> = Random(3).samples(64 * 70_000).into_iter().map(|sample| sample as f32).collect();
    save(&workspace, "x", &x);
    let mut y = vec![0.0; 64];
    (0..x.len()).for_each(|k| {
        y.push(0.125 * (x[k] + k.checked_sub(64).map_or(0.0, |before| x[before])) + 0.75 * y[k])
    });
    on_host_and_device(&workspace, "low_pass.toml x y", |target| {
        assert_same(&load(&workspace, "y"), &y[64..], target)
    });
}

#[test]
fn matlab_ip() {
    let (workspace, x) = (Workspace::with(&[]), plane(0, 0));
    fs::write(workspace.path("in"), x.iter().map(|&pixel| pixel as u8).collect::<Vec<_>>().repeat(2))
        .unwrap();
    let strength = |at: usize| {
        let around = |i: usize, j: usize| x[(at / 352 + 287 + i) % 288 * 352 + (at + 351 + j) % 352];
        let change = |pixel: &dyn Fn(usize, usize) -> i32| {
            (0..3).map(|k| [1, 2, 1][k] * (pixel(2, k) - pixel(0, k))).sum::<i32>().abs()
        };
        ((change(&around) + change(&|i, j| around(j, i)) + 2) / 4).min(255) as u8
    };
    let edges = (0..x.len()).map(strength).collect::<Vec<_>>().repeat(2);
    on_host_and_device(&workspace, "edges.toml in out", |target| {
        assert_same(&fs::read(workspace.path("out")).unwrap(), &edges, target)
    });
}

#[test]
fn explain_draws_the_tasks_and_the_tilers() {
    let text = Workspace::with(&[])
        .fauve(&format!("explain {ROOT}/examples/downscaler/downscaler.uml --target opencl"))
        .succeeds();
    for part in [
        "Video.frame.horizontal.y.filter x [288, 44]  on gpu, as a kernel",
        "moves from the host to gpu",
        "########+++22222222.....",
        "11111111111.....",
    ] {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
