// The chance of each style for each seat, updated by Bayes' rule at each of its choices.

import { stakeOf } from '../equity/stake';
import { DEFER } from '../move';
import { listedMove, listPlays, MAX_PLAYS, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position } from '../position';
import { randomUnit } from '../random';
import { sideOf } from '../rules';
import { Habit, HABITS, meritOf } from './habits';
import { forgetOwnWeights, learnPreference, SEATS } from './own-weights';
import { noiseOf, priorOf, shareOf, STYLES, temperatureOf } from './styles';
import { readPlays } from './traits';

const BYTES = SEATS * STYLES * 8;
/** The chance that a seat's style changes between two hands. Its own weights are kept. */
const DRIFT = 0.02;
/** A style less likely than this is left out of a search, which spares the habits that only it has. */
const NEGLIGIBLE = 0.02;

const CHANCES = memory.data(BYTES, 8);
/** What the earlier hands alone say. Each sampled deal starts from it. */
const AT_DEAL = memory.data(BYTES, 8);
/** For each seat, a bit for each habit that one of its styles has. */
const HABITS_USED = memory.data(SEATS);
const MERITS = memory.data(MAX_PLAYS * 8, 8);
const BY_HABIT = memory.data(HABITS * 8, 8);

function chanceOf(seat: i32, style: i32): f64 {
  return load<f64>((seat * STYLES + style) << 3, CHANCES);
}

function setChance(seat: i32, style: i32, chance: f64): void {
  store<f64>((seat * STYLES + style) << 3, chance, CHANCES);
}

/** Makes a seat's chances add up to 1, and returns what they added up to. */
function normalise(seat: i32): f64 {
  let sum = 0.0;
  for (let style = 0; style < STYLES; style++) sum += chanceOf(seat, style);
  const scale = 1 / sum;
  for (let style = 0; style < STYLES; style++)
    setChance(seat, style, scale * chanceOf(seat, style));
  return sum;
}

export function forgetStyles(): void {
  for (let seat = 0; seat < SEATS; seat++) {
    for (let style = 0; style < STYLES; style++) setChance(seat, style, priorOf(style));
  }
  memory.fill(HABITS_USED, 255, SEATS);
  forgetOwnWeights();
}

export function driftStyles(): void {
  for (let seat = 0; seat < SEATS; seat++) {
    for (let style = 0; style < STYLES; style++) {
      setChance(seat, style, (1 - DRIFT) * chanceOf(seat, style) + DRIFT * priorOf(style));
    }
  }
}

/** Ends the learning from earlier hands. */
export function settleStyles(): void {
  for (let seat = 0; seat < SEATS; seat++) {
    let used = 0;
    for (let style = 0; style < STYLES; style++) {
      if (chanceOf(seat, style) < NEGLIGIBLE) setChance(seat, style, 0);
      for (let habit = 0; habit < HABITS; habit++) {
        used |= i32(chanceOf(seat, style) * shareOf(style, habit) > 0) << habit;
      }
    }
    store<u8>(seat, used, HABITS_USED);
    normalise(seat);
  }
  memory.copy(AT_DEAL, CHANCES, BYTES);
}

export function rewindStyles(): void {
  memory.copy(CHANCES, AT_DEAL, BYTES);
}

/** Near e^-x, as (1 + x/16)^-16, at a fraction of the cost. */
function decay(x: f64): f64 {
  let power = 16 / (16 + x);
  power *= power;
  power *= power;
  power *= power;
  return power * power;
}

function weighPlays(habit: Habit, position: Position, count: i32): void {
  let step = 1.0;
  if (habit == Habit.Strong) {
    valuePlays(position, count);
    step = stakeOf(position.scores, sideOf(position.turn)).step;
  }
  for (let index = 0; index < count; index++) {
    const merit =
      habit == Habit.Strong ? valueAt(index) / step : meritOf(habit, position.turn, index);
    store<f64>(index << 3, merit, MERITS);
  }
}

function softmax(count: i32, chosen: i32, temperature: f64): f64 {
  let best = -Infinity;
  for (let index = 0; index < count; index++) best = max(best, load<f64>(index << 3, MERITS));
  let all = 0.0;
  let own = 0.0;
  for (let index = 0; index < count; index++) {
    const weight = decay((best - load<f64>(index << 3, MERITS)) / temperature);
    all += weight;
    own = select(weight, own, index == chosen);
  }
  return own / all;
}

/**
 * Learns from a choice of the seat to move, and returns how likely the choice was. Its own weights
 * are fitted only where its tiles are known to be the real ones.
 */
export function observe(position: Position, move: i32, isOpened: bool): f64 {
  const count = listPlays(position, PLAYS);
  if (count == 1) return 1;
  const seat = position.turn;
  const used = load<u8>(seat, HABITS_USED) as i32;
  const listed = listedMove(position, move);
  let chosen = count - 1;
  while (chosen > 0 && moveAt(PLAYS, chosen) != listed) chosen--;
  if (used != 1 << Habit.Strong) readPlays(position, count);
  for (let habit = 0; habit < HABITS; habit++) {
    if (!(used & (1 << habit))) continue;
    weighPlays(habit, position, count);
    store<f64>(habit << 3, softmax(count, chosen, temperatureOf(habit)), BY_HABIT);
  }
  // Whether to defer goes by a fixed rule, and says nothing of the weights.
  for (let other = 0; isOpened && move != DEFER && other < count; other++) {
    if (other != chosen && moveAt(PLAYS, other) != DEFER) learnPreference(seat, chosen, other);
  }
  const atRandom = 1.0 / count;
  for (let style = 0; style < STYLES; style++) {
    if (chanceOf(seat, style) == 0) continue;
    let byHabits = 0.0;
    for (let habit = 0; habit < HABITS; habit++) {
      byHabits += shareOf(style, habit) * load<f64>(habit << 3, BY_HABIT);
    }
    const likelihood = byHabits + noiseOf(style) * (atRandom - byHabits);
    setChance(seat, style, chanceOf(seat, style) * likelihood);
  }
  return normalise(seat);
}

export function sampleStyle(seat: i32): i32 {
  let style = 0;
  let roll = randomUnit();
  while (style < STYLES - 1 && (roll -= chanceOf(seat, style)) >= 0) style++;
  return style;
}
