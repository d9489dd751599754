//! A grid of characters, each with its place in the file, and the maze that it spells.

use super::Format;
use super::text::quote;
use crate::diagnostic::{Place, Report, plural};
use crate::grid::Pos;
use crate::maze::{Extras, GhostStart, MAX_GHOSTS, MAX_SIDE, Maze, Tile};

pub(crate) const FENCED_LEGEND: &str = " #.@PGXpgx123456789";
pub(super) const HW6_LEGEND: &str = " #.PghosGHOS";
pub(super) const LAY_LEGEND: &str = " %.oPG1234";

pub(crate) struct Row {
    pub line: usize,
    /// Each character with its column in the line.
    pub symbols: Vec<(char, usize)>,
}

impl Row {
    pub(super) fn new(line: usize, first_column: usize, symbols: &[char]) -> Row {
        Row { line, symbols: symbols.iter().copied().zip(first_column..).collect() }
    }

    pub(crate) fn place(&self, index: usize) -> Place {
        let past_the_end = || self.symbols.last().map_or(0, |&(_, column)| column + 1);
        Place::at(
            self.line,
            self.symbols.get(index).map_or_else(past_the_end, |&(_, column)| column),
        )
    }
}

pub(crate) struct Rows {
    pub format: Format,
    pub width: usize,
    pub rows: Vec<Row>,
    /// What short rows are filled with.
    pub filler: char,
    /// The first line after the map.
    pub end: usize,
}

/// Whether most of what `symbols` holds, spaces aside, is in the legend.
pub(super) fn resembles(symbols: &[char], legend: &str) -> bool {
    let marks = symbols.iter().filter(|symbol| !symbol.is_ascii_whitespace());
    let known = marks.clone().filter(|&&symbol| legend.contains([symbol])).count();
    known * 3 >= marks.count() * 2 && known > 0
}

impl Rows {
    pub(crate) fn place(&self, pos: Pos) -> Place {
        self.rows.get(pos.y as usize).map_or(Place::START, |row| row.place(pos.x as usize))
    }

    pub(crate) fn symbol(&self, pos: Pos) -> char {
        self.rows[pos.y as usize]
            .symbols
            .get(pos.x as usize)
            .map_or(self.filler, |&(symbol, _)| symbol)
    }

    pub(super) fn has_player(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.symbols).any(|(symbol, _)| matches!(symbol, 'P' | 'p'))
    }

    /// What stands at the end of a row that is too wide is not also reported as missing.
    fn has_past_the_edge(&self, wanted: char) -> bool {
        let mut past = self.rows.iter().flat_map(|row| row.symbols.iter().skip(self.width));
        past.any(|(symbol, _)| symbol.eq_ignore_ascii_case(&wanted))
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        let least = if self.format == Format::Hw6 { 1 } else { 3 };
        [self.width, self.rows.len()].iter().all(|side| (least..=MAX_SIDE).contains(side))
    }

    /// Reports all errors. The maze is good only for finding more of them if there were any.
    pub(super) fn to_maze(&self, may_lack_ghosts: bool, report: &mut Report) -> Option<Maze> {
        let (width, height) = (self.width, self.rows.len());
        let start = self.place(Pos::default());
        if !self.is_within_limits() {
            let (limit, hint) = if width.max(height) > MAX_SIDE {
                ("the limit is 256 × 256", "Remove some rows or columns.")
            } else {
                ("the least is 3 × 3", "Add rows or columns.")
            };
            report.error(start, format!("the map is {width} × {height} tiles; {limit}"), hint);
            return None;
        }
        let is_board = self.format == Format::Hw6;
        let mut maze = Maze {
            width: width as i32,
            height: height as i32,
            tiles: Vec::with_capacity(width * height),
            player: Pos::default(),
            ghosts: Vec::new(),
            extras: Extras {
                turn_based: is_board,
                solid_edges: is_board || self.format == Format::Lay,
                ..Extras::default()
            },
        };
        let mut players = Vec::new();
        for pos in maze.positions() {
            let symbol = self.symbol(pos);
            let meaning = self.meaning(symbol, pos, report);
            match meaning {
                'P' => players.push(pos),
                'G' => maze.ghosts.push(GhostStart {
                    pos,
                    letter: is_board.then(|| symbol.to_ascii_lowercase()),
                }),
                _ => {}
            }
            maze.tiles.push(match meaning {
                '#' => Tile::Wall,
                'X' => Tile::Gate,
                '.' => Tile::Dot,
                '@' => Tile::Energizer,
                '1'..='9' => Tile::Teleport(meaning as u8 - b'0'),
                'G' if is_board && symbol.is_ascii_uppercase() => Tile::Dot,
                _ => Tile::Floor,
            });
        }
        if maze.ghosts.is_empty() && !may_lack_ghosts && !self.has_past_the_edge('G') {
            report.error(start, "the map has no ghost".into(), "Put at least one G on it.");
        }
        self.check_counts(&maze, &players, report);
        maze.player = *players.first()?;
        Some(maze)
    }

    /// What `symbol` stands for, in the fenced legend.
    pub(crate) fn meaning(&self, symbol: char, pos: Pos, report: &mut Report) -> char {
        let (legend, meanings, hint) = match self.format {
            Format::Hw6 => {
                (HW6_LEGEND, " #.PGGGGGGGG", "Use # . P or space, and g h o s for ghosts.")
            }
            Format::Lay => (LAY_LEGEND, " #.@PGGGGG", "Use % . o P G or space."),
            _ => (
                FENCED_LEGEND,
                " #.@PGXPGX123456789",
                "Use # . @ X P G or space, and 1 to 9 for teleports.",
            ),
        };
        if let Some(index) = legend.bytes().position(|known| char::from(known) == symbol) {
            return meanings.as_bytes()[index].into();
        }
        let hint = if self.format == Format::Plain && "hosHOS".contains([symbol]) {
            "An energizer is @. If this is an HW6 board, start it with a line `rows columns`."
        } else {
            hint
        };
        let name =
            if symbol == '\t' { "a tab".into() } else { quote(symbol.encode_utf8(&mut [0; 4])) };
        report.error(self.place(pos), format!("{name} is not a tile"), hint).tiles = vec![pos];
        ' '
    }

    fn check_counts(&self, maze: &Maze, players: &[Pos], report: &mut Report) {
        let mut error = |tiles: &[Pos], index: usize, message, hint| {
            let place = self.place(tiles.get(index).copied().unwrap_or_default());
            report.error(place, message, hint).tiles = tiles.to_vec();
        };
        match players.len() {
            0 if !self.has_past_the_edge('P') => {
                error(&[], 0, "the map has no player".into(), "Put one P where the player starts.")
            }
            0 | 1 => {}
            count => {
                error(players, 1, format!("the map has {count} players"), "Keep exactly one P.")
            }
        }
        let has_energizer = maze.count(Tile::Energizer) > 0;
        if maze.count(Tile::Dot) == 0 && !self.has_past_the_edge('.') {
            let aside = if has_energizer { ", only energizers" } else { "" };
            error(&[], 0, format!("the map has no dot{aside}"), "Put at least one . on it.");
        }
        if let Some(extra) = maze.ghosts.get(MAX_GHOSTS) {
            let message = format!("the map has {} ghosts; the limit is 255", maze.ghosts.len());
            error(&[extra.pos], 0, message, "Remove some ghosts.");
        }
        let mut teleports: [Vec<Pos>; 10] = Default::default();
        for (pos, tile) in maze.positions().zip(&maze.tiles) {
            if let Tile::Teleport(digit) = tile {
                teleports[*digit as usize].push(pos);
            }
        }
        for (digit, ends) in
            teleports.iter().enumerate().filter(|(_, ends)| !matches!(ends.len(), 0 | 2))
        {
            let message = format!("teleport {digit} stands {}", plural(ends.len(), "time"));
            error(
                ends,
                ends.len().min(3) - 1,
                message,
                "A teleport's digit must stand exactly twice.",
            );
        }
        let mut letters = Vec::new();
        for (pos, letter) in maze.ghosts.iter().filter_map(|ghost| Some((ghost.pos, ghost.letter?)))
        {
            if letters.contains(&letter) {
                let message = format!("ghost {letter} stands more than once");
                let hint = "Ghosts of one name move in reading order. Give each its own letter.";
                report.warn(self.place(pos), message, hint).tiles = vec![pos];
            } else {
                letters.push(letter);
            }
        }
    }
}
