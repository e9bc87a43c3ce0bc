// Hands keys to the board and the buttons.

import { byId } from "./dom.js";
import type { Direction } from "./geometry.js";
import type { Input } from "./input.js";

const ARROWS: Record<string, Direction | undefined> = {
  arrowleft: "left",
  arrowright: "right",
  arrowup: "up",
  arrowdown: "down",
};
const SLIDES: Record<string, Direction | undefined> = { a: "left", d: "right", w: "up", s: "down" };
/** The id of the button that each key presses, if that is showing. */
const SHORTCUTS: Record<string, string | undefined> = {
  u: "undo",
  r: "retry",
  h: "hint",
  t: "tutor",
  p: "solution",
  n: "next",
  " ": "play-pause",
  ",": "step-back",
  ".": "step-on",
};
/** Holding a key presses only these again. */
const REPEATED = ["undo", "redo", "step-back", "step-on"];
const PUNCTUATION: Record<string, string | undefined> = { Comma: ",", Period: "." };

/** What the key types, in lower case. In an alphabet other than Latin, what it would on a US keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[ -~]*$/.test(key)) return key.toLowerCase();
  return PUNCTUATION[code] ?? code.replace(/^Key/, "").toLowerCase();
}

function commandOf(name: string, { shiftKey }: KeyboardEvent): string | undefined {
  if (name === "z") return shiftKey ? "redo" : "undo";
  return name === "y" ? "redo" : undefined;
}

export function listenToKeys(input: Input): void {
  // A control that was clicked has the focus too, but the player means the keys for the game.
  let wasClicked = false;
  document.addEventListener("pointerdown", () => (wasClicked = true));

  const belongsTo = (target: Element, name: string): boolean => {
    if (target.matches("textarea:read-write, input:read-write")) return true;
    if (wasClicked) return false;
    // Enter closes the solution.
    if (name === " ") return target.matches("button:not(#solution), summary, input, select");
    return name in ARROWS && target.matches("input, select, textarea");
  };

  const press = (event: KeyboardEvent): boolean => {
    const [name, { target }] = [nameOf(event), event];
    if (name === "tab") wasClicked = false;
    if (event.altKey || byId("goal", HTMLDialogElement).open) return false;
    const isCommand = event.ctrlKey || event.metaKey;
    if (!isCommand && target instanceof Element && belongsTo(target, name)) return false;

    const direction = isCommand ? undefined : (ARROWS[name] ?? SLIDES[name]);
    if (direction) {
      byId("board").focus({ preventScroll: true });
      input.push(direction, name in SLIDES || event.shiftKey);
      return true;
    }
    const id = isCommand ? commandOf(name, event) : SHORTCUTS[name];
    if (!id || byId(id).offsetParent === null) return false;
    if (!event.repeat || REPEATED.includes(id)) byId(id).click();
    return true;
  };

  document.addEventListener("keydown", (event) => {
    // A browser that fills in a form sends events that have no key.
    if (event instanceof KeyboardEvent && press(event)) event.preventDefault();
  });
}
