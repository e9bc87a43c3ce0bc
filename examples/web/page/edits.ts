/** The values that something has had, for undo and redo. */
export class Edits<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private present: T | undefined;
  private run: string | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row that name the same `run`, such as typing in one field, are undone as one. */
  record(value: T, run?: string): void {
    if (JSON.stringify(value) === JSON.stringify(this.present)) return;
    if (this.present !== undefined && (!run || run !== this.run)) this.past.push(this.present);
    [this.present, this.future, this.run] = [value, [], run];
  }

  undo(): T | undefined {
    return this.shift(this.past, this.future);
  }

  redo(): T | undefined {
    return this.shift(this.future, this.past);
  }

  private shift(from: T[], to: T[]): T | undefined {
    const value = from.pop();
    if (value === undefined || this.present === undefined) return undefined;
    to.push(this.present);
    [this.present, this.run] = [value, undefined];
    return value;
  }
}
