export interface SokobanState {
  /** From 1. */
  stage: number;
  /** Empty if the level has none. */
  title: string;
  /** Direction presses, blocked ones too. */
  keys: number;
  moves: number;
  pushes: number;
  solved: boolean;
  /** Rows in `#@+$*.` notation. */
  board: string[];
  facing: "left" | "up" | "right" | "down";
  /** A box has the warning sign. */
  hopeless: boolean;
  /** The editor's rows while it is open. */
  draft: string[] | null;
}
