// The statistics of the roll-outs. Every play is tried on the same deals, so plays are compared
// deal by deal, where most of the luck cancels.

import { pointsPerStep } from '../equity/stake';
import { traceOf } from '../equity/utility';
import { MAX_PLAYS } from '../plays';
import { candidateAt } from './candidates';
import { Mean } from './mean';
import { Rollout, ROLLOUT_BYTES } from './rollout';
import { CHOICE_ERROR, ERROR_FACTOR, MAX_DEALS, NET_ERROR, PRIOR_DEALS, USES_WALK } from './tuning';

/** The chance of a play that won the match on every deal. Only a proof makes it 1. */
const UNBEATEN = 0.9999;
/** The most that any other play is given. */
const MOST_LIKELY = 0.999;

const ROLLOUTS = memory.data(MAX_PLAYS * MAX_DEALS * ROLLOUT_BYTES, 4);
const WEIGHTS = memory.data(MAX_DEALS * 8, 8);
const leads = changetype<Mean>(memory.data(offsetof<Mean>(), 8));
const utilities = changetype<Mean>(memory.data(offsetof<Mean>(), 8));

export function rolloutAt(index: i32, deal: i32): Rollout {
  return changetype<Rollout>(ROLLOUTS + (index * MAX_DEALS + deal) * ROLLOUT_BYTES);
}

export function setWeight(deal: i32, weight: f64): void {
  store<f64>(deal << 3, weight, WEIGHTS);
}

function weightOf(deal: i32): f64 {
  return load<f64>(deal << 3, WEIGHTS);
}

function dealsOf(index: i32): i32 {
  return candidateAt(index).deals as i32;
}

/** The least-squares slope of the lead on the utility, and the share of it that can be relied on. */
let slope = 0.0;
let reliability = 0.0;

function fitSlope(index: i32): void {
  let x = 0.0,
    y = 0.0,
    xx = 0.0,
    xy = 0.0;
  for (let deal = 0; deal < dealsOf(index); deal++) {
    const utility = rolloutAt(index, deal).utility as f64;
    const lead = rolloutAt(index, deal).lead as f64;
    x += utility;
    y += lead;
    xx += utility * utility;
    xy += utility * lead;
  }
  const n = dealsOf(index) as f64;
  // Where the utility hardly varies, the slope would magnify the net's errors, and falls to 0.
  const spread = n * xx - x * x + 1e-4 * n * n;
  slope = max((n * xy - x * y) / spread, 0);
  reliability = (n * xx - x * x) / spread;
}

/**
 * The variance, in steps, that no number of roll-outs removes. A wrong choice sways all that follows
 * it in a line of play, and where few tiles are hidden the same line comes again with the same errors.
 */
function lineVariance(index: i32): f64 {
  let squares = 0;
  for (let deal = 1; deal < dealsOf(index); deal++) {
    const rollout = rolloutAt(index, deal);
    const choices = rollout.choices as i32;
    // Neighbours in a walk may be the same deal by chance.
    const other = rolloutAt(index, USES_WALK ? deal >> 1 : deal - 1);
    if (rollout.line == other.line) squares += choices * choices;
  }
  return (CHOICE_ERROR * CHOICE_ERROR * squares) / dealsOf(index);
}

/** The lead, with as much luck taken out as the λ-return takes out of the utility. */
function smoothedLead(rollout: Rollout): f64 {
  return rollout.lead + slope * (rollout.lambdaReturn - rollout.utility);
}

function isUnbeaten(index: i32): bool {
  for (let deal = 0; deal < dealsOf(index); deal++) {
    if (!rolloutAt(index, deal).wonMatch) return false;
  }
  return true;
}

/**
 * Values each candidate by its gap to the anchor, which has been tried on every deal. `step` is the
 * utility of one step of a prior.
 */
export function tally(count: i32, anchor: i32, step: f64): void {
  fitSlope(anchor);
  const stepPoints = slope * step + (1 - reliability) * pointsPerStep();
  const anchorVariance = lineVariance(anchor);
  leads.clear();
  utilities.clear();
  for (let deal = 0; deal < dealsOf(anchor); deal++) {
    leads.add(smoothedLead(rolloutAt(anchor, deal)), weightOf(deal));
    utilities.add(rolloutAt(anchor, deal).lambdaReturn, weightOf(deal));
  }
  const anchorLead = leads.value;
  const anchorUtility = utilities.value;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    leads.clear();
    utilities.clear();
    for (let deal = 0; deal < dealsOf(index); deal++) {
      const own = rolloutAt(index, deal);
      const other = rolloutAt(anchor, deal);
      leads.add(smoothedLead(own) - smoothedLead(other), weightOf(deal));
      utilities.add(own.lambdaReturn - other.lambdaReturn, weightOf(deal));
    }
    const priorGap = candidate.prior - candidateAt(anchor).prior;
    const lineError = index == anchor ? 0 : Math.sqrt(anchorVariance + lineVariance(index));
    const error = Math.hypot(ERROR_FACTOR * utilities.error, lineError * step);
    // In long hands the roll-outs scatter so widely that the net is the better guide.
    const doubt = (error * error) / (NET_ERROR * NET_ERROR * step * step);
    const trust = 1 / (1 + doubt + PRIOR_DEALS / utilities.effectiveSize);
    const utility = anchorUtility + trust * utilities.value + (1 - trust) * priorGap * step;
    candidate.lead = anchorLead + trust * leads.value + (1 - trust) * priorGap * stepPoints;
    candidate.chance = isUnbeaten(index)
      ? UNBEATEN
      : min(utility - traceOf(candidate.lead), MOST_LIKELY);
    candidate.leadError = Math.hypot(ERROR_FACTOR * leads.error, lineError * stepPoints);
    candidate.chanceError = error;
  }
}
