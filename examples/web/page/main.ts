// Starts the game, or says why it cannot start.

import { messageOf, setText } from "./dom.js";

const REFUSED =
  "This game needs WebAssembly, and the browser would not run it. It may be switched off, or the " +
  "browser may be too old. If the site sends a Content-Security-Policy, its script-src must allow " +
  "'wasm-unsafe-eval'.";

import("./app.js").catch((error: unknown) => {
  const isRefused = /WebAssembly|wasm/i.test(String(error)) || error instanceof EvalError;
  document.body.dataset.mode = "starting";
  setText("start-state", isRefused ? REFUSED : "The game could not start.");
  setText("start-error", messageOf(error));
});
