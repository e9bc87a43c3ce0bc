// Puts the parts together, and chooses the mode from the address.

import { keepAddress } from "./address.js";
import { byId, onClick } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { migrate } from "./migrate.js";
import { Play } from "./play.js";
import { Solver } from "./solver.js";
import { Stage } from "./stage.js";
import { fetchTables } from "./tables.js";

migrate();
const stage = new Stage();
const play = new Play(stage);
const solver = new Solver(stage);

function enter(link: string): void {
  const fields = new URLSearchParams(link);
  const mode = fields.has("solver") ? "solver" : "play";
  document.body.dataset.mode = mode;
  for (const each of ["play", "solver"])
    byId(`mode-${each}`).setAttribute("aria-pressed", String(each === mode));
  keepAddress();
  play.leave();
  solver.leave();
  if (mode === "solver") solver.enter(fields);
  else play.enter(link);
}

listenToKeys(stage.input);
onClick("mode-play", () => enter(""));
onClick("mode-solver", () => enter("solver"));
// A modal dialog takes the tap that closes it, so nothing beneath is pressed.
onClick("goal-small", () => byId("goal", HTMLDialogElement).showModal());
onClick("goal", () => byId("goal", HTMLDialogElement).close());
// By the time of the event, the page may have written its own address over the new one.
window.addEventListener("hashchange", ({ newURL }) => enter(new URL(newURL).hash.slice(1)));
enter(location.hash.slice(1));
// The first assistant that needs them tries again, and reports a failure.
fetchTables().catch(() => undefined);
