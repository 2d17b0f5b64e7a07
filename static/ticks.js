// Running the ticks that a link or a command has asked for, with progress shown and a way to stop.

/**
 * Shows progress while some work runs. The work's `report` throws an AbortError once the user has stopped it.
 * @typedef {(title: string, work: (report: (share: number) => void) => Promise<void>) => Promise<unknown>} Progress
 */

/**
 * The status once the world has got to where it was going, or has been stopped on the way.
 * @param {import("./engine.js").Engine} engine
 * @param {Status} status It holds nothing else while it is `behind`.
 * @param {Progress} withProgress
 * @param {() => Promise<unknown>} paint Shows the world on the way.
 * @returns {Promise<Status>}
 */
export async function caughtUp(engine, status, withProgress, paint = async () => {}) {
  if (!status.behind) return status;
  // What one burst can do needs no progress bar.
  let left = await engine.call("catch_up");
  if (left) {
    await withProgress(`Running ${status.behind.toLocaleString("en")} ticks`, async (report) => {
      for (let due = 0; left; left = await engine.call("catch_up")) {
        report(1 - left / status.behind);
        if (performance.now() < due) continue;
        const began = performance.now();
        await paint();
        // Painting takes at most a quarter of the time.
        due = performance.now() + 3 * (performance.now() - began);
      }
    }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
  }
  return engine.call("arrive");
}
