import type { CommonState } from "../generated/core";

export interface ArcadeState extends CommonState {}

/** An element's events. They bubble, also out of a shadow root. */
export interface ArcadeEventMap<State = object> {
  "arcade-ready": CustomEvent<ArcadeState & State>;
  "arcade-over": CustomEvent<ArcadeState & State>;
  "arcade-error": CustomEvent<string>;
  /** The player asked for a snippet. Cancel it to show your own screen in place of Share. */
  "arcade-embed": CustomEvent<null>;
}

export interface ArcadeElement<State = object, Action extends string = string> extends HTMLElement {
  /** Resolves after the first draw; rejects with the message that the box shows. */
  readonly ready: Promise<void>;
  readonly state: ArcadeState & State;
  play(): void;
  /** Also ends a `step` that is under way. */
  pause(): void;
  /** Asks nothing, keeps a given `seed`, and returns to `ready`. */
  restart(): void;
  input(action: Action, down?: boolean): void;
  /** Advances that many ticks, or the game's own steps, without the clock. */
  step(steps?: number | bigint): Promise<void>;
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
