import { day, DIFFICULTIES, keyOf, numbersOf } from "./course.js";
import type { Choice, Course } from "./course.js";
import { byId, counted, create, field, onClick, setText } from "./dom.js";
import { shapeOf } from "./geometry.js";
import { savedStars } from "./store.js";

const SIDES = Array.from({ length: 19 }, (_, index) => String(index + 2));

export function starsIn(count: number): HTMLElement[] {
  return [1, 2, 3].map((star) => create("i", star <= count ? "star won" : "star"));
}

/** The card that offers the levels of a course. */
export class LevelCard {
  private readonly form = byId("course", HTMLFormElement);
  private readonly buttons = DIFFICULTIES.map(() => create("button"));

  /** `byButton` is false if the player only changed the course, and may not be done with that. */
  constructor(choose: (choice: Choice, byButton: boolean) => void) {
    for (const id of ["course-columns", "course-rows"]) {
      byId(id).append(...SIDES.map((side) => new Option(side, side, side === "4", side === "4")));
    }
    byId("levels").append(...this.buttons);
    const chooseName = (name: Choice["name"]): void => choose({ ...this.course, name }, true);
    this.buttons.forEach((button, index) =>
      button.addEventListener("click", () => chooseName(index + 1)),
    );
    onClick("daily", () => chooseName(day()));
    onClick("shuffle", () => chooseName("shuffle"));
    this.form.addEventListener("change", () => choose(this.after(null), false));
  }

  /** The next level after this one, or else the first that is not yet solved, or else a shuffle. */
  after(choice: Choice | null): Choice {
    const { course } = this;
    const last = choice?.name;
    const isNext = (name: number): boolean =>
      typeof last === "number" ? name > last : savedStars(keyOf({ ...course, name })) === 0;
    const number = last === "shuffle" ? undefined : numbersOf(course).find(isNext);
    return { ...course, name: number ?? "shuffle" };
  }

  /** Sets the controls to what is known of the level that is being played, and shows the stars. */
  show(current: Partial<Choice>): void {
    const { size, goal, metric } = { ...this.course, ...current };
    for (const [name, value] of Object.entries({ ...shapeOf(size), goal, metric })) {
      field(this.form, name).value = String(value);
    }
    const starsOf = (name: Choice["name"]): number =>
      savedStars(keyOf({ size, goal, metric, name }));
    const numbers = numbersOf(this.course);
    this.buttons.forEach((button, index) => {
      const [name, stars] = [index + 1, starsOf(index + 1)];
      button.hidden = !numbers.includes(name);
      button.setAttribute("aria-current", String(current.name === name));
      // A click is lost if what lies under the pointer is replaced before it ends.
      const label = `Level ${name}, ${counted(stars, "stars")}`;
      if (button.getAttribute("aria-label") === label) return;
      button.setAttribute("aria-label", label);
      button.replaceChildren(String(name), create("span", "stars", ...starsIn(stars)));
    });
    const total = numbers.reduce((sum, name) => sum + starsOf(name), 0);
    setText("tally", `${total} of ${3 * numbers.length} stars`);
    setText("daily", starsOf(day()) > 0 ? "Today’s puzzle ✓" : "Today’s puzzle");
    byId("daily").setAttribute("aria-current", String(current.name === day()));
    byId("shuffle").setAttribute("aria-current", String(current.name === "shuffle"));
  }

  private get course(): Course {
    const value = (name: string): string => field(this.form, name).value;
    const size = `${value("columns")}x${value("rows")}`;
    return { size, goal: value("goal"), metric: value("metric") } as Course;
  }
}
