// A scripted person who outlasts faults: it connects again, and repeats whatever got no answer.

import { setTimeout as sleep } from 'node:timers/promises';
import { Client, isOver } from './client.js';

const PASSING = ['unavailable', 'tooFast', 'notEntered'];

export class StubbornClient extends Client {
  acknowledged = [];
  repeats = 0;

  constructor(url, think) {
    super(url, { reconnection: true, reconnectionDelay: 500, reconnectionDelayMax: 1500 });
    this.think = think;
    this.socket.on('connect', () => this.room && void this.enter());
  }

  async ask(name, request) {
    while (this.socket.active) {
      if (this.socket.connected) {
        const answer = await super.ask(name, request).catch(() => undefined);
        if (answer && !PASSING.includes(answer.refusal?.code)) return answer;
        if (name === 'command') this.repeats++;
      }
      await sleep(300);
    }
    return {};
  }

  async send(command, after = this.view.number) {
    const { seal, hand } = this.view.match ?? {};
    const place = hand && { seal, hand: hand.number - 1, step: hand.steps.length };
    await this.think();
    const answer = await super.send(command, after);
    if (answer.number) this.acknowledged.push({ number: answer.number, command, place });
    return answer;
  }

  /** It also starts the match, again after a cut that failed, and asks for rematches. */
  next() {
    const { phase, host, you, people, ready } = this.view;
    if (phase === 'lobby') return host === you && people.length > 1 ? { type: 'start' } : undefined;
    if (isOver(this.view)) return ready.includes(you) ? undefined : { type: 'rematch' };
    return super.next();
  }

  /** As a tunnel does, with no goodbye. */
  drop() {
    this.socket.io.engine.transport.ws?.terminate();
  }
}
