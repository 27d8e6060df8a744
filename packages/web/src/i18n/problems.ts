// Every reason that the engine gives for a refusal or a false record, as a sentence.

import {
  IllegalAction,
  InputError,
  MAX_HANDS,
  MAX_RECORD_BYTES,
  quote,
  type ConflictCode,
  type Objection,
  type Problem,
  type Reason,
  type RuleRange,
} from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { formatList, formatNumber } from './formats.ts';
import { levelName } from './names.ts';

const CONFLICTS: Record<ConflictCode, MessageDescriptor> = {
  tooFewTiles: msg`The set has too few tiles to deal that many to every seat.`,
  partnersNeedFour: msg`Partners need four seats.`,
  sideNeedsPartners: msg`The winning side can open only where there are partners.`,
  nineWithDraw: msg`Double-nine is played without drawing.`,
  nineWithSpinner: msg`Double-nine is played without a spinner.`,
  nineWithCount: msg`Double-nine is played without counting the ends.`,
  nineWithTiles: msg`Double-nine deals at most ten tiles to a seat.`,
  carryNeedsPoint: msg`A point can carry over only where a hand is worth one point.`,
  finishNeedsPoint: msg`An exact finish and six-love need each hand to be worth one point.`,
  entryWithPoint: msg`There can be no lowest first score where a hand is worth one point.`,
  loveWithCount: msg`Six-love is played without counting the ends.`,
  loveWithAllPass: msg`Six-love has no bonus for making everyone pass.`,
  loveWithOpeningPass: msg`Six-love has no bonus for a pass after the opening.`,
};

/** An action without its arm, which a player cannot tell on a line that turns corners. */
const withoutArm = (action: string): string => action.split(' ')[0]!;

function objectionText(action: string, objection: Objection): string {
  switch (objection.code) {
    case 'handOver':
      return t`“${action}” comes after the end of the hand.`;
    case 'needsArm':
      return t`“${action}” names no end, but the hand is already open.`;
    case 'takesNoArm':
      return t`“${action}” names an end, but the opening tile takes none.`;
    case 'cannotDefer':
      return t`“${action}” is not allowed: this seat cannot give the opening to its partner.`;
    case 'cannotStop':
      return t`“${action}” is not allowed: a turn can be ended like that only while a first train is being laid.`;
    case 'hasDrawn':
      return t`“${action}” is not allowed: the seat has drawn its one tile.`;
    case 'boneyardEmpty':
      return t`“${action}” is not possible: the boneyard is empty.`;
    case 'noDrawing':
      return t`“${action}” is not possible: this table does not draw.`;
    case 'mustDraw':
      return t`“${action}” is not allowed: the seat must draw.`;
    case 'notInSet':
      return t`“${action}” is not in the set that this table plays with.`;
    case 'alreadyLaid':
      return t`“${action}” has been laid already.`;
    case 'notHeaviest':
      return t`“${action}” cannot be the heaviest tile dealt.`;
    case 'cannotHold':
      return t`“${action}” is not possible: the opening, the passes and the draws show that the seat does not hold it.`;
    case 'holdsAFit':
      return t`“${action}” is not possible: however the tiles lie, the seat holds one that fits.`;
    case 'notHeld': {
      const { tile } = objection;
      return t`“${action}” is not possible: the seat does not hold ${tile}.`;
    }
    case 'armClosed':
      return t`“${action}” is laid on an end that is not open.`;
    case 'armShows': {
      const { pip } = objection;
      return t`“${action}” does not fit on the ${pip}.`;
    }
    case 'mustOpen': {
      const { tile } = objection;
      return t`“${action}” is not allowed: the heaviest tile, ${tile}, must open.`;
    }
    case 'canPlay': {
      const play = withoutArm(objection.play);
      return t`“${action}” is not allowed: the seat can play “${play}”.`;
    }
  }
}

/** A rule and its values are named as they are written in an address or a record. */
function ruleValueText(rule: string, range: RuleRange, given: string): string {
  if (range.kind === 'choice') {
    const values = formatList(range.values.map(String), 'disjunction');
    return t`The rule “${rule}” must be ${values}, not ${given}.`;
  }
  const { min, max } = range;
  if (range.kind === 'number') {
    return t`The rule “${rule}” must be a whole number from ${min} to ${max}, not ${given}.`;
  }
  const most = range.length;
  return t`The rule “${rule}” must be up to ${most} whole numbers from ${min} to ${max}, not ${given}.`;
}

/** A parser's own words exist in English only. */
function withDetail(sentence: string, detail: string): string {
  return i18n.locale === 'en' ? `${sentence} (${detail})` : sentence;
}

function fieldText({ path, missing, detail }: Reason & { code: 'field' }): string {
  if (path === '') return t`This is not a match record.`;
  return missing
    ? t`The field “${path}” is missing.`
    : withDetail(t`The field “${path}” cannot be used.`, detail);
}

export function reasonText(reason: Reason): string {
  switch (reason.code) {
    case 'empty':
      return t`The file is empty.`;
    case 'notUtf8':
      return t`The file is not UTF-8 text. Save it again with the encoding set to UTF-8.`;
    case 'tooLarge': {
      const megabytes = MAX_RECORD_BYTES / 2 ** 20;
      return t`It is larger than the limit of ${megabytes} MB.`;
    }
    case 'linkWithoutMatch':
      return t`The link holds no match.`;
    case 'linkDamaged':
      return t`The link is damaged or cut short. Copy all of it.`;
    case 'notARecord':
      return t`This is not a match record.`;
    case 'newerVersion':
      return t`It is from a newer Boneyard. Update to open it.`;
    case 'houseInVersion1':
      return t`A record with house rules must be version 2.`;
    case 'notJson':
      return withDetail(t`The file is damaged, cut short, or not JSON.`, reason.detail);
    case 'field':
      return fieldText(reason);
    case 'unknownTable': {
      const name = quote(reason.name);
      return t`There is no table called ${name}.`;
    }
    case 'unknownRule': {
      const name = quote(reason.name);
      return t`There is no rule called ${name}.`;
    }
    case 'rulesNotNamed':
      return t`House rules must each have a name and a value.`;
    case 'ruleWithoutValue': {
      const name = quote(reason.text);
      return t`The rule ${name} has no value. Write a rule like lock=side.`;
    }
    case 'ruleTwice': {
      const { rule } = reason;
      return t`The rule “${rule}” is given twice, with different values.`;
    }
    case 'ruleValue':
      return ruleValueText(reason.rule, reason.range, quote(reason.given));
    case 'ruleConflict':
      return i18n._(CONFLICTS[reason.conflict]);
    case 'dealTooLarge':
      return i18n._(CONFLICTS.tooFewTiles);
    case 'lineOnly':
      return t`That is not offered for Mexican Train.`;
    case 'hardlyEnds':
      return t`A match under these rules would hardly ever end. Lower the target, or change a house rule.`;
    case 'targetRange': {
      const { max, given } = reason;
      return t`The target must be a whole number from 1 to ${max}, not ${given}.`;
    }
    case 'illegal':
      return objectionText(withoutArm(reason.action), reason.objection);
    case 'impossible': {
      const [number, why] = [
        reason.number,
        objectionText(withoutArm(reason.action), reason.objection),
      ];
      return t`Action ${number}: ${why}`;
    }
    case 'notDealt':
      return t`No hand has been dealt.`;
    case 'handUnfinished':
      return t`The hand before it is not finished.`;
    case 'matchWon':
      return t`The match was already won.`;
    case 'tooManyHands': {
      const hands = formatNumber(MAX_HANDS);
      return t`The match had already ended undecided, after ${hands} hands.`;
    }
    case 'sealAndSeedSwapped':
      return t`The seed and the seal are the wrong way round.`;
    case 'sealMismatch': {
      const { hash, seal } = reason;
      return t`The seed does not fit the seal: its fingerprint is ${hash}, not ${seal}.`;
    }
    case 'chainBroken': {
      const { seal, hand, seed } = reason;
      return t`The chain is broken: the seal is ${seal}, but must be the seed of hand ${hand}, ${seed}.`;
    }
    case 'stopsEarly': {
      const { actions } = reason;
      return t`The hand stops unfinished after ${plural(actions, { one: '# action', other: '# actions' })}, but another follows.`;
    }
    case 'wrongScores': {
      const [recorded, played] = [reason.recorded.join('–'), reason.played.join('–')];
      return t`The record says ${recorded}, but the play gives ${played}.`;
    }
    case 'cutReEncoded':
      return `${reasonText(reason.cause)} ${t`A program has re-encoded the accents in the cut. With them restored, the record holds.`}`;
    case 'computerDiffers': {
      const [recorded, chosen] = [withoutArm(reason.recorded), withoutArm(reason.chosen)];
      const level = levelName(reason.bot);
      if (recorded === chosen)
        return t`From that seat’s view, ${level} plays “${chosen}” on another end than the record says.`;
      return t`The record says “${recorded}”, but from that seat’s view ${level} plays “${chosen}”.`;
    }
    case 'other':
      return withDetail(t`Something went wrong.`, reason.message);
  }
}

/** Where a record is false, and why. */
export function problemText({ hand, action, reason }: Problem): string {
  const why = reasonText(reason);
  return action === undefined ? t`Hand ${hand}: ${why}` : t`Hand ${hand}, action ${action}: ${why}`;
}

/** Words anything that was thrown. */
export function errorText(error: unknown): string {
  if (error instanceof InputError || error instanceof IllegalAction)
    return reasonText(error.reason);
  return reasonText({
    code: 'other',
    message: error instanceof Error ? error.message : String(error),
  });
}
