// A level in the address. People keep links, so later releases must read what this writes:
//
//   #level=L1-FNQ5-MK19-7CFG-G022-BDAS
//   #size=3x2&metric=steps&par=1&proven=yes&board=3+1+2+4+5+6      with &goal=... unless it is sorted

import { apply, readLevel } from "rubik-square";
import type { Level, Metric } from "rubik-square";

function isSorted(goal: Level["goal"]): boolean {
  return goal.every((tile, cell) => tile === cell + 1);
}

export function linkOf({ code, size, metric, par, par_proven, board, goal }: Level): string {
  if (code !== null) return `level=${code}`;
  const link = new URLSearchParams({
    size,
    metric,
    par: String(par),
    proven: par_proven ? "yes" : "no",
  });
  link.set("board", board.join(" "));
  if (!isSorted(goal)) link.set("goal", goal.join(" "));
  return link.toString();
}

/** Only 4x4 levels have codes. */
export function sizeOf(link: string): string {
  return new URLSearchParams(link).get("size") ?? "4x4";
}

/** Throws if the link is damaged. */
export function levelOf(link: string): Level {
  const fields = new URLSearchParams(link);
  const code = fields.get("level");
  if (code !== null) return readLevel(code);

  const required = (name: string): string => {
    const value = fields.get(name);
    if (!value) throw new Error(`it has no ${name}`);
    return value;
  };
  const [text, metric, par] = [required("board"), required("metric") as Metric, required("par")];
  const options = { size: required("size"), metric, goal: fields.get("goal") ?? undefined };
  const { board, goal, size } = apply(text, [], options);
  if (!/^\d{1,5}$/.test(par)) throw new Error("its par is not a whole number");
  return {
    size,
    metric,
    board,
    goal,
    par: Number(par),
    par_proven: fields.get("proven") === "yes",
    code,
  };
}
