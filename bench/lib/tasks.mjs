// Times the tasks of a page's main thread, from Chromium's own trace.

const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
const MARK = "count from here";

/** Leaves out of `longestTask` all that has run so far. */
export const countFromHere = (page) => page.evaluate((name) => void performance.mark(name), MARK);

/**
 * The longest task while `act` runs, in milliseconds: by the clock, and of the thread's own processor time, which
 * other work on the machine does not add to.
 */
export async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  let trace;
  try {
    await countFromHere(page);
    await act();
  } finally {
    trace = await browser.stopTracing();
  }
  const events = JSON.parse(trace).traceEvents;
  const mark = events.filter(({ name }) => name === MARK).reduce((a, b) => (a.ts > b.ts ? a : b));
  const isOnItsThread = ({ pid, tid }) => pid === mark.pid && tid === mark.tid;
  const tasks = events.filter((event) => event.name === "RunTask" && isOnItsThread(event) && event.ts > mark.ts);
  if (!tasks.length) throw Error("The trace has no tasks");
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest("dur"), processor: longest("tdur") };
}
