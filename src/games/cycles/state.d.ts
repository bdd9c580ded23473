export interface CyclesState {
  /** In roster order. `colour` is `#rrggbb`, and `direction` goes from 0, north, clockwise to 7. */
  cycles: { colour: string; distance: number; alive: boolean; at: [number, number]; direction: number }[];
  /** In a duel: the round, from 1. */
  round?: number;
  /** In a duel: the rounds that each rider has won. */
  wins?: number[];
}
