/** The solver's units between looks at the clock. */
export const UNITS = 8;
/** Half a frame. */
const SLICE_MS = 8;

/**
 * Repeats `work` until it returns false or `signal` aborts. After each slice of time it calls
 * `report`, and lets the browser draw and take input.
 */
export async function inSlices(
  signal: AbortSignal,
  work: () => boolean,
  report?: () => void,
): Promise<void> {
  while (!signal.aborted) {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) {
      if (!work()) return;
    }
    report?.();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
