import { apply, scramble } from "rubik-square";
import type { Cell, Metric, Position, PuzzleOptions, Scramble } from "rubik-square";

import { setAddress } from "./address.js";
import { subtitleOf } from "./course.js";
import { byId, field, messageOf, onClick, setText, setUsable } from "./dom.js";
import { Edits } from "./edits.js";
import { Game } from "./game.js";
import { shapeOf } from "./geometry.js";
import { Solution } from "./solution.js";
import type { Stage } from "./stage.js";

const FIELDS = ["board", "goal", "size", "metric"];

/** The name and the value of each of the form's fields. */
type Entries = [string, string][];

/** The mode in which any board is typed, pasted or dragged into shape, and solved. */
export class Solver {
  private readonly form = byId("editor", HTMLFormElement);
  /** The browser's own undo knows nothing of drags and shuffles, and would mix boards up. */
  private readonly edits = new Edits<Entries>();
  private listening = new AbortController();

  constructor(private readonly stage: Stage) {
    this.form.addEventListener("input", (event) => {
      this.record(isKeystroke(event) ? (event.target as HTMLInputElement).name : undefined);
      this.read();
    });
    this.form.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      byId(event.inputType === "historyUndo" ? "undo" : "redo").click();
    });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    onClick("editor-shuffle", () => this.shuffle());
  }

  /** A link is `#solver&board=...`, with the form's other fields. Without one the form stays as it is. */
  enter(link: URLSearchParams): void {
    const { signal } = (this.listening = new AbortController());
    onClick("undo", () => this.restore(this.edits.undo()), signal);
    onClick("redo", () => this.restore(this.edits.redo()), signal);
    this.stage.onChange = (cause) => {
      if (cause !== "player") return;
      this.write(this.stage.game.board, this.stage.game.rules.size);
      this.record();
    };
    setText("title", "Solver");
    if (link.has("board")) this.form.reset();
    for (const name of FIELDS)
      field(this.form, name).value = link.get(name) ?? field(this.form, name).value;
    if (link.has("board") || field(this.form, "board").value) {
      this.record();
      this.read();
    } else {
      this.shuffle();
    }
  }

  leave(): void {
    this.listening.abort();
  }

  private get entries(): Entries {
    return FIELDS.map((name) => [name, field(this.form, name).value]);
  }

  private get options(): PuzzleOptions {
    const given = (name: string): string | undefined =>
      field(this.form, name).value.trim() || undefined;
    return { goal: given("goal"), size: given("size"), metric: given("metric") as Metric };
  }

  /** Throws the library's message. */
  private position(): Position {
    return apply(field(this.form, "board").value, [], this.options);
  }

  private read(): void {
    try {
      const position = this.position();
      const about = [subtitleOf(position.size), "Drag to edit", ...position.notes];
      this.stage.open(new Game(position));
      this.stage.assist(Solution);
      this.report(about.join(" · "), "");
    } catch (error) {
      this.fail(error);
    }
  }

  private shuffle(): void {
    try {
      const { board, size } = this.scramble();
      this.write(board, size);
    } catch (error) {
      this.record();
      this.fail(error);
      return;
    }
    this.record();
    this.read();
  }

  /** A goal on one line may not tell its shape. It then takes that of the text, or of the last board. */
  private scramble(): Scramble {
    const { options } = this;
    const { board } = Object.fromEntries(this.entries);
    const sizes = [
      (): string => this.position().size,
      (): undefined => undefined,
      (): string => apply(board ?? "", []).size,
      (): string => this.stage.game.rules.size,
    ];
    for (const size of sizes) {
      try {
        return scramble({ ...options, size: options.size ?? size() });
      } catch {
        // The next may fit.
      }
    }
    return scramble(options);
  }

  private fail(error: unknown): void {
    this.stage.clear();
    this.stage.say("No board to solve yet.", messageOf(error));
    this.report("", messageOf(error));
  }

  private report(subtitle: string, error: string): void {
    setText("subtitle", subtitle);
    setText("editor-error", error);
    byId("editor-board").setAttribute("aria-invalid", String(error !== ""));
  }

  private write(board: Cell[], size: string): void {
    const { columns } = shapeOf(size);
    const width = Math.max(...board.map((tile) => String(tile).length));
    const cells = board.map(
      (tile, cell) => String(tile).padStart(width) + ((cell + 1) % columns ? " " : "\n"),
    );
    field(this.form, "board").value = cells.join("").trimEnd();
  }

  private record(run?: string): void {
    this.edits.record(this.entries, run);
    this.showEdits();
  }

  private restore(entries: Entries | undefined): void {
    if (!entries) return;
    for (const [name, value] of entries) field(this.form, name).value = value;
    this.showEdits();
    this.read();
  }

  private showEdits(): void {
    setUsable("undo", this.edits.canUndo);
    setUsable("redo", this.edits.canRedo);
    const given = this.entries.filter(([name, value]) => name === "board" || value);
    setAddress(`solver&${new URLSearchParams(given).toString()}`);
  }
}

/** Whether one character was typed or deleted. */
function isKeystroke(event: Event): boolean {
  if (!(event instanceof InputEvent)) return false;
  const isTyped = /^(insert(Text|LineBreak|CompositionText)|deleteContent)/.test(event.inputType);
  return isTyped && (event.isComposing || (event.data ?? "").length <= 1);
}
