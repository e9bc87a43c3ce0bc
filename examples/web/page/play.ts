import { addressOf, setAddress } from "./address.js";
import { courseOf, keyOf, subtitleOf, titleOf } from "./course.js";
import type { Choice } from "./course.js";
import { choiceFor, levelFor } from "./dealing.js";
import { byId, capitalised, copy, counted, messageOf, onClick, setText, setUsable } from "./dom.js";
import { GameList } from "./game-list.js";
import { Hint } from "./hint.js";
import { LevelCard, starsIn } from "./level-card.js";
import { levelOf } from "./link.js";
import { starsFor, taskOf, verdictOn } from "./result.js";
import { Solution } from "./solution.js";
import type { AssistantKind, Cause, Stage } from "./stage.js";
import { hasUnsaved, onOthersWrite } from "./storage.js";
import { lastVisit, saveStars, saveVisit } from "./store.js";
import type { Visit } from "./store.js";
import { SyncedGame } from "./synced-game.js";
import { Tutor } from "./tutor.js";

/** By the id of the button that calls each. */
const ASSISTANTS: [string, AssistantKind][] = [
  ["hint", Hint],
  ["tutor", Tutor],
  ["solution", Solution],
];

/** The mode in which levels are played against their par. */
export class Play {
  private readonly card = new LevelCard((choice, byButton) => {
    if (byButton) this.lookAtBoard();
    this.leave();
    void this.deal(choice);
  });
  private readonly list = new GameList(
    (visit) => {
      this.lookAtBoard();
      this.leave();
      if (!this.resume(visit)) void this.deal(this.card.after(null));
    },
    () => this.follow(),
  );
  /** Undefined while a level is being dealt, and in the other mode. */
  private current: SyncedGame | undefined;
  private dealing = new AbortController();
  /** What the coach says, in place of the task, until the player moves. */
  private notice: [string, string] | undefined;
  private stars = 0;

  constructor(private readonly stage: Stage) {
    const whilePlaying = (id: string, act: (current: SyncedGame) => void): void => {
      onClick(id, () => {
        if (this.current) act(this.current);
      });
    };
    whilePlaying("undo", ({ game }) => {
      if (game.moves.length > 0) stage.undo();
      else if (game.earlier.length > 0) this.restart(() => game.undoRetry());
    });
    whilePlaying("retry", ({ game }) => this.restart(() => game.retry()));
    whilePlaying("next", ({ choice }) => {
      this.lookAtBoard();
      this.leave();
      void this.deal(this.card.after(choice));
    });
    whilePlaying("share", ({ link }) => void copy(addressOf(link), "the page’s address"));
    for (const [id, Kind] of ASSISTANTS) {
      whilePlaying(id, ({ game }) => {
        const isDismissed = stage.called === Kind;
        if (game.isSolved && !isDismissed) return;
        stage.assist(isDismissed ? undefined : Kind);
      });
    }
    onOthersWrite(() => this.follow());
  }

  /** Opens the level of a link, or with none the last that was opened. */
  enter(link: string): void {
    this.stage.onChange = (cause) => this.update(cause);
    const last = lastVisit();
    if (link && this.resume(last?.link === link ? last : { link, choice: null })) return;
    if (!last || !this.resume(last)) void this.deal(this.card.after(null));
  }

  leave(): void {
    this.dealing.abort();
    this.dealing = new AbortController();
    this.current = this.notice = undefined;
    this.showStars(0);
  }

  private lookAtBoard(): void {
    this.stage.view.element.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  }

  /** A level that was solved starts afresh. */
  private async deal(choice: Choice): Promise<void> {
    const { signal } = this.dealing;
    this.stage.clear();
    this.stage.say("Dealing…", "The solver is working out par.");
    this.showName(choice, choice);
    const level = await levelFor(choice, signal);
    if (!level || signal.aborted) return;
    const current = new SyncedGame(level, choice);
    if (current.game.isSolved) current.game.retry();
    this.open(current);
  }

  /** Returns false if the link is damaged. */
  private resume({ link, choice }: Visit): boolean {
    let level;
    try {
      level = levelOf(link);
    } catch (error) {
      this.notice ??= ["That link is damaged.", `${capitalised(messageOf(error))}.`];
      return false;
    }
    const current = new SyncedGame(level, choice);
    this.open(current);
    if (!current.choice) void this.recognise(current);
    return true;
  }

  private async recognise(current: SyncedGame): Promise<void> {
    const choice = await choiceFor(current.level, this.dealing.signal);
    if (!choice || current !== this.current) return;
    current.choice = choice;
    saveVisit(current);
    this.showLevel(current);
    this.update("other");
  }

  private open(current: SyncedGame): void {
    this.current = current;
    if (current.wasDamaged) this.notice ??= ["The saved game is damaged.", "This is its start."];
    saveVisit(current);
    setAddress(current.link);
    this.showLevel(current);
    setText("announcer", `${byId("title").textContent}, ${byId("subtitle").textContent}.`);
    this.stage.open(current.game);
  }

  /** Shows the game after a change that is no single move. */
  private restart(change: () => void): void {
    this.notice = undefined;
    change();
    this.stage.open(this.stage.game);
  }

  /** Shows what other tabs have played and won. */
  private follow(): void {
    const { current } = this;
    if (!current) return;
    if (current.isBehind) {
      current.load();
      this.stage.open(current.game);
    }
    this.showLevel(current);
    this.showStorage();
  }

  private update(cause: Cause): void {
    const { current, stage } = this;
    if (!current) return;
    const { level, choice, game } = current;
    const { called } = stage;
    if (cause !== "other") this.notice = undefined;
    // A solution that has played to its end stays, so that it can be stepped back through.
    if (game.isSolved && called && cause === "player") {
      stage.assist();
      return;
    }
    const stars = starsFor(game, level);
    if (choice && stars > 0) {
      saveStars(keyOf(choice), stars);
      this.card.show(choice);
    }
    current.save();
    this.showStorage();
    this.showStars(stars);

    const canBringBack = game.moves.length === 0 && game.earlier.length > 0;
    setText("spent", game.spent);
    setUsable("undo", game.moves.length > 0 || canBringBack);
    setUsable("retry", game.moves.length > 0 || game.isHelped);
    for (const [id, Kind] of ASSISTANTS) {
      byId(id).setAttribute("aria-pressed", String(called === Kind));
      setUsable(id, !game.isSolved || called === Kind);
    }
    if (called) return;
    const [lead, detail] = this.notice ?? (game.isSolved ? verdictOn(game, level) : taskOf(level));
    stage.say(lead, canBringBack ? `${detail} Undo brings back your last try.` : detail);
  }

  private showLevel({ level, choice }: SyncedGame): void {
    const { size, metric } = level;
    this.showName(choice, choice ?? courseOf(level) ?? { size, metric });
    setText("spent-unit", capitalised(metric));
    setText("par-kind", level.par_proven ? "Par" : "Par, unproven");
    setText("par", level.par);
  }

  private showName(choice: Choice | null, known: Partial<Choice> & { size: string }): void {
    setText("title", titleOf(choice));
    setText("subtitle", subtitleOf(known.size, known.goal));
    this.card.show(known);
  }

  private showStorage(): void {
    byId("unsaved").hidden = !hasUnsaved();
    this.list.drawSoon();
  }

  private showStars(stars: number): void {
    if (stars === this.stars) return;
    this.stars = stars;
    const element = byId("stars");
    element.hidden = byId("next").hidden = stars === 0;
    element.setAttribute("aria-label", counted(stars, "stars"));
    element.replaceChildren(...starsIn(stars));
  }
}
