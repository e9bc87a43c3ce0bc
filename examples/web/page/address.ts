// Keeps the address up to date. Safari throws after 100 changes in 30 s, so they are spaced out.

const GAP_MS = 350;

let wanted: string | undefined;
let isResting = false;

/** `link` is what follows the `#`. */
export function setAddress(link: string): void {
  wanted = link;
  if (!isResting) flush();
}

/** Drops a change that is still waiting. */
export function keepAddress(): void {
  wanted = undefined;
}

export function addressOf(link: string): string {
  return new URL(`#${link}`, location.href).href;
}

function flush(): void {
  isResting = false;
  if (wanted === undefined || addressOf(wanted) === location.href) {
    keepAddress();
    return;
  }
  try {
    history.replaceState(null, "", addressOf(wanted));
    keepAddress();
  } catch {
    // It is tried again after the rest.
  }
  isResting = true;
  setTimeout(flush, GAP_MS);
}
