//! The static schedule: the order of a component's parts, and that of one part's dependent repetitions.

use fauve_spec::{Result, error};

use crate::model::{Component, Connector, Part, Topology};

/// A dimension of a repetition space that runs in order.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub dimension: usize,
    pub is_backward: bool,
}

/// The positions of the parts, each after those that feed it, and as soon after them as it can be.
pub fn schedule(component: &Component) -> Result<Vec<usize>> {
    let position = |name: &Option<String>| {
        component.parts.iter().position(|part| Some(&part.name.value) == name.as_ref())
    };
    let mut feeders: Vec<Vec<(usize, &Connector)>> = vec![Vec::new(); component.parts.len()];
    let mut feeds = vec![false; component.parts.len()];
    for connector in &component.connectors {
        if let (Some(from), Some(to)) = (position(&connector.from.part), position(&connector.to.part))
            && !matches!(connector.kind, Topology::InterRepetition { .. })
        {
            feeders[to].push((from, connector));
            feeds[from] = true;
        }
    }
    let mut lasts: Vec<usize> = (0..feeds.len()).collect();
    lasts.sort_by_key(|&part| feeds[part]);
    let (mut order, mut is_placed) = (Vec::new(), vec![false; feeds.len()]);
    for last in lasts {
        let mut path = Vec::from_iter((!is_placed[last]).then_some(last));
        while let Some(&part) = path.last() {
            let Some(&(feeder, connector)) = feeders[part].iter().find(|feeder| !is_placed[feeder.0]) else {
                is_placed[part] = true;
                order.extend(path.pop());
                continue;
            };
            if let Some(start) = path.iter().position(|&waiting| waiting == feeder) {
                let cycle = [feeder].into_iter().chain(path[start..].iter().rev().copied());
                let names: Vec<&str> = cycle.map(|part| &*component.parts[part].name.value).collect();
                let message = format!("`{}` has a cycle: {}", component.name.value, names.join(" -> "));
                let help = "to use what an earlier repetition gave, make it an inter-repetition dependence";
                return Err(Box::new(error(message, connector.span).help(help)));
            }
            path.push(feeder);
        }
    }
    Ok(order)
}

/// Nested loops, outermost first, in which repetition `r - d` comes before `r` for each of the distances.
pub fn sweeps(part: &Part, distances: &[&[i64]]) -> Result<Vec<Sweep>> {
    let mut dimensions = part.repetition.storage_order();
    dimensions.retain(|&dimension| distances.iter().any(|distance| distance[dimension] != 0));
    let (mut open, mut sweeps) = (distances.to_vec(), Vec::new());
    while !dimensions.is_empty() {
        let goes = |dimension: usize, sign: i64| open.iter().any(|distance| distance[dimension] * sign > 0);
        let Some(next) = dimensions.iter().position(|&dimension| !goes(dimension, 1) || !goes(dimension, -1))
        else {
            let message = format!(
                "no order of the repetitions of `{}` suits all of the dependences {open:?}: each dimension has one in either direction",
                part.name.value
            );
            return Err(error(message, part.name.span));
        };
        let dimension = dimensions.remove(next);
        sweeps.push(Sweep { dimension, is_backward: goes(dimension, -1) });
        open.retain(|distance| distance[dimension] == 0);
    }
    Ok(sweeps)
}
