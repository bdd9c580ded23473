export interface SnakeState {
  score: number;
  length: number;
  /** `[x, y]`, from the top left. */
  head: [number, number];
  /** Alone: the board is full. With a rival: this snake has won. */
  won: boolean;
}

export interface GameState extends SnakeState {
  /** Where each berry lies, oldest first. */
  food: [number, number][];
  /** The second snake, in a game of two. */
  rival?: SnakeState;
}
