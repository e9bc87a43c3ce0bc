import { Dealer } from "rubik-square";
import type { Level } from "rubik-square";

import { byId, capitalised, copy, counted, messageOf, onClick, setText, setUsable } from "./dom.js";
import { Game } from "./game.js";
import { Hint } from "./hint.js";
import { dealOptionsOf, keyOf, LevelCard, starsIn, subtitleOf, titleOf } from "./levels.js";
import type { Choice } from "./levels.js";
import { isSorted, levelOf, linkOf } from "./link.js";
import { inSlices, UNITS } from "./slices.js";
import { Solution } from "./solution.js";
import type { AssistantKind, Cause, Stage } from "./stage.js";
import { savedGames, saveGame, saveStars } from "./store.js";
import type { SavedGame } from "./store.js";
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
    this.complaint = "";
    this.choose(choice, byButton);
  });
  /** Undefined while a level is being dealt, and in the other mode. */
  private current: { level: Level; choice: Choice | null } | undefined;
  private dealing = new AbortController();
  /** Why the link that the player came by was not followed. It is shown until they move. */
  private complaint = "";

  constructor(private readonly stage: Stage) {
    const whilePlaying = (id: string, act: (level: Level, choice: Choice | null) => void): void => {
      onClick(id, () => {
        if (this.current) act(this.current.level, this.current.choice);
      });
    };
    whilePlaying("undo", () => stage.undo());
    whilePlaying("retry", (level, choice) => this.open(level, choice));
    whilePlaying("next", (_, choice) => this.choose(this.card.after(choice), true));
    whilePlaying("share", () => void copy(location.href, "the page’s address"));
    for (const [id, Kind] of ASSISTANTS) {
      whilePlaying(id, () => {
        const isDismissed = stage.assistant instanceof Kind;
        if (stage.game.isSolved && !isDismissed) return;
        stage.game.isHelped = true;
        stage.assist(isDismissed ? undefined : Kind);
      });
    }
  }

  /** Opens the level of a link, or with none the last that was played. */
  enter(link: string): void {
    this.leave();
    this.stage.onChange = (cause) => this.update(cause);
    if (link) {
      try {
        this.resume(levelOf(link));
        return;
      } catch (error) {
        this.complaint = `${capitalised(messageOf(error))}.`;
      }
    }
    try {
      this.resume(levelOf(savedGames()[0]?.link ?? ""));
    } catch {
      this.choose(this.card.after(null), false);
    }
  }

  leave(): void {
    this.dealing.abort();
    this.current = undefined;
    this.complaint = "";
    this.showResult(0);
  }

  private choose(choice: Choice, focusesBoard: boolean): void {
    if (focusesBoard) {
      this.stage.view.element.focus({ preventScroll: true });
      window.scrollTo({ top: 0 });
    }
    void this.deal(choice);
  }

  private async deal(choice: Choice): Promise<void> {
    this.dealing.abort();
    const { signal } = (this.dealing = new AbortController());
    this.current = undefined;
    this.stage.assist();
    this.stage.isIdle = true;
    this.showResult(0);
    this.card.show(choice);

    const dealer = new Dealer(dealOptionsOf(choice));
    const dealt: { level: Level | null } = { level: null };
    const work = (): boolean => !(dealt.level = dealer.step(UNITS));
    await inSlices(signal, work, () =>
      this.stage.say("Dealing…", "The solver is working out par."),
    );
    dealer.free();
    if (dealt.level && !signal.aborted) this.resume(dealt.level, choice);
  }

  /** Goes on with the saved game of this level, unless it was solved and has been chosen again. */
  private resume(level: Level, chosen?: Choice): void {
    const saved = savedGames().find(({ link }) => link === linkOf(level));
    try {
      this.open(level, chosen ?? saved?.choice ?? null, saved);
      if (!chosen || !this.stage.game.isSolved) return;
    } catch {
      // What was saved is damaged.
    }
    this.open(level, chosen ?? null);
  }

  private open(level: Level, choice: Choice | null, saved?: SavedGame): void {
    const game = new Game(level, level.board, saved?.moves);
    game.isHelped = saved?.isHelped ?? false;
    this.current = { level, choice };
    history.replaceState(null, "", `#${linkOf(level)}`);
    setText("title", choice ? titleOf(choice) : "Shared level");
    setText("subtitle", subtitleOf(level.size, choice?.goal));
    setText("spent-unit", capitalised(level.metric));
    setText("par-kind", level.par_proven ? "Par" : "Par, unproven");
    setText("par", level.par);
    setText("announcer", `${byId("title").textContent}, ${byId("subtitle").textContent}.`);
    this.card.show(choice);
    this.stage.open(game);
  }

  private update(cause: Cause): void {
    if (!this.current) return;
    const { level, choice } = this.current;
    const { game, assistant } = this.stage;
    if (cause !== "other") this.complaint = "";
    // A solution that has played to its end stays, so that it can be stepped back through.
    if (game.isSolved && assistant && cause === "player") {
      this.stage.assist();
      return;
    }
    saveGame({ link: linkOf(level), choice, moves: game.moves, isHelped: game.isHelped });
    setText("spent", game.spent);
    setUsable("undo", game.moves.length > 0);
    setUsable("retry", game.moves.length > 0 || game.isHelped);
    for (const [id, Kind] of ASSISTANTS) {
      byId(id).setAttribute("aria-pressed", String(assistant instanceof Kind));
      setUsable(id, !game.isSolved || assistant instanceof Kind);
    }
    this.showResult(0);
    if (assistant) return;
    if (this.complaint) this.stage.say("That link is damaged.", this.complaint);
    if (game.isSolved) this.win(level, choice);
    else if (!this.complaint) this.stage.say(taskOf(level, choice), parOf(level));
  }

  private win({ par, par_proven, metric }: Level, choice: Choice | null): void {
    const { spent, isHelped } = this.stage.game;
    const stars = isHelped ? 1 : 1 + Number(spent <= 2 * par) + Number(spent <= par);
    if (choice) saveStars(keyOf(choice), stars);
    this.card.show(choice);
    this.showResult(stars);
    if (this.complaint) return;

    const took = counted(spent, metric);
    if (isHelped) this.stage.say("Solved, with help.", "Retry alone for more stars.");
    else if (spent > par) this.stage.say(`Solved in ${took}.`, `It can be done in ${par}.`);
    else if (spent < par) this.stage.say("You beat the solver!", `${took}, against its ${par}.`);
    else if (par_proven) this.stage.say("Perfect!", `${took}, and no way is shorter.`);
    else this.stage.say("On par!", `${took}, as the solver found.`);
  }

  private showResult(stars: number): void {
    const element = byId("stars");
    element.hidden = byId("next").hidden = stars === 0;
    element.setAttribute("aria-label", counted(stars, "stars"));
    element.replaceChildren(...starsIn(stars));
  }
}

function taskOf({ goal }: Level, choice: Choice | null): string {
  if (isSorted(goal)) return "Drag rows and columns into order.";
  if (choice?.goal === "colours") return "Give each letter a row, from A down.";
  if (choice?.goal === "row") return "Put just the first row in order.";
  return "Drag rows and columns to match the goal.";
}

function parOf({ par, par_proven, metric }: Level): string {
  const length = counted(par, metric);
  return par_proven ? `It takes just ${length}.` : `The solver found ${length}. Beat it?`;
}
