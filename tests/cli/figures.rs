//! Figures as files: those that a program saves, and those that are open when it ends.

use std::fs;

use crate::workspace::Workspace;

const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gallery.m");

fn workspace(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::with(files);
    workspace.set("CFLAGS", "-O0");
    workspace
}

fn png_size(workspace: &Workspace, name: &str) -> [u32; 2] {
    let bytes = fs::read(workspace.path(name)).unwrap();
    assert!(bytes.starts_with(b"\x89PNG"));
    [16, 20].map(|start| u32::from_be_bytes(bytes[start..start + 4].try_into().unwrap()))
}

#[test]
fn the_gallery_is_drawn_whole_and_the_same_each_time() {
    let workspace = workspace(&[]);
    for folder in ["first", "second"] {
        let outcome = workspace.fauve(&format!("run '{GALLERY}' --figures {folder}"));
        assert_eq!(outcome.stderr, format!("note: wrote 7 figures in {folder}\n"));
        outcome.prints("");
    }
    assert_eq!(png_size(&workspace, "first/figure-1.png"), [875, 656]);
    assert!(workspace.tree("first") == workspace.tree("second"));
}

#[test]
fn figures_are_saved_and_outlive_an_error() {
    let program = "figure(3); plot(1:3, 'r'); title('a < b & \\alpha^2'); zoom on; zoom off\n\
                   saveas(gcf, 'saved.svg'); print('-dpng', '-r48', 'printed');\n\
                   exportgraphics(gca, 'exported.png', 'Resolution', 192); saveas(gcf, 'paper.pdf');\n\
                   figure; plot(1); close\nsaveas(gcf, 'absent/saved.png');\n";
    let workspace = workspace(&[("draw.m", program)]);
    let notes = "note: plots ignore the format pdf (adding .svg to the name), zoom\nnote: wrote ";
    let stderr =
        workspace.fauve("run draw.m").fails(1, &["Cannot write 'absent/saved.png'", "draw.m:5", notes]);
    let kept = stderr.rsplit("note: wrote ").next().unwrap().trim_end();
    assert!(kept.starts_with(env!("CARGO_TARGET_TMPDIR")) && kept.ends_with("/figure-3.png"), "{kept}");
    let sizes = [kept, "printed.png", "exported.png"].map(|name| png_size(&workspace, name));
    assert_eq!(sizes, [[875, 656], [280, 210], [1120, 840]]);
    let svg = workspace.read("saved.svg");
    assert!(svg.contains(">a &lt; b &amp; α</tspan>") && svg.contains("stroke=\"#ff0000\""), "{svg}");
    assert_eq!(svg, workspace.read("paper.pdf.svg"));
    workspace.fauve("run draw.m --figures draw.m/figures").fails(2, &["cannot make `draw.m/figures`"]);
}

#[test]
fn an_animation_takes_bounded_memory_and_shows_progress_on_a_terminal() {
    let program = "x = 1:2000; bar = waitbar(0, 'Stepping');\nfor k = 1:20000\n  \
                   h = plot(x, x + k); legend('wave'); title(num2str(k)); h.YData = x; drawnow;\n  \
                   waitbar(k / 20000, bar);\nend\nclose all\n";
    let workspace = workspace(&[("animate.m", program)]);
    let quiet = workspace.fauve("run animate.m");
    assert_eq!(quiet.stderr, "");
    quiet.prints("");
    // The frames come to 640 MB.
    let limited = format!("ulimit -d 200000; {} run animate.m", env!("CARGO_BIN_EXE_fauve"));
    let screen = workspace.shell(&format!("script -qec '{limited}' /dev/null")).succeeds();
    assert!(screen.contains("[###############               ]  50% Stepping"), "{screen}");
    assert_eq!(screen.matches("% Stepping").count(), 101);
}

#[test]
fn exported_c_ignores_plots_with_a_note() {
    let program = "close all\nh = plot(1:3); h.LineWidth = 2; colormap(jet);\nlimits = axis; xlim(limits(1:2));\ndisp(6 * 7)\n";
    let workspace = workspace(&[("answer.m", program)]);
    workspace.fauve("build answer.m -o out").prints("");
    assert!(
        workspace
            .tree("out")
            .iter()
            .all(|(path, _)| path.extension().is_none_or(|extension| extension != "a"))
    );
    let outcome = workspace.shell("make -s -C out && out/answer");
    assert_eq!(outcome.stderr.matches("note: exported C ignores plots").count(), 1);
    outcome.prints("    42\n");
}
