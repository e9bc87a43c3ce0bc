/** The solver's units between looks at the clock. */
export const UNITS = 8;
/** Half a frame. */
const SLICE_MS = 8;

/**
 * Repeats `work` until it returns false or `signal` aborts. Before each slice of time it lets the
 * browser draw and take input, and after it calls `report`.
 */
export async function inSlices(
  signal: AbortSignal,
  work: () => boolean,
  report?: () => void,
): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    const end = performance.now() + SLICE_MS;
    do {
      if (!work()) return;
    } while (performance.now() < end);
    report?.();
  }
}
