// Three screenshots of a phone, side by side. `../picture` runs this.

import { test } from "node:test";

import { visit } from "./browser.js";
import type { Player } from "./browser.js";

const [WIDTH, HEIGHT, GAP, SCALE] = [380, 652, 24, 1.5];

async function phone(
  address: string,
  colorScheme: "light" | "dark",
  pose: (player: Player) => Promise<void>,
): Promise<string> {
  let image = "";
  const shoot = async (player: Player): Promise<void> => {
    await player.page.addStyleTag({ content: "body { font-family: Inter }" });
    await player.board();
    await pose(player);
    image = (await player.page.screenshot()).toString("base64");
  };
  await visit(address, shoot, {
    viewport: { width: WIDTH, height: HEIGHT },
    deviceScaleFactor: SCALE,
    reducedMotion: "reduce",
    colorScheme,
  });
  return `<img src="data:image/png;base64,${image}">`;
}

/** Hides what a phone would have to scroll to. */
async function hide({ page }: Player, selector: string): Promise<void> {
  await page.addStyleTag({ content: `${selector} { display: none }` });
}

test("draws target/picture.png", async () => {
  const dragging = await phone("", "light", async (player) => {
    await player.page.getByRole("button", { name: "Level 6" }).click();
    await player.sees("#title", "Level 6");
    await hide(player, ".side");
    await player.holds(5, 0.45, 0);
  });
  const tutor = await phone("", "dark", async (player) => {
    await player.choosesSize(6, 6);
    await player.page.getByRole("button", { name: "Level 12" }).click();
    await player.sees("#title", "Level 12");
    await hide(player, ".side");
    await player.page.click("#tutor");
    for (let moves = 0; moves < 14; moves++) await player.followsArrow();
  });
  const link = "#solver&board=8+7+6+16+13+14+3+12+2+4+9+1+15+10+5+11";
  const solver = await phone(link, "light", async (player) => {
    await player.sees("#plan-state", "Proven shortest");
    await hide(player, "header, .score, #pad, .tools, #editor, details");
    await player.page.addStyleTag({ content: "body { padding-top: 1rem }" });
    for (let moves = 0; moves < 3; moves++) await player.page.click("#step-on");
  });

  const style = `<style>
    body { display: flex; gap: ${GAP}px; margin: 1px }
    img { width: ${WIDTH}px; border-radius: 24px; outline: 1px solid #8886 }
  </style>`;
  const compose = async ({ page }: Player): Promise<void> => {
    await page.setContent(style + dragging + tutor + solver);
    await page.screenshot({ path: "target/picture.png", omitBackground: true });
  };
  await visit("about:blank", compose, {
    viewport: { width: 3 * WIDTH + 2 * GAP + 2, height: HEIGHT + 2 },
    deviceScaleFactor: SCALE,
  });
});
