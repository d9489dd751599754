//! Which way of writing a search gives a student's count of expanded cells.

use serde::Serialize;
use strum::VariantArray;

use super::{Algorithm, Method, Order, Search, Terrain, Variant};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Explanation {
    pub variants: Vec<Variant>,
    /// Each order of neighbours that gives the count with those, the likeliest first.
    pub orders: Vec<String>,
    /// The cost of the path that the first of these variants finds.
    pub cost: Option<u32>,
    pub words: String,
}

/// All the ways with the fewest changes from the usual one. There are none if no way gives the count.
/// `on_progress` is told how far along it is, from 0 to 1.
pub(crate) fn explain(
    terrain: &Terrain,
    algorithm: Algorithm,
    count: u32,
    mut on_progress: impl FnMut(f32),
) -> Vec<Explanation> {
    let reversed = Order::USUAL.reversed();
    let mut other_orders: Vec<Order> = Order::USUAL.rearranged().skip(1).collect();
    other_orders.sort_by_key(|&order| order != reversed);
    // Another order is one change, and so is each variant.
    let mut trials = Vec::new();
    for variants in sets_of_variants(algorithm) {
        trials.push((variants.len() + 1, variants.clone(), &other_orders[..]));
        trials.push((variants.len(), variants, &[Order::USUAL]));
    }
    trials.sort_by_key(|(changes, _, orders)| (*changes, orders.len()));

    let all: usize = trials.iter().map(|(_, _, orders)| orders.len()).sum();
    let (mut found, mut tried) = (Vec::new(), 0);
    for equally_near in trials.chunk_by(|one, other| one.0 == other.0) {
        for (_, variants, orders) in equally_near {
            let fits = |&order: &Order| {
                tried += 1;
                on_progress(tried as f32 / all as f32);
                let method = Method { algorithm, order, variants: variants.clone() };
                let search = Search::run(terrain, method);
                (search.expanded() == count).then(|| (order, search.cost()))
            };
            let fitting: Vec<_> = orders.iter().filter_map(fits).collect();
            found.extend(Explanation::of(variants, &fitting));
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

fn sets_of_variants(algorithm: Algorithm) -> Vec<Vec<Variant>> {
    let has_ties = !matches!(algorithm, Algorithm::Dfs | Algorithm::Bfs);
    let mut sets = vec![Vec::new()];
    for &variant in
        Variant::VARIANTS.iter().filter(|&&variant| has_ties || variant != Variant::NewestFirst)
    {
        let with_it: Vec<_> = sets.iter().map(|set| [&set[..], &[variant]].concat()).collect();
        sets.extend(with_it);
    }
    sets
}

impl Explanation {
    fn of(variants: &[Variant], fitting: &[(Order, Option<u32>)]) -> Option<Explanation> {
        let &(order, cost) = fitting.first()?;
        let mut changes: Vec<String> =
            variants.iter().map(|variant| variant.in_words().into()).collect();
        if order != Order::USUAL {
            let reversed = if order == Order::USUAL.reversed() { "reverse " } else { "the " };
            let others = match fitting.len() - 1 {
                0 => String::new(),
                1 => format!(" (or {})", fitting[1].0.in_words()),
                more => format!(" (or one of {more} others)"),
            };
            changes.push(format!(
                "neighbours are pushed in {reversed}order {}{others}",
                order.in_words()
            ));
        }
        let words = match changes.is_empty() {
            true => "nothing differs from the usual rules".into(),
            false => changes.join(", and "),
        };
        let orders = fitting.iter().map(|(order, _)| order.to_string()).collect();
        Some(Explanation { variants: variants.into(), orders, cost, words })
    }
}
