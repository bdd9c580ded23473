import type { CommonState } from "../generated/core";

export interface ArcadeState extends CommonState {}

/** An on/off attribute is on when present, unless its value is `false` or `off`. */
export type OnOff = boolean | "" | "on" | "off" | "true" | "false";

/** What an attribute's property takes. `null` and `undefined` remove the attribute. */
export type AttributeValue = string | number | boolean | null | undefined;

/** A count of steps. Past 2^53 it has to be a bigint or a decimal string. */
export type Steps = number | bigint | string;

/** A computer player, asked before each step. It gives an action's name, or nothing to carry straight on. */
export type Pilot<State = object, Action extends string = string> = (
  state: ArcadeState & State,
) => Action | null | undefined | void;

/** The attributes of every game. The build derives their properties, JSX types and manifest entries from these. */
export interface CommonAttributes {
  /** From 0 to 4294967295: the same game every time. */
  seed?: number | string;
  /** `page`, the default, is light or dark as the page around it is. `auto` follows the system. */
  theme?: "page" | "auto" | "light" | "dark";
  /** The control row. `scrub` makes a figure with play, step back and on, and a slider. */
  controls?: "full" | "minimal" | "none" | "scrub";
  /** Runs while on screen. Off under reduced motion. */
  autoplay?: OnOff;
  /** A picture, not a game: it has no card or frame, takes no input, and fills its CSS size. */
  figure?: OnOff;
  /** Shows the state after this many steps. */
  at?: number | string;
  /** Playback stops at this step. */
  until?: number | string;
  /** Returns to `at` on reaching `until`. */
  loop?: OnOff;
  /** The URL of a picture that shows until the game has drawn. */
  poster?: string;
  /** A text from `share()`, which opens that pattern, position or replay. */
  shared?: string;
  /** A pattern, levels, maze, roster or stage. In a one-line text, `|` ends a row. */
  data?: string;
  /** The URL of a file with such a text. */
  src?: string;
  /** The page that Share links to. */
  "share-url"?: string;
  /** A name under which the game in progress outlasts a reload. */
  save?: string;
  /** Starts with sound effects on, and vibration. */
  sound?: OnOff;
  /** With `sound`: starts with music on too. */
  music?: OnOff;
  /** Opens on pictures of what can be played. */
  picker?: OnOff;
  /** The game always takes keys, wheel and touch. */
  standalone?: OnOff;
  /** Fills the window, and takes its attributes from the fragment. */
  "fill-page"?: OnOff;
}

/** An element's events. They bubble, also out of a shadow root. */
export interface ArcadeEventMap<State = object> {
  /** After the first draw. */
  "arcade-ready": CustomEvent<ArcadeState & State>;
  /** After each frame in which `state.step` changed. */
  "arcade-step": CustomEvent<ArcadeState & State>;
  /** When `state.phase` changes. */
  "arcade-phase": CustomEvent<ArcadeState & State>;
  /** At an ending, and at each level won. */
  "arcade-over": CustomEvent<ArcadeState & State>;
  /** At any refusal or failure, with its message. */
  "arcade-error": CustomEvent<string>;
  /** The player asked for a snippet. Cancel it to show your own screen in place of Share. */
  "arcade-embed": CustomEvent<null>;
}

export interface ArcadeElement<State = object, Action extends string = string> extends HTMLElement {
  /** Resolves after the first draw; rejects with the message that the box shows. */
  readonly ready: Promise<void>;
  /** The phase, step and hash, and the game's own fields. */
  readonly state: ArcadeState & State;
  /** Starts or resumes. */
  play(): void;
  /** Also ends a `step` that is under way. */
  pause(): void;
  /** Asks nothing, keeps a given `seed`, and returns to `ready`. */
  restart(): void;
  /** Presses an action, or with `down` false lets it go. */
  input(action: Action, down?: boolean): void;
  /** Advances that many ticks, or the game's own steps, without the clock. */
  step(steps?: number | bigint): Promise<void>;
  /** As setting `at`. Of many quick calls, the last wins. */
  seek(step: Steps): Promise<void>;
  /** As the `data` attribute. On a rejection the game is as it was. */
  load(source: string | Blob): Promise<void>;
  /** A short, URL-safe text for the `shared` attribute. */
  share(): string;
  /** The attributes that open the present options and content in another element. */
  embedAttributes(): Record<string, string>;

  addEventListener<Name extends keyof ArcadeEventMap>(
    type: Name,
    listener: (this: this, event: ArcadeEventMap<State>[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: this, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;

  removeEventListener<Name extends keyof ArcadeEventMap>(
    type: Name,
    listener: (this: this, event: ArcadeEventMap<State>[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: this, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}
