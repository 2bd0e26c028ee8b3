//! The functions that work on any object.

use fauve_value::{Array, Value};

use super::{Call, Outcome, Problem};
use crate::grid::Grid;
use crate::scene::{Handle, Kind, Scene};

fn take_objects(call: &mut Call) -> Result<Vec<Handle>, Problem> {
    let numbers = call.take().as_ref().map(Grid::of).ok_or(call.unreadable())?.values;
    let (valid, invalid): (Vec<Handle>, _) =
        numbers.into_iter().map(Handle::of).partition(|&handle| call.scene.kind(handle).is_some());
    if !invalid.is_empty() {
        call.scene.ignored.insert(format!("{} of an invalid handle", call.name));
    }
    Ok(valid)
}

/// To the compiler a handle is a double, so only now can `x.Name` turn out to be a mistake.
pub fn require_handles(call: &Call, identifier: &'static str) -> Result<(), Problem> {
    let numbers = call.arguments.first().map(Grid::of).unwrap_or_default().values;
    if numbers.is_empty() || numbers.into_iter().any(|number| call.scene.kind(Handle::of(number)).is_none()) {
        return Err(Problem::error(
            identifier,
            "Dot indexing needs a struct, an object or a valid graphics handle.",
        ));
    }
    Ok(())
}

pub fn set(mut call: Call) -> Outcome {
    let objects = take_objects(&mut call)?;
    if let [Value::Cell(names), Value::Cell(values)] = &call.arguments[..] {
        // A row of values for each object, or one for all.
        let rows = values.dims[0].max(1);
        for (row, &object) in objects.iter().enumerate() {
            for (name, column) in names.elements.iter().zip(values.elements.chunks(rows)) {
                call.scene.set(object, &name.to_text().unwrap_or_default(), column[row % rows].clone());
            }
        }
    }
    call.take_options_where(0, |_| true);
    call.finish(objects)
}

/// A property that nothing has set, and that this crate does not know, reads as empty.
pub fn get(mut call: Call) -> Outcome {
    let objects = take_objects(&mut call)?;
    let name = call.take().and_then(|name| name.to_text()).ok_or(call.unreadable())?;
    let mut values: Vec<Value> = Vec::new();
    for object in objects {
        values.push(call.scene.get(object, &name).unwrap_or_else(|| {
            call.scene.ignored.insert(name.clone());
            Value::empty()
        }));
    }
    if values.iter().any(|value| matches!(value, Value::Struct(_) | Value::Opaque(_))) {
        let message = format!("The property {name} can give back only numbers and text. Use setappdata.");
        return Err(Problem::error("fauve:unsupported", &message));
    }
    Ok(if values.len() > 1 {
        Value::Cell(Array::column(values))
    } else {
        values.pop().unwrap_or(Value::empty())
    })
}

/// `isgraphics(h)` and `isgraphics(h, type)`.
pub fn is_graphics(mut call: Call) -> Outcome {
    let (value, wanted) = (call.take().unwrap_or(Value::empty()), call.words().pop());
    let is_wanted = |kind: Kind| wanted.as_ref().is_none_or(|wanted| *wanted == kind.name());
    let numbers = Grid::of(&value);
    let valid =
        (0..value.numel()).map(|k| call.scene.kind(Handle::of(numbers.item(k))).is_some_and(is_wanted));
    Ok(Value::Logical(Array { dims: value.dims().into(), elements: valid.collect() }))
}

/// `findobj` and `findall`.
pub fn find(mut call: Call) -> Outcome {
    let has_roots = call.arguments.first().is_some_and(|first| first.to_text().is_none());
    let mut pending = if has_roots { take_objects(&mut call)? } else { vec![Handle::ROOT] };
    let is_flat = call.take_flag("flat");
    call.take_flag("-and");
    call.take_options_where(0, |_| true);
    if !call.arguments.is_empty() || call.options.iter().any(|option| option.0.starts_with('-')) {
        return Err(call.unreadable());
    }
    pending.reverse();
    let mut found = Vec::new();
    while let Some(object) = pending.pop() {
        if call.options.iter().all(|(name, wanted)| has_value(call.scene, object, name, wanted)) {
            found.push(object);
        }
        let parts = call.scene[object].parts.iter().map(|part| part.1);
        let is_shown = |&part: &Handle| {
            call.name == "findall" || matches!(call.scene[part].kind, Kind::Legend | Kind::ColorBar)
        };
        pending.extend(
            parts.filter(is_shown).chain(call.scene[object].children.iter().copied()).filter(|_| !is_flat),
        );
    }
    Ok(Handle::column(found))
}

fn has_value(scene: &mut Scene, object: Handle, name: &str, wanted: &Value) -> bool {
    let Some(value) = scene.get(object, name) else { return false };
    match (value.to_text(), wanted.to_text()) {
        (Some(text), Some(wanted)) => {
            text == wanted || name.eq_ignore_ascii_case("Type") && text.eq_ignore_ascii_case(&wanted)
        }
        (None, Some(wanted)) => {
            crate::colour::named(&wanted).is_some_and(|colour| Grid::of(&value).values == colour)
        }
        _ => value.to_doubles() == wanted.to_doubles(),
    }
}

pub fn ancestor(mut call: Call) -> Outcome {
    let (objects, wanted) =
        (take_objects(&mut call)?, call.take().and_then(|types| types.to_texts()).unwrap_or_default());
    let is_wanted = |&handle: &Handle| {
        wanted.iter().any(|name| name.eq_ignore_ascii_case(&call.scene[handle].kind.name()))
    };
    Ok(Handle::column(objects.into_iter().filter_map(|object| call.scene.lineage(object).find(is_wanted))))
}

pub fn copy(mut call: Call) -> Outcome {
    let (originals, parents) = (take_objects(&mut call)?, take_objects(&mut call)?);
    let mut copies = Vec::new();
    for (&original, &parent) in
        originals.iter().rev().flat_map(|original| parents.iter().map(move |parent| (original, parent)))
    {
        let (kind, holder) = (call.scene[original].kind, call.scene[call.scene[original].parent].kind);
        if matches!(kind, Kind::Root | Kind::Figure | Kind::Other) || holder != call.scene[parent].kind {
            return Err(call.unreadable());
        }
        copies.insert(0, call.scene.copy(original, parent));
    }
    Ok(Handle::column(copies))
}

/// `delete` and `reset`.
pub fn each(mut call: Call, action: fn(&mut Scene, Handle)) -> Outcome {
    take_objects(&mut call)?.into_iter().for_each(|object| action(call.scene, object));
    call.finish([])
}

/// `rectangle` and `light`, which take nothing but properties.
pub fn primitive(mut call: Call, kind: Kind) -> Outcome {
    let axes = call.target(0);
    let object = call.scene.add(kind, axes);
    call.finish([object])
}

/// An object that keeps its properties and is not drawn. It goes when the current figure is cleared.
pub fn placeholder(scene: &mut Scene) -> Handle {
    scene.add(Kind::Other, scene.figures().pop().unwrap_or(Handle::ROOT))
}

/// (name, arguments...) of a function that does nothing here.
pub fn ignore(mut call: Call, gives_handle: bool) -> Outcome {
    let name = call.take().and_then(|name| name.to_text()).unwrap_or_default();
    call.scene.ignored.insert(name);
    call.take_options_where(0, |_| true);
    call.take_option("Parent");
    let object = gives_handle.then(|| placeholder(call.scene));
    call.finish(object)
}
