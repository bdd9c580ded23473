// Looks for a way from any screen back to a built-in game that plays, by trying what is on screen.

const MOST_PRESSES = 200;
const ARROWS = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"];

/** Whether Enter and the arrows move the game. */
async function plays(visitor, { state }) {
  await visitor.evaluate(() => window.inspector.game().focus());
  for (const key of state.phase === "playing" ? ARROWS : ["Enter", ...ARROWS]) {
    await visitor.press({ key });
    await visitor.settle();
    await visitor.press({ wait: 150 });
    if ((await visitor.evaluate(() => window.inspector.game().state.hash)) !== state.hash) return true;
  }
  return false;
}

/**
 * Always takes the button that it has tried least, so that it gets everywhere in time.
 * @param home a view of the game as it first opens
 * @param {Set<string>} exits the last presses of ways that were found before, which are tried first
 */
export async function findWayBack(visitor, view, home, exits) {
  const tries = new Map();
  const trail = [];
  if (view.dialog) {
    await visitor.press({ key: "Escape" });
    await visitor.settle();
    view = await visitor.look();
  }
  while (trail.length < MOST_PRESSES) {
    const isBuiltIn = !view.isOwn || view.state.hash === home.state.hash;
    const isHome = !view.dialog && isBuiltIn && view.toolbar === home.toolbar && view.state.phase !== "over";
    if (isHome) {
      if (await plays(visitor, view)) {
        for (const key of trail.slice(-3)) exits.add(key);
        return true;
      }
      view = await visitor.look();
    }
    const keyOf = ({ kind, nth }) => [view.dialog, kind, nth].join("/");
    const cost = (control) => (tries.get(keyOf(control)) ?? 0) - (exits.has(keyOf(control)) ? 0.5 : 0);
    const buttons = view.controls.filter(
      ({ role, isInGame, isDisabled }) => role === "button" && isInGame && !isDisabled,
    );
    const [control] = buttons.filter(({ nth }) => nth < 3).sort((a, b) => cost(a) - cost(b));
    const step = control ? { role: control.role, kind: control.kind, nth: control.nth } : { key: "Escape" };
    const key = control ? keyOf(control) : "Escape";
    trail.push(key);
    await visitor.press(step);
    await visitor.settle();
    const next = await visitor.look();
    // A button that opens a dialog is worth many visits: one for each thing to try in there.
    const share = next.dialog && next.dialog !== view.dialog ? 1 / Math.min(next.controls.length, 20) : 1;
    tries.set(key, (tries.get(key) ?? 0) + (view.dialog ? Math.sqrt(share) : share));
    view = next;
  }
  return false;
}
