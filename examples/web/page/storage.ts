// The browser's storage, as JSON under this page's own keys. What the browser refuses to store is
// kept in memory for the visit, and tried again at each later write.

const PREFIX = "rubik-square/";

/** Null stands for a removal. */
const unsaved = new Map<string, string | null>();

export function hasUnsaved(): boolean {
  return [...unsaved.values()].some((text) => text !== null);
}

/** Reads afresh each time, since another tab may have written. */
export function readText(key: string): string | null {
  const text = unsaved.get(key);
  if (text !== undefined) return text;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null if there is nothing, or no JSON. */
export function read(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function write(key: string, value: unknown): void {
  unsaved.set(key, value === null ? null : JSON.stringify(value));
  for (const [key, text] of unsaved) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      // It stays unsaved.
    }
  }
}

/** What follows `start` in each key that begins so. */
export function keysAfter(start: string): string[] {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is switched off.
  }
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** Calls `listener` whenever another tab may have written. A page that is put away misses events. */
export function onOthersWrite(listener: () => void): void {
  window.addEventListener("storage", listener);
  window.addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", listener);
}
