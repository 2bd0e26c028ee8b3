//! Lays out the main component's ports in the files of the command line.

use fauve_spec::{Result, error};

use super::{Array, File, Place, Plan};
use crate::check;
use crate::model::*;
use crate::shape::{Shape, UNBOUNDED};

/// Gives each port's place. A port that no file lists has one of its own, after the others.
pub fn bind(plan: &mut Plan) -> Result<Vec<Place>> {
    let (main, declared) = (plan.main, &plan.model.files);
    let is_listed =
        |port: &&Port| declared.iter().flat_map(|file| &file.ports).any(|name| name.value == port.name.value);
    let own =
        |port: &Port| DataFile { name: port.name.clone(), ports: vec![port.name.clone()], element: None };
    let others: Vec<DataFile> = main.ports.iter().filter(|port| !is_listed(port)).map(own).collect();
    let mut places: Vec<(&str, Place)> = Vec::new();
    for file in declared.iter().chain(&others) {
        let (name, span) = (&file.name.value, file.name.span);
        let ports = file.ports.iter().map(|name| check::port(main, name)).collect::<Result<Vec<_>>>()?;
        let first = *ports.first().ok_or_else(|| error(format!("the file `{name}` has no ports"), span))?;
        let (array, mut offset) = (plan.arrays.len(), 0);
        for port in ports {
            let problem = match () {
                () if places.iter().any(|(bound, _)| *bound == port.name.value) => "is listed twice",
                () if port.direction != first.direction => "goes the other way than the first port",
                () if port.shape.is_unbounded() != first.shape.is_unbounded() => {
                    "and the first port must both have a `*`, or neither"
                }
                () if file.element.is_none() && port.class() != first.class() => {
                    "has another type than the first port, so the file needs its own"
                }
                () => {
                    places
                        .push((&port.name.value, Place::Array { array, offset, shape: port.shape.clone() }));
                    offset += port.shape.volume();
                    continue;
                }
            };
            return Err(error(format!("in the file `{name}`, `{}` {problem}", port.name.value), span));
        }
        let element = file.element.as_ref().unwrap_or(&first.element);
        let class = element_class(element).ok_or_else(|| {
            error(format!("`{element}` is no type of numbers, such as `uint8` or `single`"), span)
        })?;
        let shape: Shape =
            first.shape.is_unbounded().then_some(UNBOUNDED).into_iter().chain([offset]).collect();
        plan.arrays.push(Array { name: name.clone(), class, shape, space: Space::Global, fused: None });
        plan.files.push(File { name: file.name.clone(), array, is_input: first.is_input() });
    }
    places.sort_by_key(|(name, _)| main.ports.iter().position(|port| port.name.value == *name));
    Ok(places.into_iter().map(|(_, place)| place).collect())
}
