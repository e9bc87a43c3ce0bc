// The built page in a headless browser, and the things that a player does to it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, extname, join } from "node:path";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Move } from "rubik-square";

const { SITE, CHROMIUM, FIREFOX } = process.env;
const executablePath = FIREFOX ?? CHROMIUM;
assert.ok(SITE && executablePath, "run this by examples/web/check");
export const INDEX_FILE = join(SITE, "index.html");
/** The options of a test that needs Chromium's own protocol, for fingers or a dark theme. */
export const IN_CHROMIUM = { skip: FIREFOX !== undefined };

/** The judge's sample: column 3 up by 1, then row 2 right by 2. */
export const SAMPLE = "1 2 15 4 7 8 3 6 9 10 5 12 13 14 11 16".split(" ");
export const LINK = `#size=4x4&metric=steps&par=3&proven=yes&board=${SAMPLE.join("+")}`;
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

export const sorted = (cells: number): string[] =>
  Array.from({ length: cells }, (_, cell) => String(cell + 1));

interface VisitOptions extends BrowserContextOptions {
  /** Runs before the server sends a file. It may add headers, wait, or throw to have a 404 sent. */
  beforeSending?: (name: string, response: ServerResponse) => unknown;
  /** An error that is no fault. */
  excused?: RegExp;
}

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
let beforeSending: VisitOptions["beforeSending"];

async function send(name: string, response: ServerResponse): Promise<void> {
  await beforeSending?.(name, response);
  const body = await readFile(join(dirname(INDEX_FILE), name));
  response.setHeader("content-type", TYPES[extname(name)] ?? "text/html").end(body);
}

const server = createServer((request, response) => {
  const name = basename(new URL(request.url ?? "", HOME).pathname) || "index.html";
  send(name, response).catch(() => response.writeHead(404).end());
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
// This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.65 and later send it a
// command that Firefox 153 lacks.
const browser = await (FIREFOX
  ? firefox.launch({ executablePath, channel: "moz-firefox" })
  : chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }));

after(async () => {
  await browser.close();
  server.close();
});

/** A first visit. It fails if any tab throws, or asks for anything but the page's own files. */
export async function visit(
  address: string,
  act: (player: Player) => Promise<void>,
  options: VisitOptions = {},
): Promise<void> {
  ({ beforeSending } = options);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 1100, height: 900 },
    permissions,
    // Playwright waits for whatever moves to stop.
    reducedMotion: "reduce",
    ...options,
  });
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (![HOME, "file:"].some((own) => request.url().startsWith(own))) faults.push(request.url());
  });
  try {
    const player = new Player(await context.newPage());
    await player.opens(address);
    await act(player);
  } finally {
    await context.close();
    assert.deepEqual(
      faults.filter((fault) => !options.excused?.test(fault)),
      [],
    );
  }
}

export class Player {
  private reloads = 0;

  constructor(readonly page: Page) {}

  /** Loads the page afresh, even if only the part after `#` differs. It does not wait for the tables. */
  async opens(address: string): Promise<void> {
    // Firefox mixes up two navigations that overlap.
    await this.page.waitForLoadState();
    const url = new URL(address, HOME);
    if (this.page.url() !== "about:blank") url.search = String(++this.reloads);
    await this.page.goto(url.href, { waitUntil: "domcontentloaded" });
  }

  async opensTab(address: string): Promise<Player> {
    const other = new Player(await this.page.context().newPage());
    await other.opens(address);
    return other;
  }

  /** Presses a level's button, without the wait of a real click, and returns its tiles. */
  async choosesLevel(number: number): Promise<string[]> {
    await this.page.dispatchEvent(`#levels button:nth-child(${number})`, "click");
    return this.board();
  }

  async choosesSize(columns: number, rows: number): Promise<void> {
    await this.page.selectOption("#course-columns", String(columns));
    await this.page.selectOption("#course-rows", String(rows));
  }

  /** The tiles, once a level is dealt. */
  async board(): Promise<string[]> {
    await this.page.locator("#stage:not(.idle)").waitFor();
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
    await this.touches(await this.path(cell, right, down));
  }

  /** Puts a finger on the start of each path, moves them all, and lifts them. */
  async touches(...paths: [Point, Point][]): Promise<void> {
    const at = (part: number): Point[] =>
      paths.map(([from, to]) => ({
        x: from.x + part * (to.x - from.x),
        y: from.y + part * (to.y - from.y),
      }));
    const touch = await this.page.context().newCDPSession(this.page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

interface Point {
  x: number;
  y: number;
}
