//! The places that the extra section pins to tiles, kept true as the tiles change.

use super::canvas::{Canvas, Stretch};
use super::canvas::{GHOST, PLAYER, WALL};
use crate::basics::grid::{Dir, Pixel, Pos, TILE};
use crate::format::places::{letters, spot, tiles_under};
use crate::format::search_problem::cost_run;
use crate::format::text::{Assignment, uncommented};
use crate::format::{About, Map};
use crate::maze::{MAX_GHOSTS, Tile};

/// A place, with a direction if it is a start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pin {
    pub at: Pixel,
    dir: Option<Dir>,
}

impl Pin {
    fn read(item: &str) -> Option<Pin> {
        let (place, word) = item.rsplit_once(' ').unwrap_or((item, ""));
        let dir = Dir::from_word(word);
        Some(Pin { at: spot(if dir.is_some() { place } else { item }).ok()?, dir })
    }

    pub(super) fn spell(&self) -> String {
        let (Pos { x, y }, half) = (self.at.tile(), if self.at.is_centre() { "" } else { ".5" });
        let dir = self.dir.map_or(String::new(), |dir| format!(" {}", dir.name()));
        format!("{x}{half},{y}{dir}")
    }
}

/// A line of the form `name = value // comment`.
pub(super) struct Entry<'a> {
    name: String,
    head: &'a str,
    value: &'a str,
    comment: &'a str,
}

impl Entry<'_> {
    pub(super) fn read(line: &str) -> Option<Entry<'_>> {
        let found = Assignment::read(0, &line.chars().collect::<Vec<_>>(), '=')?;
        // All that stands before a value is ASCII, so its column counts bytes too.
        let (head, rest) = line.split_at_checked(found.value_place.column as usize - 1)?;
        let (value, comment) = rest.split_at_checked(uncommented(&found.value).len())?;
        Some(Entry { name: found.name, head, value, comment })
    }

    /// `None` unless the value is a list of places.
    pub(super) fn pins(&self) -> Option<Vec<Pin>> {
        let items = self.value.split(';').map(str::trim_ascii).filter(|item| !item.is_empty());
        items
            .map(Pin::read)
            .collect::<Option<Vec<_>>>()
            .filter(|_| self.name != "title" && !About::knows(&self.name))
    }

    fn line_with(&self, pins: &[Pin]) -> String {
        let is_same = self.pins().is_some_and(|own| own == pins);
        let value = if is_same { self.value.into() } else { list(pins) };
        format!("{}{value}{}", self.head, self.comment)
    }
}

/// Whether an actor can stand half on this tile.
fn is_plain_ground(symbol: u8) -> bool {
    let tile = Tile::from_symbol(symbol);
    tile == Tile::Floor || tile.is_food()
}

fn list(pins: &[Pin]) -> String {
    pins.iter().map(Pin::spell).collect::<Vec<_>>().join("; ")
}

/// Changes each entry for which `change` has a new line. Lines keep their ends.
fn rewrite(section: &str, mut change: impl FnMut(&Entry, &str) -> Option<String>) -> String {
    let mut text = String::new();
    for line in section.split_inclusive('\n') {
        let new = Entry::read(line).and_then(|entry| change(&entry, line));
        text += new.as_deref().unwrap_or(line);
    }
    text
}

pub(super) fn has_solid_edges(section: &str) -> bool {
    let edges = section.lines().filter_map(Entry::read).rfind(|entry| entry.name == "edges");
    edges.is_some_and(|entry| entry.value.eq_ignore_ascii_case("solid"))
}

/// Moves what stands on the far borders with them, and each scatter corner with its side.
pub(super) fn stretch(section: &str, [across, down]: [Stretch; 2]) -> String {
    rewrite(section, |entry, _| {
        let shift = |at: i32, stretch: Stretch| match entry.name.as_str() {
            "corners" if at * 2 >= stretch.old => stretch.new - stretch.old,
            "corners" => 0,
            _ => stretch.target(at) - at,
        };
        let mut pins = entry.pins()?;
        for Pin { at, .. } in &mut pins {
            let tile = at.tile();
            (at.x, at.y) = (at.x + shift(tile.x, across) * TILE, at.y + shift(tile.y, down) * TILE);
        }
        Some(entry.line_with(&pins))
    })
}

/// The section made true of `canvas`, to follow `head`. What no longer fits becomes a comment.
pub(super) fn fit(
    section: &str,
    canvas: &Canvas,
    head: &str,
    losses: &mut Vec<&'static str>,
) -> String {
    let attempt = |keeps_house| {
        let mut fitter = Fitter { canvas, keeps_house, losses: Vec::new() };
        (rewrite(section, |entry, line| fitter.fit(entry, line)), fitter.losses)
    };
    // Only the loader knows whether ghosts can still find their way through the house.
    let errors = |section: &str| {
        let found = Map::parse(format!("{head}{section}")).err().unwrap_or_default();
        found.iter().filter(|problem| problem.is_error()).count()
    };
    let (housed, homeless) = (attempt(true), attempt(false));
    let faults = if housed.0 == homeless.0 { 0 } else { errors(&housed.0) };
    let (text, lost) = if faults > 0 && errors(&homeless.0) < faults { homeless } else { housed };
    losses.extend(lost);
    text
}

struct Fitter<'a> {
    canvas: &'a Canvas,
    keeps_house: bool,
    losses: Vec<&'static str>,
}

impl Fitter<'_> {
    fn fit(&mut self, entry: &Entry, line: &str) -> Option<String> {
        match entry.name.as_str() {
            "par" => {
                self.lose(super::PAR_DROPPED);
                Some(String::new())
            }
            "player" => {
                let players = self.canvas.find(PLAYER);
                let starts =
                    self.follow(entry.pins().filter(|_| players.len() == 1)?, players, true);
                Some(entry.line_with(&starts))
            }
            "ghosts" => {
                let ghosts = self.canvas.find(GHOST);
                if entry.value.eq_ignore_ascii_case("none") {
                    return (!ghosts.is_empty()).then(String::new);
                }
                let pins = entry.pins().filter(|_| (1..=MAX_GHOSTS).contains(&ghosts.len()))?;
                Some(entry.line_with(&self.follow(pins, ghosts, self.keeps_house)))
            }
            "costs" => self.keep_costs_on_the_map(entry),
            "letters" => self.follow_letters(entry),
            "door" | "seats" if !self.keeps_house => {
                self.lose("the ghost house no longer fits: `door` and `seats` are now comments");
                Some(format!("// {line}"))
            }
            "second" | "bonus" | "slow" | "no_up" | "straight" | "search_from" | "search_to" => {
                self.keep_open_places(entry, line)
            }
            _ => None,
        }
    }

    fn lose(&mut self, loss: &'static str) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// A start for each of `actors`. One that has moved keeps its turn in the list, and so its colour.
    fn follow(&self, pins: Vec<Pin>, mut actors: Vec<Pos>, allows_halves: bool) -> Vec<Pin> {
        let mut claim = |pin: &Pin| {
            actors.iter().position(|&pos| pos == pin.at.tile()).map(|index| actors.remove(index))
        };
        let stayed: Vec<Option<Pos>> = pins.iter().map(&mut claim).collect();
        let mut newcomers = actors.into_iter();
        let mut starts = Vec::new();
        for (pin, stayed) in pins.into_iter().zip(stayed) {
            let Some(pos) = stayed.or_else(|| newcomers.next()) else { continue };
            let beside = self.canvas.get(pos.step(Dir::Right));
            let has_room = allows_halves && beside.is_some_and(is_plain_ground);
            starts.push(if stayed.is_some() && has_room {
                pin
            } else {
                Pin { at: pos.centre(), ..pin }
            });
        }
        starts.extend(newcomers.map(|pos| Pin { at: pos.centre(), dir: Some(Dir::Left) }));
        starts
    }

    /// A ghost that has moved keeps its letter, and a new one takes the first that is free.
    fn follow_letters(&self, entry: &Entry) -> Option<String> {
        let (named, ghosts) = (letters(entry.value).ok()?, self.canvas.find(GHOST));
        let moved = named.iter().filter(|(pos, _)| !ghosts.contains(pos));
        let is_free =
            |letter: &char| !named.iter().any(|(_, own)| own.eq_ignore_ascii_case(letter));
        let mut spare = moved
            .map(|(_, letter)| letter.to_ascii_lowercase())
            .chain("ghos".chars().filter(is_free));
        let spell = |&pos: &Pos| {
            let own =
                named.iter().find(|(named_at, _)| *named_at == pos).map(|(_, letter)| *letter);
            format!("{},{} {}", pos.x, pos.y, own.or_else(|| spare.next()).unwrap_or('s'))
        };
        let items: Vec<String> = ghosts.iter().map(spell).collect();
        let line = format!("{}{}{}", entry.head, items.join("; "), entry.comment);
        Some(if items.is_empty() { String::new() } else { line })
    }

    fn keep_costs_on_the_map(&mut self, entry: &Entry) -> Option<String> {
        let (mut kept, mut is_cut) = (Vec::new(), false);
        for item in entry.value.split(';').map(str::trim_ascii).filter(|item| !item.is_empty()) {
            let (pos, digits) = cost_run(item).ok()?;
            let room = self.canvas.get(pos).map_or(0, |_| (self.canvas.width - pos.x) as usize);
            is_cut |= room < digits.len();
            if room > 0 {
                kept.push(format!("{},{} {}", pos.x, pos.y, &digits[..room.min(digits.len())]));
            }
        }
        is_cut.then(|| {
            self.lose("the costs of tiles that are gone were dropped");
            format!("{}{}{}", entry.head, kept.join("; "), entry.comment)
        })
    }

    fn keep_open_places(&mut self, entry: &Entry, line: &str) -> Option<String> {
        let is_wall = |pos| self.canvas.get(pos).is_none_or(|symbol| symbol == WALL);
        let is_tunnel = |pos: Pos| is_wall(pos.step(Dir::Up)) && is_wall(pos.step(Dir::Down));
        let fits = |pin: &Pin| {
            !tiles_under(pin.at).into_iter().any(is_wall)
                && (entry.name != "straight" || is_tunnel(pin.at.tile()))
        };
        let (kept, gone): (Vec<Pin>, Vec<Pin>) = entry.pins()?.into_iter().partition(fits);
        if gone.is_empty() {
            return None;
        }
        self.lose("some places in the section no longer fit the tiles: they are now comments");
        if kept.is_empty() {
            return Some(format!("// {line}"));
        }
        Some(format!("// {}{}\n{}", entry.head, list(&gone), entry.line_with(&kept)))
    }
}
