/** The element of index.html that has this id. */
export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

export function create(tag: string, className = "", ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Leaves equal text alone, or a screen reader would say it again. */
export function setText(id: string, text: string | number): void {
  const element = byId(id);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export function setVariables(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setUsable(id: string, isUsable: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!isUsable));
}

export function onClick(id: string, listener: () => void, signal?: AbortSignal): void {
  byId(id).addEventListener("click", listener, signal && { signal });
}

/** A form's text field, list or group of radio buttons. */
export function field(form: HTMLFormElement, name: string): { value: string } {
  return form.elements.namedItem(name) as RadioNodeList | HTMLInputElement;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "1 step", "2 steps". */
export function counted(count: number, plural: string): string {
  return `${count} ${count === 1 ? plural.slice(0, -1) : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const TOAST_MS = 2500;
let toastTimer = 0;

/** Copies text, and tells the player how that went. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    setText("toast", `Copied ${what}`);
  } catch {
    setText("toast", `The browser refused, so copy ${what} by hand`);
  }
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => setText("toast", ""), TOAST_MS);
}
