//! The `[wakka]` section after a fenced map: what tiles cannot say.

use std::ops::Range;

use super::fenced::is_like_row;
use super::rows::Rows;
use super::text::{Assignment, Text, indent, printable, quote, trimmed, uncommented};
use crate::diagnostic::{Place, Report, plural, suggest};
use crate::grid::{Dir, Pixel, Pos, TILE};
use crate::maze::{Graph, House, MAX_GHOSTS, Maze, Start, Tile};

const KEYS: [&str; 15] = [
    "title", "game", "par", "edges", "hidden", "player", "ghosts", "door", "seats", "bonus",
    "corners", "slow", "no_up", "straight", "quirks",
];
pub(super) const QUIRKS: [&str; 4] =
    ["greedy_ghosts", "greedy_eyes", "cyan_overflow", "strict_house"];
const PLACE_HINT: &str =
    "Write places as column,row counted from 0, with ; between them: 3,1; 4.5,7";

/// What is wrong with a value, and how to mend it.
type BadValue = (String, String);

fn bad_value<T>(message: String, hint: &str) -> Result<T, BadValue> {
    Err((message, hint.into()))
}

/// The lines of the section. One that stands after another map belongs to that map.
pub(crate) fn lines(text: &Text, rows: &Rows) -> Range<usize> {
    let is = |index: usize, mark| trimmed(&text.lines[index]).eq_ignore_ascii_case(mark);
    let is_rule =
        |index: usize| text.lines[index][indent(&text.lines[index])..].starts_with(&['-'; 3]);
    let has_row = |index: usize| {
        let mut pieces = text.lines[index].split(|&symbol| symbol == '|');
        let _outside_the_bars = (pieces.next(), pieces.next_back());
        pieces.any(|piece| is_like_row(piece) && trimmed(piece).len() > 1)
    };
    let count = text.lines.len();
    let Some(mark) =
        (rows.end..count).take_while(|&index| !has_row(index)).find(|&index| is(index, "[wakka]"))
    else {
        return 0..0;
    };
    mark + 1..(mark..count).find(|&index| is(index, "[end]") || is_rule(index)).unwrap_or(count)
}

pub(super) fn allows_no_ghost(text: &Text, rows: &Rows) -> bool {
    let mut entries =
        lines(text, rows).filter_map(|index| Assignment::read(index, &text.lines[index], '='));
    entries.any(|entry| {
        entry.name == "ghosts" && uncommented(&entry.value).eq_ignore_ascii_case("none")
    })
}

pub(super) fn read(text: &Text, rows: &Rows, maze: &mut Maze, report: &mut Report) {
    let is_grid_sound = !report.failed();
    let mut entries: [Option<Assignment>; KEYS.len()] = Default::default();
    for index in lines(text, rows) {
        let line = &text.lines[index];
        let Some(entry) = Assignment::read(index, line, '=') else {
            if !uncommented(&trimmed(line)).is_empty() {
                let hint =
                    "Write `name = value`. Put // before a comment, or [end] before free text.";
                report.warn(
                    Place::at(index, indent(line)),
                    "this line of the section was ignored".into(),
                    hint,
                );
            }
            continue;
        };
        let Some(key) = KEYS.iter().position(|key| *key == entry.name) else {
            let message = format!("{} is not a name that the section knows", quote(&entry.name));
            report.error(entry.name_place, message, &suggest(&entry.name, &KEYS));
            continue;
        };
        if let Some(earlier) = entries[key].replace(entry) {
            report.warn(
                earlier.name_place,
                format!("`{}` is set again below", earlier.name),
                "Keep one of them.",
            );
        }
    }
    // Starts cannot be judged against a grid that has the wrong actors on it.
    let can_judge =
        |entry: &&Assignment| is_grid_sound || !["player", "ghosts"].contains(&&*entry.name);
    // In the order of `KEYS`, as later ones are checked against earlier ones.
    for entry in entries.iter().flatten().filter(can_judge) {
        if let Err((message, hint)) = apply(entry, maze) {
            report.error(entry.value_place, format!("{}: {message}", entry.name), &hint);
        }
    }
    let mut places = entries
        .iter()
        .flatten()
        .filter(|entry| ["ghosts", "door", "seats"].contains(&&*entry.name));
    if let Some(entry) = places.next_back().filter(|_| !report.failed())
        && let Err((message, hint)) = check_house(maze)
    {
        report.error(entry.value_place, message, &hint);
    }
}

fn apply(entry: &Assignment, maze: &mut Maze) -> Result<(), BadValue> {
    let value = &uncommented(&entry.value).to_ascii_lowercase();
    let items = || value.split(';').map(str::trim_ascii).filter(|item| !item.is_empty());
    let choice = |word: &str, words: &[&str]| match words.iter().position(|known| *known == word) {
        Some(index) => Ok(index),
        None => bad_value(format!("{} is unknown", quote(word)), &suggest(word, words)),
    };
    let number = |max: u32| match value.parse() {
        Ok(number) if number <= max => Ok(number),
        _ => bad_value(
            format!("{} is out of range", quote(value)),
            &format!("Write a whole number from 0 to {max}."),
        ),
    };
    let open_spots =
        |maze: &Maze| items().map(|item| open_spot(item, maze)).collect::<Result<Vec<_>, _>>();
    let tiles =
        |maze: &Maze| open_spots(maze).map(|spots| spots.into_iter().map(Pixel::tile).collect());
    match entry.name.as_str() {
        "title" => {
            maze.extras.title =
                entry.value.chars().take(80).map(printable).collect::<String>().trim_ascii().into()
        }
        "game" => maze.extras.turn_based = choice(value, &["realtime", "turns"])? == 1,
        "par" => maze.extras.par = Some(number(1_000_000)?),
        "edges" => maze.extras.solid_edges = choice(value, &["wrap", "solid"])? == 1,
        "hidden" => maze.extras.hidden = number(8)? as i32,
        "player" => maze.extras.player = Some(player_start(value, maze)?),
        "ghosts" if value == "none" && maze.ghosts.is_empty() => {}
        "ghosts" => {
            maze.extras.ghosts = ghost_starts(
                items().map(|item| start(item, maze)).collect::<Result<_, _>>()?,
                maze,
            )?
        }
        "door" => {
            maze.extras.house = Some(House { door: open_spot(value, maze)?, seats: Vec::new() })
        }
        "seats" => {
            let seats = open_spots(maze)?;
            if seats.len() > MAX_GHOSTS {
                return bad_value(
                    "the limit is 255 seats".into(),
                    "Give at most one for each ghost.",
                );
            }
            let Some(house) = &mut maze.extras.house else {
                return bad_value(
                    "the house has no door".into(),
                    "Add `door = column,row`, just outside its gate.",
                );
            };
            house.seats = seats;
        }
        "bonus" => maze.extras.bonus = Some(open_spot(value, maze)?),
        "corners" => match items()
            .map(|item| spot(item).map(Pixel::tile))
            .collect::<Result<Vec<_>, _>>()?
            .try_into()
        {
            Ok(corners) => maze.extras.corners = Some(corners),
            Err(_) => {
                return bad_value(
                    "four places are needed".into(),
                    "Give one each for red, pink, cyan and orange.",
                );
            }
        },
        "slow" => maze.extras.slow = tiles(maze)?,
        "no_up" => maze.extras.no_up = tiles(maze)?,
        "straight" => maze.extras.straight = straight_tiles(tiles(maze)?, maze)?,
        _ => {
            for word in value.split([',', ';', ' ']).filter(|word| !word.is_empty()) {
                *maze.extras.quirks.switches()[choice(word, &QUIRKS)?] = true;
            }
        }
    }
    Ok(())
}

/// `column,row`, where `.5` after the column is the line between two tiles.
pub(crate) fn spot(item: &str) -> Result<Pixel, BadValue> {
    let number = |word: &str| {
        word.trim_ascii().parse().ok().filter(|number: &i32| (-512..=512).contains(number))
    };
    let pixel = item.split_once(',').and_then(|(column, row)| {
        let whole = column.trim_ascii().strip_suffix(".5");
        let centre = Pos::new(number(whole.unwrap_or(column))?, number(row)?).centre();
        Some(Pixel { x: centre.x + if whole.is_some() { TILE / 2 } else { 0 }, ..centre })
    });
    pixel.map_or_else(|| bad_value(format!("{} is not a place", quote(item)), PLACE_HINT), Ok)
}

pub(crate) fn tiles_under(at: Pixel) -> [Pos; 2] {
    [at.tile(), at.step(Dir::Right).tile()]
}

fn open_spot(item: &str, maze: &Maze) -> Result<Pixel, BadValue> {
    let at = spot(item)?;
    if tiles_under(at).iter().any(|&pos| maze.tile(pos) == Tile::Wall) {
        return bad_value(format!("{} is in a wall or off the map", quote(item)), PLACE_HINT);
    }
    Ok(at)
}

fn start(item: &str, maze: &Maze) -> Result<Start, BadValue> {
    match item.rsplit_once(' ').and_then(|(place, word)| Some((place, Dir::from_word(word)?))) {
        Some((place, dir)) => Ok(Start { at: open_spot(place, maze)?, dir }),
        None => bad_value(
            format!("{} lacks a direction", quote(item)),
            "Write a place and then up, down, left or right.",
        ),
    }
}

fn player_start(item: &str, maze: &Maze) -> Result<Start, BadValue> {
    let start = start(item, maze)?;
    if start.at.tile() != maze.player {
        return bad_value(
            "the start is not on P".into(),
            &format!("P is at {},{}.", maze.player.x, maze.player.y),
        );
    }
    let ahead =
        if start.dir == Dir::Right { maze.beside(maze.player, Dir::Right) } else { maze.player };
    let is_plain = |pos| !matches!(maze.tile(pos), Tile::Gate | Tile::Teleport(_));
    if !(start.at.is_centre() || start.dir.is_horizontal() && is_plain(ahead)) {
        return bad_value(
            "between two tiles he must face along the row, on floor".into(),
            "Write left or right.",
        );
    }
    Ok(start)
}

fn ghost_starts(starts: Vec<Start>, maze: &Maze) -> Result<Vec<Start>, BadValue> {
    let is_started = |pos| starts.iter().any(|start| start.at.tile() == pos);
    if starts.len() != maze.ghosts.len() || !maze.ghosts.iter().all(|ghost| is_started(ghost.pos)) {
        let message =
            format!("the map has {}, and each needs one start", plural(maze.ghosts.len(), "ghost"));
        return bad_value(
            message,
            "List the place of every G with a direction, or remove this line.",
        );
    }
    Ok(starts)
}

fn straight_tiles(tiles: Vec<Pos>, maze: &Maze) -> Result<Vec<Pos>, BadValue> {
    let is_walled = |pos, dir| maze.tile(maze.beside(pos, dir)) == Tile::Wall;
    match tiles.iter().find(|&&pos| !is_walled(pos, Dir::Up) || !is_walled(pos, Dir::Down)) {
        Some(pos) => bad_value(
            format!("{},{} is not in a tunnel", pos.x, pos.y),
            "It needs wall above and below.",
        ),
        None => Ok(tiles),
    }
}

/// Ghosts move through a house without looking, so its ways must be clear.
fn check_house(maze: &Maze) -> Result<(), BadValue> {
    let graph = Graph::new(maze, 0);
    let node = |pos| &graph[graph.cell(pos)];
    let house = maze.extras.house.as_ref();
    let is_housed = |start: &Start| house.is_some() && node(start.at.tile()).pen;
    let is_on_floor =
        |at| tiles_under(at).iter().all(|&pos| node(pos).twin == graph.cell(pos) && !node(pos).pen);
    let is_askew = |start: &Start| {
        !(start.at.is_centre() || start.dir.is_horizontal() && is_on_floor(start.at))
    };
    if maze.extras.ghosts.iter().any(|start| is_askew(start) && !is_housed(start)) {
        return bad_value(
            "a ghost between two tiles must face along the row, on floor".into(),
            "Write left or right.",
        );
    }
    let Some(house) = house else { return Ok(()) };
    let door = house.door.tile();
    if house.seats.is_empty() {
        return bad_value(
            "the house has no seats".into(),
            "Add `seats = column,row; ...`, inside the pen.",
        );
    }
    if !is_on_floor(house.door) || !tiles_under(house.door).iter().all(|&pos| node(pos).reachable) {
        return bad_value(
            "the door is not on the player's floor".into(),
            "Put it on the tile above the pen's gate.",
        );
    }
    let penned = maze.ghosts.iter().map(|ghost| ghost.pos).filter(|&pos| node(pos).pen);
    for seat in house.seats.iter().map(|seat| seat.tile()).chain(penned) {
        let down = (door.y + 1..=seat.y).map(|y| Pos::new(door.x, y));
        let along = (door.x.min(seat.x)..=door.x.max(seat.x)).map(|x| Pos::new(x, seat.y));
        let headroom = [seat.step(Dir::Down), seat.step(Dir::Up)];
        let is_in_pen = |pos| maze.contains(pos) && node(pos).pen;
        let rooms = along
            .flat_map(|pos| headroom.map(|row| Pos::new(pos.x, row.y)).into_iter().chain([pos]));
        if seat.y <= door.y || !down.chain(rooms).all(is_in_pen) {
            let message = format!("no clear way leads from the door to {},{}", seat.x, seat.y);
            return bad_value(
                message,
                "Ghosts go straight down, then sideways, in a pen at least three tiles high.",
            );
        }
    }
    Ok(())
}
