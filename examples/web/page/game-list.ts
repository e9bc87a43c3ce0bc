import { subtitleOf, titleOf } from "./course.js";
import { byId, create, setText } from "./dom.js";
import { sizeOf } from "./link.js";
import { isUnfinished, removeGame, savedGames, saveGame, versionOf } from "./store.js";
import type { SavedGame, Visit } from "./store.js";

/** Drawing reads every game, so it waits for a pause in the play. */
const DELAY_MS = 300;

/** The card that lists the games that were played, the unfinished first. */
export class GameList {
  /** A removed game keeps its row for the visit, so that a slip can be put right. */
  private readonly removed = new Map<string, SavedGame>();
  private timer = 0;
  private drawn = "";

  /** `onRemoval` is told when a game has been removed or put back. */
  constructor(
    private readonly open: (visit: Visit) => void,
    private readonly onRemoval: () => void,
  ) {}

  drawSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.draw(), DELAY_MS);
  }

  private draw(): void {
    for (const link of this.removed.keys()) if (versionOf(link) !== null) this.removed.delete(link);
    const saved = savedGames();
    const games = [...saved, ...this.removed.values()]
      .filter(({ moves, earlier }) => moves.length + earlier.length > 0)
      .sort((a, b) => Number(isUnfinished(b)) - Number(isUnfinished(a)) || b.time - a.time);
    // Rows that are drawn again lose the focus.
    const picture = String([games.map(({ time }) => time), ...this.removed.keys()]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    byId("games").hidden = games.length === 0;
    setText("games-count", `${saved.filter(isUnfinished).length} unfinished`);
    byId("game-list").replaceChildren(...games.map((game) => this.row(game)));
  }

  private row(game: SavedGame): HTMLElement {
    const { link, choice, time } = game;
    const date = new Date(time).toLocaleDateString("en", { month: "short", day: "numeric" });
    const state = isUnfinished(game) ? "unfinished" : "solved";
    const about = [subtitleOf(sizeOf(link), choice?.goal), choice?.metric, date, state];
    const note = create("span", "note", about.filter(Boolean).join(" · "));
    const opener = create("button", "opener", titleOf(choice), note);
    opener.addEventListener("click", () => {
      if (this.removed.delete(link)) saveGame(game);
      this.open(game);
    });

    const remover = create("button", "quiet");
    const row = create("li", "", opener, remover);
    const label = (): void => {
      remover.textContent = this.removed.has(link) ? "Put back" : "Remove";
      row.classList.toggle("removed", this.removed.has(link));
    };
    label();
    remover.addEventListener("click", () => {
      if (this.removed.delete(link)) {
        saveGame(game);
      } else {
        this.removed.set(link, game);
        removeGame(link);
      }
      label();
      this.onRemoval();
    });
    return row;
  }
}
