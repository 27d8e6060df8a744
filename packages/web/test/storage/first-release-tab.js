// A tab of release 1.0.0, as far as local storage shows: it holds a whole slot, and writes it back.

import { chooseAction } from '@boneyard/ai-wasm';
import {
  actInMatch,
  currentHand,
  dealHand,
  formatAction,
  isPlay,
  parseAction,
  recordOf,
  rewind,
  scoresOf,
  startMatch,
  TABLES,
  viewOf,
  winningSide,
  withHand,
} from '@boneyard/engine';
import { chainFrom } from './browser.js';

const PLAYERS = [{ name: 'You' }, { name: 'Computer', bot: 'easy', build: '1e017691' }];

export class FirstReleaseTab {
  settings = { table: 'classic-draw', level: 'medium', sound: true, pace: 'steady', theme: 'auto' };
  /** The match on its table, or the one that has just ended. */
  game;
  results = [];
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  #write(name, value) {
    this.#browser.setItem(`boneyard.${name}`, value && JSON.stringify({ version: 1, ...value }));
  }

  get isPlaying() {
    return !!this.game && !this.game.givenUp && winningSide(this.game.match) === undefined;
  }

  get hands() {
    return this.game.match.hands.map(({ steps }) => steps.map((step) => formatAction(step.action)));
  }

  #save(changes) {
    this.game = { ...this.game, ...changes, revision: this.game.revision + 1 };
    const { match, ...rest } = this.game;
    const { target, cut, table } = match;
    this.#write('match', { ...rest, table: table.id, target, cut, hands: this.hands });
    if (!this.isPlaying) this.#retire();
  }

  #retire() {
    const { id, match, level, assisted } = this.game;
    const result = {
      id,
      endedAt: new Date().toISOString(),
      table: match.table.id,
      level,
      won: winningSide(match) === 0,
      scores: scoresOf(match),
      assisted,
      record: recordOf(match, this.game),
    };
    const stored = JSON.parse(this.#browser.items['boneyard.statistics'] ?? '{"results":[]}');
    this.results.push(result);
    this.#write('statistics', { results: [...stored.results, result] });
    this.#write('match');
  }

  /** As it does when a write that had failed goes through. */
  writeResultsBack() {
    this.#write('statistics', { results: this.results.slice(-20) });
  }

  change(settings) {
    this.#write('settings', Object.assign(this.settings, settings));
  }

  start(target = 100) {
    const secret = this.#browser.freshSecret();
    const match = dealHand(startMatch(TABLES['classic-draw'], { target }), chainFrom(secret)[1]);
    const flags = { assisted: false, givenUp: false, withoutHard: false };
    this.game = {
      id: secret.slice(0, 16),
      revision: 0,
      level: 'easy',
      players: PLAYERS,
      ...flags,
      secret,
    };
    this.#write('last-played', { id: this.game.id });
    this.#save({ match });
  }

  /** One action, or the next deal. `choose` picks the player's from the legal ones. */
  async step(choose = (legal) => legal[0]) {
    const { match, secret } = this.game;
    const hand = currentHand(match);
    if (hand.outcome)
      return this.#save({ match: dealHand(match, chainFrom(secret)[match.hands.length + 1]) });
    const view = viewOf(hand);
    const action = hand.turn === 0 ? choose(view.legal) : await chooseAction('easy', view);
    this.#save({ match: actInMatch(match, parseAction(action)) });
  }

  async finish(choose) {
    while (this.isPlaying) await this.step(choose);
  }

  takeBack() {
    const hand = currentHand(this.game.match);
    const kept = hand.steps.findLastIndex(({ seat, action }) => seat === 0 && isPlay(action));
    if (kept < 0 || hand.outcome) return;
    this.#save({ assisted: true, match: withHand(this.game.match, rewind(hand, kept)) });
  }

  giveUp() {
    this.#save({ givenUp: true });
  }
}
