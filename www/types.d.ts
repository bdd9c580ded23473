// What crosses between Rust and the shell. src/web/mod.rs and src/engine/ are the other side.

export type Phase = "ready" | "playing" | "paused" | "over";

export interface State {
  phase: Phase;
  tick: number;
  hash: string;
}

/** The exports of one wasm instance. A refusal is thrown as a string. */
export interface Core {
  declaration(): string;
  open(attributes: string, data: string | undefined, store: RecordStore): void;
  tick(micros: number): void;
  input(action: string, down: boolean): void;
  draw(context: CanvasRenderingContext2D, width: number, height: number): void;
  thumbnail(context: CanvasRenderingContext2D, picture: number, width: number, height: number): void;
  look(dark: boolean, calm: boolean, ratio: number, overrides: number[]): void;
  pointer(motion: number, x: number, y: number, flags: number, a: number, b: number): void;
  command(name: string, arg: string): void;
  configure(options: string): void;
  load(text: string): void;
  play(): void;
  pause(): void;
  restart(): void;
  autoplay(on: boolean): void;
  step(steps: bigint): void;
  work(): boolean;
  flags(): number;
  report(which: number): string;
  share(): string;
  save(): string;
}

export interface RecordStore {
  rank(key: string): number | undefined;
  text(key: string): string;
  list(prefix: string): string;
  offer(key: string, rank: number, text: string): void;
  forget(key: string): void;
}

/** What the build puts in a game's script: its wasm, and what the element must know before that has started. */
export interface Manifest {
  id: string;
  title: string;
  options: string[];
  aspect: [number, number];
  /** The size attribute that shapes the box. */
  shapedBy?: string;
  /** Deflated, in base64. */
  wasm: string;
  /** Makes an instance with wasm-bindgen glue of its own. */
  glue(module: WebAssembly.Module): Promise<Core>;
}

export interface Declaration {
  id: string;
  title: string;
  tagline: string;
  help: string[];
  mouseHint: string;
  touchHint: string;
  options: Setting[];
  actions: Action[];
  content: { noun: string; maxBytes: number } | null;
  aspect: [number, number];
  fixedFrame: [number, number] | null;
  recorded: boolean;
  zooms: boolean;
  daily: Record<string, string> | null;
  preview: Record<string, string>;
}

/** What the menu knows of a game before it loads that game's script. */
export type Listing = Pick<Declaration, "id" | "title" | "tagline" | "daily" | "preview"> & { options: string[] };

export interface Setting {
  name: string;
  label: string;
  kind: "int" | "size" | "choice" | "flags" | "toggle" | "text" | "colour";
  range: [number, number];
  choices: [value: string, label: string][];
  default: string;
  shapesBox: boolean;
}

export interface Action {
  name: string;
  label: string;
  delivery: "tap" | "hold" | "command";
  keys: string;
  pad: number | null;
  seat: number;
  place: "nowhere" | "menu" | "bar" | "touch";
  icon: string | null;
  hint: string;
  repeats: boolean;
}

export interface Button {
  label: string;
  command: string;
  arg: string;
  icon?: string;
  pressed?: boolean;
  disabled?: boolean;
  primary?: boolean;
  submits?: boolean;
  slider?: [value: number, most: number];
}

export interface Row {
  cells: string[];
  swatch: string | null;
  struck: boolean;
  button: Button | null;
}

export interface Card {
  picture: number;
  note: string;
  button: Button;
}

export interface Bar {
  label: string;
  colour: string;
  span: [number, number];
  mark: number | null;
  text: string;
}

export type Part =
  | { text: string }
  | { form: [Setting, string][] }
  | { grid: Setting[]; rows: string[][]; most: number }
  | { table: string[]; rows: Row[] }
  | { gallery: Card[] }
  | { bars: Bar[]; caption: string }
  | { line: number[]; caption: string };

export interface Panel {
  title: string;
  parts: Part[];
  buttons: Button[];
}

export interface Ending {
  title: string;
  text: string;
  rows: [string, string][];
  next: Button;
  more: Button[];
}

export interface Screen {
  stats: [label: string, value: string][];
  toolbar: Button[];
  inset: Panel | null;
  ending: Ending | null;
  progress: [label: string, thousandths: number | null] | null;
  replay: boolean;
  editing: boolean;
  swipes: boolean;
  seats: number;
  /** For each declared action, whether it has a use just now. */
  offered: boolean[];
  cursor: string;
}

export type Cue = [wave: number, from: number, to: number, milliseconds: number, volume: number, delay: number];

export type Notice =
  | { say: string }
  | { panel: Panel }
  | { export: [fileName: string, text: string] }
  | { copy: string }
  | { screen: string };

export interface Mail {
  cues: Cue[];
  notices: Notice[];
}
