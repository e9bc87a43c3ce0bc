// Chooses the mode from the address, and hands keys to the board and the buttons.

import { byId, onClick } from "./dom.js";
import { Play } from "./play.js";
import { Solver } from "./solver.js";
import { Stage } from "./stage.js";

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

const stage = new Stage();
const play = new Play(stage);
const solver = new Solver(stage);

function enter(link: string): void {
  const fields = new URLSearchParams(link);
  const mode = fields.has("solver") ? "solver" : "play";
  document.body.dataset.mode = mode;
  for (const each of ["play", "solver"])
    byId(`mode-${each}`).setAttribute("aria-pressed", String(each === mode));
  if (mode === "solver") {
    play.leave();
    solver.enter(fields);
  } else {
    solver.leave();
    play.enter(link);
  }
}

function press(event: KeyboardEvent): boolean {
  const { target, key } = event;
  const isOnStage =
    target === document.body || (target instanceof Node && byId("stage").contains(target));
  if (!isOnStage || event.altKey) return false;
  const isCommand = event.ctrlKey || event.metaKey;
  if (!isCommand && stage.input.key(event)) return true;
  // Space belongs to the button that has the focus.
  if (key === " " && target instanceof HTMLButtonElement) return false;

  const command = key === "z" ? "undo" : undefined;
  const id = isCommand ? command : SHORTCUTS[key.toLowerCase()];
  if (!id || byId(id).offsetParent === null) return false;
  byId(id).click();
  return true;
}

document.addEventListener("keydown", (event) => {
  if (press(event)) event.preventDefault();
});
onClick("mode-play", () => enter(""));
onClick("mode-solver", () => enter("solver"));
// By the time of the event, the page may have written its own address over the new one.
window.addEventListener("hashchange", ({ newURL }) => enter(new URL(newURL).hash.slice(1)));
enter(location.hash.slice(1));
