//! UML and TOML: their conversion, what other tools write, and what is not read.

use std::fs;

use super::{ROOT, load, save};
use crate::workspace::Workspace;

#[test]
fn conversion_there_and_back_loses_nothing() {
    let workspace = Workspace::with(&[]);
    for name in [
        "tests/models/streams",
        "tests/models/structure",
        "tests/models/devices",
        "examples/downscaler/downscaler",
    ] {
        workspace.fauve(&format!("convert {ROOT}/{name}.toml first.toml")).prints("");
        workspace.fauve("convert first.toml middle.uml").prints("");
        workspace.fauve("convert middle.uml -o last.toml").prints("");
        assert_eq!(workspace.read("last.toml"), workspace.read("first.toml"), "{name}");
        workspace.fauve("check middle.uml").succeeds();
    }
    workspace.fauve(&format!("convert {ROOT}/examples/downscaler/downscaler.uml twin.toml")).prints("");
    assert_eq!(workspace.read("twin.toml"), workspace.read("first.toml"));
    workspace.fauve("convert first.toml first.toml").fails(1, &["is a part of the model"]);
    workspace.fauve("convert first.toml first.txt").fails(2, &["`.uml` or `.toml`"]);
}

#[test]
fn uml_is_read_in_its_other_spellings_and_across_files() {
    let workspace = Workspace::with(&[]);
    save(&workspace, "x", &(0..32).collect::<Vec<i32>>());
    let model = format!("{ROOT}/tests/models/spellings/system.uml");
    workspace.fauve(&format!("run {model} x y")).prints("");
    // The first repetition index steps along a row, and wraps.
    assert_eq!(load::<i32>(&workspace, "y"), [40, 200, 50, 210].repeat(2));
    let text = workspace.fauve(&format!("explain {model} --target opencl")).succeeds();
    assert!(text.contains("Blocks.sum x [4, 2]  on core, as a kernel"), "{text}");
}

#[test]
fn xml_is_bounded_and_no_link_is_fetched() {
    let model = |inside: &str| format!("<uml:Model xmlns:uml='u' xmlns:xmi='x'>{inside}</uml:Model>");
    let part = |link: &str| {
        let part = format!("<ownedAttribute name='p'><type href='{link}#a'/></ownedAttribute>");
        model(&format!("<packagedElement xmi:type='uml:Class' name='Main'>{part}</packagedElement>"))
    };
    let workspace = Workspace::with(&[(
        "other.uml",
        &model("<packagedElement xmi:type='uml:Class' xmi:id='a' name='Found'/>"),
    )]);
    let other = workspace.path("other.uml").display().to_string();
    let whole = fs::read_to_string(format!("{ROOT}/examples/downscaler/downscaler.uml")).unwrap();
    for (text, message) in [
        (format!("<!DOCTYPE m [<!ENTITY a 'aaaa'>]>{}", model("&a;")), "expands no entities"),
        (model(&("<a>".repeat(100_000) + &"</a>".repeat(100_000))), "nested more than 128 deep"),
        (whole[..whole.len() / 2].into(), "model.uml:"),
        (whole.replacen("shape=\"{", &format!("shape=\"{}", "{".repeat(100_000)), 1), "nested too deeply"),
        ("<html/>".into(), "no UML model"),
        (part("other.uml"), "`Found` has no parts"),
        (part(&other), "there is no component `a`"),
        (part(&format!("file://{other}")), "there is no component `a`"),
    ] {
        workspace.write("model.uml", &text);
        workspace.fauve("check model.uml").fails(1, &[message]);
    }
}
