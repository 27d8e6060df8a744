// A room, its clock and its people's browsers, with no server between them.

import { currentHand, hash, viewOf } from '@boneyard/engine';
import { endingOf } from '../../src/index.ts';
import {
  advance,
  applyUpdate,
  dutyOf,
  entryOf,
  isRefusal,
  observe,
  openRoom,
  updateOf,
  viewFor,
} from '../../src/room/index.ts';

export const BUILDS = { easy: 'eeeeeeee', medium: 'dddddddd', hard: 'aaaaaaaa' };
export const PAUSE = 700;
export const overWire = (value) => JSON.parse(JSON.stringify(value));

export class Party {
  now = 1_000_000;
  /** By name: `view`, `notes` and `send`. */
  browsers = {};
  /** What a store would hold. */
  entries = [];
  /** What a cheating server does to a view on its way out. */
  tamper = (view) => view;

  /** The first of the names is the host. All are connected. */
  constructor(setup = {}, [host, ...guests] = ['Ana', 'Beto']) {
    const command = {
      type: 'create',
      key: host,
      name: host,
      setup: { table: 'classic-draw', target: 30, level: 'easy', ...setup },
    };
    this.room = openRoom('f'.repeat(32), { time: this.now, command });
    this.entries.push(overWire(entryOf(undefined, this.room)));
    this.connect(host);
    for (const guest of guests) this.join(guest);
  }

  person = (name) => this.room.people.find(({ key }) => key === name);
  id = (name) => this.person(name).id;
  view = (name) => viewFor(this.room, this.person(name));
  seating = () => Object.fromEntries(this.room.people.map(({ key, seat }) => [key, seat]));
  discrepancy = (name) => this.browsers[name].notes.discrepancy?.code;

  get hand() {
    return currentHand(this.room.match.match);
  }

  get isOver() {
    return this.room.phase === 'match' && endingOf(this.room.match) !== undefined;
  }

  /** Whose turn it is, if a person's. */
  get mover() {
    return this.room.people.find(({ seat, absence }) => seat === this.hand.turn && !absence)?.key;
  }

  show() {
    for (const person of this.room.people.filter(({ servers }) => servers.length > 0)) {
      const browser = (this.browsers[person.key] ??= {});
      const sent = this.tamper(viewFor(this.room, person), person.key);
      const view = applyUpdate(browser.view, overWire(updateOf(browser.sent, sent, this.now)));
      const { notes, send } = observe(browser.notes, view);
      Object.assign(browser, { sent, view, send, notes: overWire(notes) });
    }
  }

  /** Returns the code of the refusal, if there is one. */
  append(change) {
    const next = advance(this.room, overWire({ time: this.now, ...change }));
    if (isRefusal(next)) return next.code;
    this.entries.push(overWire(entryOf(this.room, next)));
    this.room = next;
    this.show();
    return undefined;
  }

  serve = (command) => this.append({ command });
  ask = (name, command, after = this.room.number) =>
    this.append({ person: this.id(name), after, command });
  connect = (name) => this.serve({ type: 'connect', person: this.id(name), server: 'one' });
  disconnect = (name) => this.serve({ type: 'disconnect', person: this.id(name), server: 'one' });
  join = (name) => this.serve({ type: 'join', key: name, name }) ?? this.connect(name);

  #commandFor({ type, computer }) {
    if (type === 'seal')
      return { type, secret: hash(`secret ${this.room.number}`), builds: BUILDS };
    if (type !== 'computerActs') return { type };
    return { type, at: this.room.match.at, action: viewOf(this.hand).legal[0], ...computer };
  }

  /** Lets time pass, with a server that does each duty as it falls due. */
  wait(milliseconds = 0) {
    const end = this.now + milliseconds;
    for (let duty; (duty = dutyOf(this.room, PAUSE)) && duty.due <= end;) {
      this.now = Math.max(this.now, duty.due);
      const refusal = this.serve(this.#commandFor(duty));
      if (refusal) throw new Error(`the duty ${duty.type} was refused as ${refusal}`);
    }
    this.now = end;
    return this;
  }

  /** One connected browser sends what it owes to the cut. Says whether any did. */
  cutOnce() {
    const person = this.room.people.find(
      ({ key, servers }) => servers.length > 0 && this.browsers[key].send,
    );
    return person !== undefined && !this.ask(person.key, this.browsers[person.key].send);
  }

  cut() {
    this.wait();
    while (this.cutOnce());
    return this;
  }

  start() {
    this.ask(this.room.people.find(({ id }) => id === this.room.host).key, { type: 'start' });
    return this.cut();
  }

  /** The next action, or everyone's asking for the next hand. */
  step() {
    const { at } = this.room.match;
    if (this.hand.outcome) {
      for (const { key } of this.room.people) this.ask(key, { type: 'nextHand', at });
    } else if (this.mover) {
      this.ask(this.mover, { type: 'act', at, action: viewOf(this.hand).legal[0] });
    } else this.wait(PAUSE);
    return this;
  }

  stepUntil(holds) {
    while (!holds(this) && !this.isOver) this.step();
    return this;
  }

  /** A watcher asks for a seat, and everyone who plays agrees. */
  lend(name, seat) {
    const refusal = this.ask(name, { type: 'claim', seat });
    for (const { key } of this.room.people) this.ask(key, { type: 'admit', person: this.id(name) });
    return refusal;
  }

  finishHand = () => this.stepUntil(() => this.hand.outcome);
  finish = () => this.stepUntil(() => false);
}
