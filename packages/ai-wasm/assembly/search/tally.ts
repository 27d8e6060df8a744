// The statistics of the roll-outs. Every play is tried on the same deals, so plays are compared
// deal by deal, where most of the luck cancels.

import { MAX_MOVES } from '../moves';
import { candidateAt } from './candidates';
import { Rollout, ROLLOUT_BYTES } from './rollout';
import { PRIOR } from './tuning';

export const MAX_DEALS = 2048;
const ROLLOUTS = memory.data(MAX_MOVES * MAX_DEALS * ROLLOUT_BYTES, 4);
const WEIGHTS = memory.data(MAX_DEALS * 8, 8);

export function rolloutAt(index: i32, deal: i32): Rollout {
  return changetype<Rollout>(ROLLOUTS + (index * MAX_DEALS + deal) * ROLLOUT_BYTES);
}

export function setWeight(deal: i32, weight: f64): void {
  store<f64>(deal << 3, weight, WEIGHTS);
}

function weightOf(deal: i32): f64 {
  return load<f64>(deal << 3, WEIGHTS);
}

/** A weighted mean, drawn towards a prior that counts for `PRIOR` deals. */
@unmanaged
class Mean {
  private w: f64;
  private wx: f64;
  private ww: f64;
  private wwx: f64;
  private wwxx: f64;

  clear(): void {
    this.w = this.wx = this.ww = this.wwx = this.wwxx = 0;
  }

  @inline add(x: f64, weight: f64): void {
    this.w += weight;
    this.wx += weight * x;
    this.ww += weight * weight;
    this.wwx += weight * weight * x;
    this.wwxx += weight * weight * x * x;
  }

  get value(): f64 {
    return this.wx / this.w;
  }

  get error(): f64 {
    const mean = this.value;
    return Math.sqrt(max(this.wwxx - 2 * mean * this.wwx + mean * mean * this.ww, 0)) / this.w;
  }

  towards(prior: f64): f64 {
    const deals = (this.w * this.w) / this.ww;
    return (this.value * deals + prior * PRIOR) / (deals + PRIOR);
  }
}

const leads = changetype<Mean>(memory.data(40, 8));
const chances = changetype<Mean>(memory.data(40, 8));

/** What one point of lead is worth in chances, over all the roll-outs. */
function chancePerPoint(count: i32): f64 {
  let n = 0.0,
    x = 0.0,
    y = 0.0,
    xx = 0.0,
    xy = 0.0;
  for (let index = 0; index < count; index++) {
    for (let deal = 0; deal < (candidateAt(index).deals as i32); deal++) {
      const lead = rolloutAt(index, deal).lead as f64;
      const chance = rolloutAt(index, deal).chance as f64;
      n++;
      x += lead;
      y += chance;
      xx += lead * lead;
      xy += lead * chance;
    }
  }
  return max((n * xy - x * y) / max(n * xx - x * x, 1), 0);
}

function calmChance(rollout: Rollout, slope: f64): f64 {
  return rollout.chance + slope * (rollout.calmLead - rollout.lead);
}

/** Values each candidate by its gap to the anchor, which has been tried on every deal. */
export function tally(count: i32, anchor: i32): void {
  const slope = chancePerPoint(count);
  leads.clear();
  chances.clear();
  for (let deal = 0; deal < (candidateAt(anchor).deals as i32); deal++) {
    leads.add(rolloutAt(anchor, deal).calmLead, weightOf(deal));
    chances.add(calmChance(rolloutAt(anchor, deal), slope), weightOf(deal));
  }
  const anchorLead = leads.value;
  const anchorChance = chances.value;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    leads.clear();
    chances.clear();
    for (let deal = 0; deal < (candidate.deals as i32); deal++) {
      const own = rolloutAt(index, deal);
      const other = rolloutAt(anchor, deal);
      leads.add(own.calmLead - other.calmLead, weightOf(deal));
      chances.add(calmChance(own, slope) - calmChance(other, slope), weightOf(deal));
    }
    const priorGap = candidate.prior - candidateAt(anchor).prior;
    candidate.lead = anchorLead + leads.towards(priorGap);
    candidate.chance = anchorChance + chances.towards(priorGap * slope);
    candidate.leadError = leads.error;
    candidate.chanceError = chances.error;
  }
}
