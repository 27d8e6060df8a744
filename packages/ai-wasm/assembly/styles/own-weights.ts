// Each seat's own weights for the traits, fitted to its choices in the earlier hands. This is
// logistic regression with a normal prior, updated at each choice as a Kalman filter is.

import { cell, dot, ROW_BYTES, setCell, TRAITS, traitsAt } from './traits';
import { SPREAD, TIPS } from './weights';

export const SEATS = 4;

const WEIGHTS = memory.data(SEATS * ROW_BYTES, 8);
const COVARIANCES = memory.data(SEATS * TRAITS * ROW_BYTES, 8);
const DIFFERENCE = memory.data(ROW_BYTES, 8);
const DIRECTION = memory.data(ROW_BYTES, 8);

export function ownWeightsOf(seat: i32): usize {
  return WEIGHTS + seat * ROW_BYTES;
}

function covariancesOf(seat: i32, trait: i32): usize {
  return COVARIANCES + (seat * TRAITS + trait) * ROW_BYTES;
}

export function forgetOwnWeights(): void {
  memory.fill(COVARIANCES, 0, SEATS * TRAITS * ROW_BYTES);
  for (let seat = 0; seat < SEATS; seat++) {
    memory.copy(ownWeightsOf(seat), TIPS, ROW_BYTES);
    for (let trait = 0; trait < TRAITS; trait++) {
      setCell(covariancesOf(seat, trait), trait, cell(SPREAD, trait) * cell(SPREAD, trait));
    }
  }
}

function addTimes(row: usize, factor: f64, other: usize): void {
  for (let trait = 0; trait < TRAITS; trait++) {
    setCell(row, trait, cell(row, trait) + factor * cell(other, trait));
  }
}

/** The seat liked one play better than another. Both are indexes of plays that `readPlays` read. */
export function learnPreference(seat: i32, chosen: i32, other: i32): void {
  memory.copy(DIFFERENCE, traitsAt(chosen), ROW_BYTES);
  addTimes(DIFFERENCE, -1, traitsAt(other));
  for (let trait = 0; trait < TRAITS; trait++) {
    setCell(DIRECTION, trait, dot(covariancesOf(seat, trait), DIFFERENCE));
  }
  const variance = dot(DIRECTION, DIFFERENCE);
  // The probit approximation: doubt about the weights pulls the chance towards a half.
  const damping = 1 / Math.sqrt(1 + (Math.PI / 8) * variance);
  const chance = 1 / (1 + Math.exp(-damping * dot(ownWeightsOf(seat), DIFFERENCE)));
  addTimes(ownWeightsOf(seat), damping * (1 - chance), DIRECTION);
  const shrinkage = damping * damping * chance * (1 - chance);
  for (let trait = 0; trait < TRAITS; trait++) {
    addTimes(covariancesOf(seat, trait), -shrinkage * cell(DIRECTION, trait), DIRECTION);
  }
}
