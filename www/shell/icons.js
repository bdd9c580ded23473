// The shell's own icons, as SVG paths on a 24 x 24 grid.

export const PLAY = "M7 5v14l12-7z";
export const PAUSE = "M8 5v14M16 5v14";
export const RESTART = "M4 5v5h5M4.5 10A8 8 0 1 1 5 16";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const UNFOLD = "m6 9 6 6 6-6";
export const FOLD = "m6 15 6-6 6 6";
export const CLOSE = "M6 6l12 12M18 6 6 18";
export const EXPAND = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
export const SOUND = "M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12";
export const MUTED = "M3 9v6h4l5 4V5L7 9zm13 1 5 5m0-5-5 5";
export const SHARE = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
export const HELP = "M8 8a4 4 0 1 1 5 4q-1 .5-1 3m0 4v.1";
export const ARROWS = "m9 5 3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3";
export const STEP_BACK = "m15 6-6 6 6 6";
export const STEP_ON = "m9 6 6 6-6 6";
