// Why something was refused, as data that a page can word in any language, and in English.

import { MOST_TILES_AT_NINE, type ConflictCode, type RuleRange, type Rules } from './rules.ts';
import { TABLE_IDS } from './tables.ts';
import { tilesOf, type Pip, type Tile } from './tile.ts';

/** Why an action is not allowed. */
export type Objection =
  | { code: 'handOver' | 'needsArm' | 'takesNoArm' | 'cannotDefer' | 'cannotStop' | 'hasDrawn' }
  | { code: 'boneyardEmpty' | 'noDrawing' | 'notInSet' | 'alreadyLaid' | 'notHeaviest' }
  | { code: 'notHeld'; seat: number; tile: Tile }
  | { code: 'armClosed'; arm: string }
  | { code: 'armShows'; arm: string; pip: Pip }
  | { code: 'mustOpen'; tile: string }
  | { code: 'canPlay'; seat: number; play: string }
  | { code: 'mustDraw' | 'cannotHold' | 'holdsAFit'; seat: number };

export type Reason =
  // Input that cannot be used.
  | { code: 'empty' | 'notUtf8' | 'tooLarge' | 'linkWithoutMatch' | 'linkDamaged' }
  | { code: 'notARecord' | 'newerVersion' | 'houseInVersion1' }
  | { code: 'notJson'; detail: string }
  | { code: 'field'; path: string; missing: boolean; detail: string }
  | { code: 'unknownTable'; name: string }
  | { code: 'unknownRule'; name: string; rules: readonly string[] }
  | { code: 'dealTooLarge'; needed: number; available: number }
  | { code: 'rulesNotNamed' | 'hardlyEnds' | 'lineOnly' }
  | { code: 'ruleWithoutValue'; text: string }
  | { code: 'ruleTwice'; rule: string }
  | { code: 'ruleValue'; rule: string; range: RuleRange; given: string }
  | { code: 'ruleConflict'; conflict: ConflictCode; rules: Rules }
  | { code: 'targetRange'; given: number; max: number }
  | { code: 'impossible'; number: number; action: string; objection: Objection }
  // Play that the rules do not allow, and records that are false.
  | { code: 'illegal'; action: string; objection: Objection }
  | { code: 'notDealt' | 'handUnfinished' | 'matchWon' | 'tooManyHands' | 'sealAndSeedSwapped' }
  | { code: 'sealMismatch'; hash: string; seal: string }
  | { code: 'chainBroken'; seal: string; hand: number; seed: string }
  | { code: 'stopsEarly'; actions: number }
  | { code: 'wrongScores'; recorded: readonly number[]; played: readonly number[] }
  | { code: 'cutReEncoded'; cause: Reason }
  | { code: 'computerDiffers'; seat: number; bot: string; recorded: string; chosen: string }
  // Meant for a programmer, and in English only.
  | { code: 'other'; message: string };

const QUOTE_LIMIT = 60;

function shorten(text: string): string {
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

/** Someone's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

export function describeRange(range: RuleRange): string {
  if (range.kind === 'choice') {
    return `${range.values.slice(0, -1).join(', ')} or ${range.values.at(-1)}`;
  }
  const amount = range.kind === 'list' ? `up to ${range.length} whole numbers` : 'a whole number';
  return `${amount} from ${range.min} to ${range.max}`;
}

function describeConflict(conflict: ConflictCode, rules: Rules): string {
  const { set, seats, tiles, count, carry, finish, award } = rules;
  return {
    tooFewTiles: `tiles ${tiles} is too many: ${seats} seats would need ${seats * tiles}, and the set ${set} has ${tilesOf(set).length}`,
    partnersNeedFour: `partners needs 4 seats, not ${seats}`,
    sideNeedsPartners: 'lead winning-side needs partners',
    nineWithDraw: 'set double-nine needs draw to be false',
    nineWithSpinner: 'set double-nine needs spinner to be false',
    nineWithCount: `set double-nine needs count to be none, not ${count}`,
    nineWithTiles: `set double-nine allows at most ${MOST_TILES_AT_NINE} tiles, not ${tiles}`,
    carryNeedsPoint: `carry ${carry} needs award to be point, not ${award}`,
    finishNeedsPoint: `finish ${finish} needs award to be point, not ${award}`,
    entryWithPoint: 'award point needs entry to be 0',
    loveWithCount: `finish love needs count to be none, not ${count}`,
    loveWithAllPass: 'finish love needs allPass to be 0',
    loveWithOpeningPass: 'finish love needs openingPass to be 0',
  }[conflict];
}

function describeObjection(objection: Objection): string {
  switch (objection.code) {
    case 'handOver':
      return 'comes after the end of the hand';
    case 'needsArm':
      return 'needs an arm: the hand is already open';
    case 'takesNoArm':
      return 'names an arm, but the opening tile takes none';
    case 'cannotDefer':
      return 'is not allowed: only the last winner may defer, once, and where the winning side opens';
    case 'cannotStop':
      return 'is not allowed: a seat may stop only in its first turn, after a tile that is not a double';
    case 'hasDrawn':
      return 'is not allowed: the seat has drawn its one tile';
    case 'boneyardEmpty':
      return 'is not possible: the boneyard is empty';
    case 'noDrawing':
      return 'is not possible: this table does not draw';
    case 'notHeld':
      return `is not possible: seat ${objection.seat} does not hold ${objection.tile}`;
    case 'armClosed':
      return `does not fit: the ${objection.arm} arm is not open`;
    case 'armShows':
      return `does not fit: the ${objection.arm} arm shows ${objection.pip}`;
    case 'mustOpen':
      return `is not allowed: the heaviest tile, ${objection.tile}, must open`;
    case 'canPlay':
      return `is not allowed: seat ${objection.seat} can play ${objection.play}`;
    case 'mustDraw':
      return `is not allowed: seat ${objection.seat} must draw`;
    case 'notInSet':
      return 'is not in the set that this table plays with';
    case 'alreadyLaid':
      return 'lays a tile twice';
    case 'notHeaviest':
      return 'cannot be a forced opening: a heavier tile must have been dealt';
    case 'cannotHold':
      return `is not possible: the opening, the passes and the draws show that seat ${objection.seat} does not hold it`;
    case 'holdsAFit':
      return `is not possible: however the tiles lie, seat ${objection.seat} holds one that fits`;
  }
}

export function describeReason(reason: Reason): string {
  switch (reason.code) {
    case 'empty':
      return 'it is empty';
    case 'notUtf8':
      return 'it is not UTF-8 text: save it again with the encoding set to UTF-8';
    case 'tooLarge':
      return 'it is larger than the limit of 5 MB';
    case 'linkWithoutMatch':
      return 'the link holds no match: it has no "#match="';
    case 'linkDamaged':
      return 'the link is damaged or cut short: copy all of it';
    case 'notARecord':
      return 'format: must be "boneyard-match": this is not a match record';
    case 'newerVersion':
      return 'version: is newer than this release reads: update Boneyard to open it';
    case 'houseInVersion1':
      return 'version: must be 2 in a record with house rules';
    case 'notJson':
      return `it is not JSON: ${reason.detail}`;
    case 'field':
      return `${reason.path || 'the JSON'}: ${reason.detail}`;
    case 'unknownTable':
      return `${quote(reason.name)} is not a table: choose ${TABLE_IDS.join(', ')}`;
    case 'unknownRule':
      return `${quote(reason.name)} is not a rule: choose ${reason.rules.join(', ')}`;
    case 'rulesNotNamed':
      return 'rules must be an object, such as {"lock": "side"}';
    case 'ruleWithoutValue':
      return `${quote(reason.text)} has no value: write a rule like lock=side`;
    case 'ruleTwice':
      return `the rule ${reason.rule} is given twice, with different values`;
    case 'ruleValue':
      return `the rule ${reason.rule} must be ${describeRange(reason.range)}, not ${shorten(reason.given)}`;
    case 'ruleConflict':
      return `the rule ${describeConflict(reason.conflict, reason.rules)}`;
    case 'dealTooLarge':
      return `the rule tiles is too many: the deal needs ${reason.needed}, and the set has ${reason.available} beside the engine`;
    case 'lineOnly':
      return 'this is for the line games, and not for Mexican Train';
    case 'hardlyEnds':
      return 'a match under these rules would hardly ever end: lower the target, or change a rule such as entry, lock or finish';
    case 'targetRange':
      return `the target must be a whole number from 1 to ${reason.max}, not ${reason.given}`;
    case 'impossible':
      return `action ${reason.number}: "${reason.action}" ${describeObjection(reason.objection)}`;
    case 'illegal':
      return `"${reason.action}" ${describeObjection(reason.objection)}`;
    case 'notDealt':
      return 'no hand has been dealt';
    case 'handUnfinished':
      return 'the hand before it is not finished';
    case 'matchWon':
      return 'the match was already won';
    case 'tooManyHands':
      return 'the match has ended undecided, after 1,000 hands';
    case 'sealAndSeedSwapped':
      return 'the seed and the seal are the wrong way round';
    case 'sealMismatch':
      return `the seed does not match the seal: it hashes to ${reason.hash}, not ${reason.seal}`;
    case 'chainBroken':
      return `the chain is broken: the seal is ${reason.seal}, but must be the seed of hand ${reason.hand}, ${reason.seed}`;
    case 'stopsEarly':
      return `it stops unfinished after ${reason.actions} actions, but another hand follows`;
    case 'wrongScores':
      return `the scores say ${reason.recorded.join(', ')}, but the play gives ${reason.played.join(', ')}`;
    case 'cutReEncoded':
      return `${describeReason(reason.cause)}; the accents in the cut have been re-encoded, and it holds with the cut in form NFC`;
    case 'computerDiffers':
      return `the record says "${reason.recorded}", but from the view of seat ${reason.seat}, ${reason.bot} plays "${reason.chosen}"`;
    case 'other':
      return reason.message;
  }
}
