// The built page in headless Chromium, and the things that a player does to it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Move } from "rubik-square";

const { SITE, CHROMIUM } = process.env;
assert.ok(SITE && CHROMIUM, "run this by examples/web/check");
export const INDEX_FILE = join(SITE, "index.html");

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const server = createServer((request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  readFile(join(SITE, name)).then(
    (body) => response.setHeader("content-type", TYPES[extname(name)] ?? "text/html").end(body),
    () => response.writeHead(404).end(),
  );
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  server.close();
});

/** A first visit. It fails if the page throws, or asks for anything but its own files. */
export async function visit(
  address: string,
  act: (player: Player) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 1100, height: 900 },
    permissions,
    ...options,
  });
  const faults: string[] = [];
  try {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (![HOME, "file:"].some((own) => request.url().startsWith(own))) faults.push(request.url());
    });
    await page.goto(new URL(address, HOME).href);
    await act(new Player(page));
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export class Player {
  constructor(readonly page: Page) {}

  /** The tiles, once a level is dealt. */
  async board(): Promise<string[]> {
    await this.page.waitForSelector("#frame:not(.idle)");
    return this.page.locator(".cell > :first-child").allTextContents();
  }

  async text(selector: string): Promise<string> {
    return this.page.locator(selector).innerText();
  }

  /** Waits for some text, and returns all of the element's. */
  async sees(selector: string, hasText: string | RegExp): Promise<string> {
    return this.page.locator(selector, { hasText }).innerText();
  }

  async presses(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async clipboard(): Promise<string> {
    await this.sees("#toast", "Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The middle of a cell, and the point so many cells right of and below it. */
  async path(cell: number, right: number, down: number): Promise<[Point, Point]> {
    const box = await this.page.locator(`#cell-${cell}`).boundingBox();
    assert.ok(box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return [
      { x, y },
      { x: x + right * box.width, y: y + down * box.height },
    ];
  }

  async holds(cell: number, right: number, down: number): Promise<void> {
    const [from, to] = await this.path(cell, right, down);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
  }

  async drags(cell: number, right: number, down: number): Promise<void> {
    await this.holds(cell, right, down);
    await this.page.mouse.up();
  }

  async plays([axis, line, shift]: Move, columns: number): Promise<void> {
    await (axis === 1
      ? this.drags((line - 1) * columns, shift, 0)
      : this.drags(line - 1, 0, shift));
  }

  /** Drags the line that is outlined on the board, as its arrow says. */
  async followsArrow(): Promise<void> {
    const lane = this.page.locator("#lane");
    await lane.waitFor();
    const [box, cell] = [
      await lane.boundingBox(),
      await this.page.locator("#cell-0").boundingBox(),
    ];
    assert.ok(box && cell);
    const direction = await lane.getAttribute("data-direction");
    const distance = Number((await this.text("#lane-count")) || 1) * cell.width;
    const along = (back: string, on: string): number =>
      distance * (Number(direction === on) - Number(direction === back));
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + along("left", "right"), y + along("up", "down"));
    await this.page.mouse.up();
  }

  async swipes(cell: number, right: number, down: number): Promise<void> {
    const [from, to] = await this.path(cell, right, down);
    const touch = await this.page.context().newCDPSession(this.page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

interface Point {
  x: number;
  y: number;
}
