// The model: what the player has been told is kept. It knows nothing of how that is stored.

import { expect } from 'vitest';

/** A position, as one line of text that only grows while a match is played on. */
export function positionOf({ seal, hands, assisted = false, isOver }) {
  const course = `${seal} ${hands.map((actions) => `deal;${actions.map((each) => `${each};`).join('')}`).join('')}`;
  return { seal, course, assisted, isOver };
}

export function shownIn({ seal, record, hand, assisted, result }) {
  const earlier = record.hands.slice(0, hand.number - 1).map(({ actions }) => actions);
  const hands = [...earlier, hand.steps.map(({ action }) => action)];
  return positionOf({ seal, hands, assisted, isOver: !!result });
}

export function holds(whole, part) {
  if (part.assisted && !whole.assisted) return false;
  return part.isOver
    ? whole.isOver && whole.course === part.course
    : whole.course.startsWith(part.course);
}

export class Ledger {
  /** Each position that must be kept. One with a `tab` is in that tab's memory alone so far. */
  promised = [];
  /** The ends that a result may have. A tab that crashed may have ended a match unseen. */
  #ends = new Set();
  #crashed = new Set();
  /** Each setting's value, and each tab's choices since everything was last stored. */
  #settings = {};
  #chosen = new Map();

  acknowledge(position, tab) {
    if (position.isOver) this.#ends.add(position.course);
    this.promised = this.promised.filter((each) => !(each.tab === tab && holds(position, each)));
    this.promised.push({ ...position, tab });
  }

  takeBack(from) {
    this.promised = this.promised.filter((each) => !holds(from, each));
  }

  crashIn({ seal }) {
    this.#crashed.add(seal);
  }

  saved(tab) {
    for (const each of this.promised) if (each.tab === tab) each.tab = undefined;
  }

  /** The tab had said that this was not saved yet. */
  loseUnsaved(tab) {
    this.promised = this.promised.filter((each) => each.tab !== tab);
    this.#chosen.delete(tab);
  }

  choose(tab, changes) {
    this.#chosen.set(tab, { ...this.#chosen.get(tab), ...changes });
  }

  erase(waiting) {
    this.promised = this.promised.filter((each) => waiting.some((kept) => holds(kept, each)));
    this.#ends.clear();
    this.#crashed.clear();
  }

  /** Of a match that two tabs played without seeing each other, one version is set aside. */
  checkMatches({ waiting, finished, aside }) {
    const kept = [...waiting, ...finished];
    const lost = this.promised.filter(
      (each) => ![...kept, ...aside].some((one) => holds(one, each)),
    );
    expect(lost, 'lost').toEqual([]);
    const courses = finished.map(({ course }) => course);
    expect(new Set(courses).size, 'counted twice').toBe(courses.length);
    const strays = finished.filter(
      ({ seal, course }) => !this.#ends.has(course) && !this.#crashed.has(seal),
    );
    expect(strays, 'erased, or never played').toEqual([]);
    const seals = kept.map(({ seal }) => seal);
    expect(new Set(seals).size, 'kept twice').toBe(seals.length);
  }

  /** Where two tabs chose without seeing each other, either choice may stand. */
  checkSettings(stored) {
    for (const [name, value] of Object.entries(stored)) {
      const choices = [...this.#chosen.values()].flatMap((each) => each[name] ?? []);
      expect(choices.length > 0 ? choices : [this.#settings[name] ?? value], name).toContain(value);
    }
    this.#settings = stored;
    this.#chosen.clear();
  }
}
