// What the bundler supplies.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The games, in the menu's order. */
declare const CATALOGUE: import("./types").Listing[];

/** False under the development server. */
declare const IS_RELEASE: boolean;

/** For the service worker: the site's files, and a hash of them all. */
declare const RELEASE: { hash: string; files: string[] };

/** The script's game. */
declare const manifest: import("./types").Manifest;

// Whether that game has a use for these parts of the shell. If not, they are left out of its script.
// Its declaration decides the first five, and Cargo.toml the rest.
declare const HAS_BOTS: boolean;
declare const HAS_DAILY: boolean;
/** The game is edited by commands, and not played in ticks. */
declare const HAS_EDITING: boolean;
declare const HAS_EDITOR: boolean;
declare const HAS_ZOOM: boolean;
declare const HAS_BAR_CHARTS: boolean;
declare const HAS_LINE_CHARTS: boolean;
/** A form whose rows the player adds and removes, and tables that show each row's colour. */
declare const HAS_ROW_FORMS: boolean;
/** A live table or chart in a corner of the playfield. */
declare const HAS_INSET: boolean;
/** A field that is a row of check boxes. */
declare const HAS_FLAGS: boolean;
/** Files that declare their encoding. */
declare const HAS_XML: boolean;
/** Four directions on a board: it may be shown on its side, and thumbs get a pad and zones. */
declare const HAS_STEERING: boolean;
/** A frame whose size the game chooses, and which is scaled to its box. */
declare const HAS_OWN_FRAME: boolean;
/** Content that asks to run as soon as it has opened. */
declare const HAS_AUTOSTART: boolean;
