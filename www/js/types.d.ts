// The page's own types, and those made from the Rust ones.

import type * as Rust from "../wakka-lab.js";

export type * from "../wakka-lab.js";

/** The page also draws things that the engine does not send, such as dots. */
export type Sprite = Omit<Rust.Sprite, "kind"> & { kind: string; colour?: string };

export type Maze = Pick<Rust.Stage, "width" | "height" | "tiles" | "wraps"> & { solid_edges?: boolean };

/** Tiles from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Draws in tiles. `sight` is the part of the maze that shows. */
export type Overlay = (context: CanvasRenderingContext2D, sight: Area) => void;

/** What a key or a button can ask for: a command of the engine's, or of the page's. */
export type Action = Rust.Command | "mute" | "fullscreen" | "workshop" | "menu";

export type FileKind = "map" | "config";

/** A map or a config. */
export interface Source {
  name: string;
  text: string;
  /** It comes from the site, bundled or put there by its host, and `name` is what an address takes. */
  isBundled: boolean;
  /** It joins My mazes, as one's own or as someone else's, once it has been played. */
  keepAs?: "own" | "shared";
  /** It is that date's challenge, when it is played under the usual rules. */
  daily?: { date: string };
}

/** What is played with company, and the device of each seat, as input/seats.js names them. */
export interface Party {
  play: "levels" | "hunt" | "rush";
  seats: string[];
}

/** What the next game is made of. The game, difficulty, search and party overrule the files. */
export interface Choices {
  map: Source;
  config: Source;
  game?: "realtime" | "turns";
  difficulty?: number;
  search?: "bfs" | "dijkstra";
  party?: Party;
  /** Of a pack, counted from 1. */
  startMaze?: number;
  /** The run that is raced, as text, and what it scores in the end. */
  rival?: { replay: string; score: number; name?: string };
  /** Some came with a way to play, a replay or a link. This tab keeps them until it goes home. */
  isBorrowed?: boolean;
}

export interface Preferences {
  muted: boolean;
  volume: number;
  pad: boolean;
  /** In per cent. 0 leaves it to the rules. */
  gameSpeed: number;
  /** For the score tables. */
  name?: string;
  /** By screen, for those that have a board of their own. */
  mazes?: Record<string, string>;
  /** The search lab's choices, as its address has them. */
  searchLab?: string;
  /** On the Journey. */
  hasGentleGhosts?: boolean;
  /** The workshop's. */
  mirror?: string;
  /** As their fields on the bots' bench have them. */
  botBench?: { seed: string; speed: string };
  projector?: "dark" | "light";
  /** As the lobby was left. */
  party?: Party;
  /** Until then the page shows how. */
  hasSteered?: boolean;
  /** Rebound keys, by their position on the keyboard. */
  keys: Record<string, { action: Action; name: string }>;
}

/** Another game's maze, on its way through the import screen. */
export interface ForeignMaze {
  name: string;
  text: string;
  /** Why it is not simply loaded, if that is more than its symbols. */
  doubt?: string;
}

export type JobInput<Type> = Extract<Rust.Job, { type: Type }>["input"];
export type JobOutput<Type> = Extract<Rust.JobResult, { type: Type }>["output"];

/** The second wasm, which has all of the engine. */
export type Lab = typeof import("../wakka-lab.js");
