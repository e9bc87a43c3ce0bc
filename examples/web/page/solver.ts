import { apply, scramble } from "rubik-square";
import type { Cell, Metric, PuzzleOptions } from "rubik-square";

import { byId, field, messageOf, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { shapeOf } from "./geometry.js";
import { subtitleOf } from "./levels.js";
import { Solution } from "./solution.js";
import type { Stage } from "./stage.js";

const FIELDS = ["board", "goal", "size", "metric"];
/** Browsers limit how often the address may change. */
const LINK_DELAY_MS = 350;

/** The mode in which any board is typed, pasted or dragged into shape, and solved. */
export class Solver {
  private readonly form = byId("editor", HTMLFormElement);
  private linkTimer = 0;

  constructor(private readonly stage: Stage) {
    this.form.addEventListener("input", () => this.read());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    onClick("editor-shuffle", () => this.shuffle());
  }

  /** A link is `#solver&board=...`, with the form's other fields. Without one the form stays as it is. */
  enter(link: URLSearchParams): void {
    this.stage.onChange = (cause) => {
      if (cause === "player") this.write(this.stage.game.board, this.stage.game.rules.size);
    };
    setText("title", "Solver");
    if (link.has("board")) this.form.reset();
    for (const name of FIELDS)
      field(this.form, name).value = link.get(name) ?? field(this.form, name).value;
    if (link.has("board") || field(this.form, "board").value) this.read();
    else this.shuffle();
  }

  leave(): void {
    clearTimeout(this.linkTimer);
  }

  private get options(): PuzzleOptions & { metric: Metric } {
    const given = (name: string): string | undefined =>
      field(this.form, name).value.trim() || undefined;
    return { goal: given("goal"), size: given("size"), metric: given("metric") as Metric };
  }

  private read(): void {
    this.attempt(() => {
      const position = apply(field(this.form, "board").value, [], this.options);
      setText(
        "subtitle",
        [subtitleOf(position.size), "Drag to edit", ...position.notes].join(" · "),
      );
      this.stage.open(new Game(position, position.board));
      this.stage.assist(Solution);
    });
    this.updateLink();
  }

  private shuffle(): void {
    this.attempt(() => {
      const { options } = this;
      const isFree =
        !options.size && !options.goal && !this.stage.isIdle && field(this.form, "board").value;
      const { board, size } = scramble(isFree ? { size: this.stage.game.rules.size } : options);
      this.write(board, size);
      this.read();
    });
  }

  /** Shows the library's message if `act` throws. */
  private attempt(act: () => void): void {
    let message = "";
    try {
      act();
    } catch (error) {
      message = messageOf(error);
      this.stage.assist();
      this.stage.isIdle = true;
      this.stage.say("No board to solve yet.");
    }
    if (message || !this.stage.isIdle) setText("editor-error", message);
    byId("editor-board").setAttribute("aria-invalid", String(this.stage.isIdle));
  }

  private write(board: Cell[], size: string): void {
    const { columns } = shapeOf(size);
    const width = Math.max(...board.map((tile) => String(tile).length));
    const cells = board.map(
      (tile, cell) => String(tile).padStart(width) + ((cell + 1) % columns ? " " : "\n"),
    );
    field(this.form, "board").value = cells.join("").trimEnd();
    this.updateLink();
  }

  private updateLink(): void {
    const given = FIELDS.map((name) => [name, field(this.form, name).value]).filter(
      ([name, value]) => name === "board" || value,
    );
    clearTimeout(this.linkTimer);
    this.linkTimer = window.setTimeout(() => {
      history.replaceState(null, "", `#solver&${new URLSearchParams(given).toString()}`);
    }, LINK_DELAY_MS);
  }
}
