// What crosses from Rust. `docs/api.md` says what the fields mean.

export type Dir = "up" | "left" | "down" | "right";

export interface Pos {
  x: number;
  y: number;
}

export interface Sprite extends Pos {
  kind: string;
  dir: Dir;
  variant: number;
  pose: number;
}

export interface Note {
  wave: OscillatorType;
  from: number;
  to: number;
  delay_ms: number;
  length_ms: number;
}

export interface Hum {
  pitch: number;
  swing: number;
  swings_a_minute: number;
}

export interface Mind {
  colour: number;
  mode: string;
  method: string;
  target?: Pos;
  through: Pos[];
  radius: number;
  route: Pos[];
}

export interface Xray {
  minds: Mind[];
  mode: string;
  frames_left?: number;
  territory: Pos[];
}

export interface Frame {
  phase: "title" | "ready" | "playing" | "dying" | "cleared" | "intermission" | "game_over" | "won";
  score: number;
  lives: number;
  level: number;
  sprites: Sprite[];
  events: string[];
  dots: Uint8Array;
  mode: "title" | "live" | "watching";
  paused: boolean;
  still: boolean;
  rewinding: boolean;
  practice: boolean;
  piloted: boolean;
  autopilot: boolean;
  speed: number;
  age: number;
  position: number;
  length: number;
  stage: number;
  revision: number;
  notes: Note[];
  hum?: Hum;
  xray?: Xray;
}

export interface Setting {
  name: string;
  value: string;
  range?: [number, number];
  words: string[];
  auto: boolean;
}

export interface Maze {
  width: number;
  height: number;
  tiles: Uint8Array;
  wraps: boolean;
  solid_edges?: boolean;
}

export interface Stage extends Maze {
  title: string;
  turns: boolean;
  par?: number;
  ghosts: string[];
  banner: [number, number];
  bonuses: Uint8Array;
  settings: Setting[];
  table: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  line: number;
  column: number;
  message: string;
  hint: string;
  excerpt: string;
  caret: number;
  tiles: Pos[];
  doubts_symbols: boolean;
  legend?: string;
}

export interface ImportChoices {
  symbols: { name: string; count: number; kind: string }[];
  additions: { player: boolean; dots: boolean; ghosts: boolean };
}

export interface ImportPreview {
  width: number;
  height: number;
  tiles: Uint8Array;
  text: string;
  problems: Diagnostic[];
  legend: string;
}

export interface Lesson {
  transcript: string;
  round: string;
  notice: string;
  paths: Pos[][];
  options: string[];
}

export interface Trace {
  start: number;
  goal: number;
  walls: number[];
  visits: number[];
  path: number[];
  cells: number[];
  parents: number[];
  costs: number[];
  entered: number[];
  left: number[];
}

/** Tiles from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Draws in tiles. `sight` is the part of the maze that shows. */
export type Overlay = (context: CanvasRenderingContext2D, sight: Area) => void;
