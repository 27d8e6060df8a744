// A scripted person, who speaks the protocol and checks the server as a page does.

import { setTimeout as sleep } from 'node:timers/promises';
import { applyUpdate, freshRoomSecret, observe, PROTOCOL_VERSION } from '@boneyard/dealer/room';
import { io } from 'socket.io-client';

export const SETUP = { table: 'classic-draw', target: 30, level: 'easy' };

export function connectTo(url, options) {
  return io(url, {
    transports: ['websocket'],
    auth: { version: PROTOCOL_VERSION },
    forceNew: true,
    reconnection: false,
    ...options,
  });
}

export class Client {
  secret = freshRoomSecret();
  #watchers = new Set();

  /** With `checks: false` it takes part in the cut and then checks nothing, to spare a benchmark. */
  constructor(url, { checks = true, ...options } = {}) {
    this.socket = connectTo(url, options);
    this.socket.on('gone', (refusal) => {
      this.gone = refusal;
      this.#tell();
    });
    this.socket.on('update', (update) => {
      this.view = applyUpdate(this.view, update);
      if (checks || this.view.phase === 'cut') {
        ({ notes: this.notes, send: this.owed } = observe(this.notes, this.view));
      }
      this.#tell();
    });
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  /** Resolves once `holds` is true of the view. */
  until(holds) {
    return new Promise((resolve) => {
      const watcher = () => {
        if (!this.view || !holds(this.view)) return;
        this.#watchers.delete(watcher);
        resolve(this.view);
      };
      this.#watchers.add(watcher);
      watcher();
    });
  }

  /** Waits out the limit on requests in a second, as scripts are faster than people. */
  async ask(name, request) {
    const answer = await this.socket.emitWithAck(name, request);
    if (answer.refusal?.code !== 'tooFast' || answer.refusal.wait > 1000) return answer;
    await sleep(answer.refusal.wait);
    return this.ask(name, request);
  }

  async #askOrThrow(name, request) {
    const answer = await this.ask(name, request);
    if (answer.refusal) throw new Error(`${name}: ${answer.refusal.message}`);
    return answer;
  }

  async enter(room = this.room) {
    this.room = room;
    await this.#askOrThrow('enter', { room, secret: this.secret });
    return this;
  }

  async create(setup, name = 'Ana') {
    const { room } = await this.#askOrThrow('create', {
      secret: this.secret,
      name,
      setup: { ...SETUP, ...setup },
    });
    return this.enter(room);
  }

  async join(room, name = 'Beto') {
    await this.#askOrThrow('join', { room, secret: this.secret, name });
    return this.enter(room);
  }

  send(command, after = this.view.number) {
    return this.ask('command', { after, command });
  }

  /** What the room is waiting for from this person. */
  next() {
    const { phase, match, ready, you } = this.view;
    if (phase !== 'match') return this.owed;
    if (match.result || match.seat === undefined) return undefined;
    const { at, hand } = match;
    if (hand.outcome) return ready.includes(you) ? undefined : { type: 'nextHand', at };
    return hand.legal.length > 0
      ? { type: 'act', at, action: hand.legal[at % hand.legal.length] }
      : undefined;
  }

  async playUntil(isDone) {
    while (!isDone(await this.until((view) => isDone(view) || this.next()))) {
      const command = this.next();
      if (command) await this.send(command);
    }
  }

  close() {
    this.socket.close();
  }
}

export const isDealt = (view) => view.phase === 'match';
export const isOver = (view) => isDealt(view) && view.match.result !== undefined;

/** The first of the people is the host. */
export async function deal(people) {
  await people[0].send({ type: 'start' });
  await Promise.all(people.map((person) => person.playUntil(isDealt)));
}

export async function playOut(people) {
  await Promise.all(people.map((person) => person.playUntil(isOver)));
  return people[0].view.match;
}
