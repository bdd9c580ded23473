export interface ArcadeState {
  phase: "ready" | "playing" | "paused" | "over";
  tick: number;
  /** 16 hex digits of the simulation's state. */
  hash: string;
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
}

declare global {
  interface GlobalEventHandlersEventMap {
    "arcade-ready": CustomEvent<ArcadeState>;
    "arcade-over": CustomEvent<ArcadeState>;
    "arcade-error": CustomEvent<string>;
    /** The player asked for a snippet. Cancel it to show your own screen in place of Share. */
    "arcade-embed": CustomEvent<null>;
  }
}
