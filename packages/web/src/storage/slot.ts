import * as v from 'valibot';
import { tellOnce } from './notices.ts';

const PREFIX = 'boneyard.';
const ASIDE = `${PREFIX}aside.`;

export interface Format<T> {
  readonly version: number;
  /** Reads this version or any before it. Throws when the data is damaged. */
  parse(data: unknown): T;
  format(value: T): object;
}

class NewerData extends Error {}

/** One key of local storage. No failure of the storage or of its data ever leaves this class. */
export class Slot<T> {
  readonly key: string;
  readonly #format: Format<T>;
  /** What could not be written, which stands in for the storage until a write succeeds. */
  #unsaved?: { readonly value?: T };
  /** Unreadable data that could not be set aside is still there, and must not be written over. */
  #occupied = false;
  /** The last text read or written. Parsing a match or the results is too slow for every tap. */
  #known?: { readonly text: string; readonly value: T };

  constructor(name: string, format: Format<T>) {
    this.key = PREFIX + name;
    this.#format = format;
  }

  /** Throws when the text is damaged or newer. */
  parse(text: string): T {
    const data: unknown = JSON.parse(text);
    const { version } = v.parse(v.object({ version: v.number() }), data);
    if (version > this.#format.version) throw new NewerData();
    return this.#format.parse(data);
  }

  read(): T | undefined {
    if (this.#unsaved) return this.#unsaved.value;
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return undefined;
      if (text !== this.#known?.text) this.#known = { text, value: this.parse(text) };
      return this.#known.value;
    } catch (error) {
      if (text === null) tellOnce('unsaved');
      else this.#setAside(text, error instanceof NewerData ? 'newer' : 'damaged');
      return undefined;
    }
  }

  /** With no value, empties the slot. */
  write(value?: T): void {
    // Another tab may have left something there that this release cannot read.
    this.read();
    try {
      if (this.#occupied) throw new Error('the slot is occupied');
      if (value === undefined) localStorage.removeItem(this.key);
      else this.#store(value);
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = { value };
      tellOnce('unsaved');
    }
  }

  #store(value: T): void {
    const text = JSON.stringify({ version: this.#format.version, ...this.#format.format(value) });
    localStorage.setItem(this.key, text);
    this.#known = { text, value };
  }

  #setAside(text: string, trouble: 'newer' | 'damaged'): void {
    try {
      localStorage.setItem(`${ASIDE}${this.key.slice(PREFIX.length)}.${Date.now()}`, text);
      localStorage.removeItem(this.key);
      tellOnce(trouble);
    } catch {
      this.#occupied = true;
      tellOnce('unsaved');
    }
  }
}

/** What has been set aside, by its key. */
export function dataSetAside(): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries<string>({ ...localStorage }).filter(([key]) => key.startsWith(ASIDE)),
    );
  } catch {
    return {};
  }
}
