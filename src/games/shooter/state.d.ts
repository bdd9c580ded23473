export interface ShooterState {
  score: number;
  lives: number;
  /** In pixels of the 640 x 480 field. */
  ship: [number, number];
  /** How many of the ship's shots are in flight. */
  shots: number;
  /** How many enemies there are, counting their parts. */
  enemies: number;
  /** How many of the enemies' bullets are in flight. */
  bullets: number;
  bombs: number;
  weapon: "gun" | "knife" | "spread" | "homing";
  /** From 1 to 5. */
  power: number;
  grazes: number;
  /** From 1. */
  stage: number;
  scene: "title" | "play" | "ending";
  won: boolean;
}
