// Fetches the solver's tables. Only guides for 4x4 need them, so the game does not wait.

import { installTables } from "rubik-square/module";

/** What `tables.js` defines. */
declare const rubikSquareTables: { default: string };

let arrival: Promise<void> | undefined;
let haveArrived = false;

export function hasTables(): boolean {
  return haveArrived;
}

/** After a failure, the next call tries again. */
export function fetchTables(): Promise<void> {
  arrival ??= new Promise((resolve, reject) => {
    // Unlike `fetch`, a script also loads when the page is opened as a file.
    const script = Object.assign(document.createElement("script"), { src: "tables.js" });
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  })
    .then(() => {
      installTables(rubikSquareTables.default);
      haveArrived = true;
    })
    .catch(() => {
      arrival = undefined;
      throw new Error("The solver’s tables could not be fetched");
    });
  return arrival;
}
