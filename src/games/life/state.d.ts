export interface LifeState {
  /** In decimal, exact at any size. */
  generation: string;
  population: string;
  /** With its world, as in `B3/S23:T8,8`. */
  rule: string;
  /** Left, top, right and bottom of the live cells, inclusive. Past 2^53 these are rounded. */
  bounds: [number, number, number, number] | null;
  /** The engine that last ran. */
  engine: "tiles" | "hashlife";
  /** Left, top, right and bottom of the cells on show, inclusive. */
  view: [number, number, number, number];
}
