// Drives three tabs at random, and checks them against the ledger.

import { setImmediate as tick } from 'node:timers/promises';
import { hashBelow } from '@boneyard/engine';
import { expect, onTestFinished, vi } from 'vitest';
import { Browser } from './browser.js';
import { Ledger, positionOf, shownIn } from './ledger.js';
import { SOLO, step } from './player.js';

const SETTINGS = {
  theme: ['auto', 'light', 'dark'],
  pace: ['steady', 'quick', 'instant'],
  sound: [true, false],
};
const NAMES = Object.keys(SETTINGS);
/** Short matches, so that many end. */
const TARGET = 15;

class Run {
  ledger = new Ledger();
  /** A closed tab leaves a gap. */
  tabs = [undefined, undefined, undefined];
  counts = { results: 0, twoVersions: 0, unsaved: 0, crashes: 0, erasures: 0 };
  #draws = 0;

  constructor(seed) {
    this.seed = seed;
    this.browser = new Browser({ seed });
  }

  below = (limit) => hashBelow(`${this.seed} ${this.#draws++}`, limit);
  pick = (items) => items[this.below(items.length)];
  weighted = (choices) =>
    this.pick(choices.flatMap(([weight, task]) => Array(weight).fill(task)))();

  anySetting() {
    const name = this.pick(NAMES);
    return { [name]: this.pick(SETTINGS[name]) };
  }

  get isSettled() {
    const open = this.tabs.filter(Boolean);
    return !this.browser.disk.isFull && open.length > 0 && !open.some((tab) => tab.hasUnsaved());
  }

  acknowledge(tab) {
    const isApart = tab.hasUnsaved();
    this.counts.unsaved += Number(isApart);
    this.ledger.acknowledge(shownIn(tab.connection.projection()), isApart ? tab : undefined);
  }

  async open(tab) {
    tab.connection?.close();
    const waiting = tab.getWaitingMatches();
    if (waiting.length > this.below(3)) {
      tab.connection = await tab.resumeMatch(this.pick(waiting).id);
    } else {
      // Each date is dealt once: a replay would be a second match under the same seal.
      const date = new Date(Date.UTC(2000, 0, this.#draws)).toISOString().slice(0, 10);
      const request = this.below(5) === 0 ? { ...tab.dailyRequest(date), level: 'easy' } : SOLO;
      ({ connection: tab.connection } = await tab.startMatch({ ...request, target: TARGET }));
    }
    if (tab.connection) this.acknowledge(tab);
  }

  async send(tab, type) {
    const before = tab.connection.projection();
    if (await tab.connection.send({ type, ...(type === 'takeBack' && { at: before.at }) })) return;
    if (type === 'takeBack') this.ledger.takeBack(shownIn(before));
    this.acknowledge(tab);
  }

  async play(tab) {
    if (!(await step(tab.connection, this.pick))) this.acknowledge(tab);
  }

  close(place) {
    const tab = this.tabs[place];
    tab.close();
    if (tab.hasUnsaved()) this.ledger.loseUnsaved(tab);
    this.tabs[place] = undefined;
  }

  /** Closes the tab while a command is on its way to the disk. */
  async crash(place) {
    const tab = this.tabs[place];
    this.counts.crashes++;
    this.ledger.crashIn(tab.connection.projection());
    step(tab.connection, this.pick).catch(() => {});
    for (let ticks = this.below(12); ticks > 0; ticks--) await tick();
    this.close(place);
  }

  async actIn(place) {
    const tab = (this.tabs[place] ??= await this.browser.openTab());
    const isPlaying = tab.connection && !tab.connection.projection().result;
    const change = async () => {
      const changes = this.anySetting();
      await tab.changeSettings(changes);
      this.ledger.choose(tab, changes);
    };
    const inPlay = [
      [70, () => this.play(tab)],
      [2, () => this.send(tab, 'takeBack')],
      [1, () => this.send(tab, 'hint')],
      [1, () => this.send(tab, 'giveUp')],
      [1, () => this.crash(place)],
    ];
    await this.weighted([
      ...(isPlaying ? inPlay : []),
      [isPlaying ? 3 : 40, () => this.open(tab)],
      [8, change],
      [3, () => this.close(place)],
    ]);
  }

  async stored() {
    const [matches, records, aside] = await Promise.all(
      ['matches', 'records', 'aside'].map((store) => this.browser.disk.read(store)),
    );
    const ofMatch = ({ summary, saved }) => positionOf({ ...summary, ...saved });
    const ofRecord = ({ hands, assisted }) =>
      positionOf({
        seal: hands[0].seal,
        hands: hands.map(({ actions }) => actions),
        assisted,
        isOver: true,
      });
    return {
      waiting: Object.entries(matches).map(([id, { value }]) => ({ id, ...ofMatch(value) })),
      finished: Object.values(records).map(({ value }) => ofRecord(value)),
      aside: Object.values(aside).map(({ value: { key, text } }) =>
        (key.startsWith('matches') ? ofMatch : ofRecord)(JSON.parse(text)),
      ),
    };
  }

  async erase() {
    if (!this.isSettled) return;
    const { waiting, finished } = await this.stored();
    await this.tabs.find(Boolean).eraseData();
    this.counts.erasures++;
    this.counts.results += finished.length;
    this.ledger.erase(waiting);
  }

  checkSettings(open) {
    for (const tab of open) {
      this.ledger.checkSettings(
        Object.fromEntries(NAMES.map((name) => [name, tab.getSettings()[name]])),
      );
    }
  }

  async check() {
    const open = this.tabs.filter(Boolean);
    for (const tab of open) if (!tab.hasUnsaved()) this.ledger.saved(tab);
    if (!this.isSettled) return;
    const { waiting, finished, aside } = await this.stored();
    this.ledger.checkMatches({ waiting, finished, aside });
    this.checkSettings(open);
    expect(
      waiting.filter(({ isOver }) => isOver),
      'over, with no result',
    ).toEqual([]);
    expect((await open[0].getTally()).results, 'the total').toBe(finished.length);
    for (const tab of open) {
      expect(
        tab
          .getWaitingMatches()
          .map(({ id }) => id)
          .sort(),
        'the menu',
      ).toEqual(waiting.map(({ id }) => id).sort());
      const shown = tab.connection?.projection();
      const kept = waiting.find(({ id }) => id === shown?.id);
      if (kept) expect(kept, 'the table').toMatchObject(shownIn(shown));
    }
    this.counts.twoVersions = Math.max(this.counts.twoVersions, aside.length);
  }

  async step() {
    const { disk } = this.browser;
    vi.setSystemTime(Date.now() + 1000);
    await this.weighted([
      [200, () => this.actIn(this.below(3))],
      [disk.isFull ? 12 : 3, () => (disk.isFull = !disk.isFull)],
      [Number(this.below(4) === 0), () => this.erase()],
    ]);
    await this.browser.idle();
    await this.browser.wait();
    await this.check();
  }
}

/** Returns how often each of the hard cases came up. */
export async function driveThreeTabs({ seed, steps }) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 2, 3) });
  onTestFinished(() => vi.useRealTimers());
  const run = new Run(seed);
  for (let taken = 0; taken < steps; taken++) {
    await run.step().catch((error) => {
      error.message = `seed ${seed}, step ${taken}: ${error.message}`;
      throw error;
    });
  }
  return { ...run.counts, results: run.counts.results + (await run.stored()).finished.length };
}
