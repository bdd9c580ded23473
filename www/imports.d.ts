// What the bundler supplies.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The games, in the menu's order. */
declare const CATALOGUE: import("./types").Listing[];
