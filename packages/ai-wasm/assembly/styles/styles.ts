// The family of styles that a seat may have. A style takes each turn by one of its habits.

import { Habit, HABITS } from './habits';

export const STYLES = 9;
const COLUMNS = HABITS + 2;

// Its share of turns for each habit; how often it plays at random, so that no choice ever rules a
// deal out; and how likely it is before any play is seen.
// prettier-ignore
const TABLE = memory.data<f64>([
  // greedy, tips, customs, loosely own, firmly own, strong; noise; prior
  1,    0,    0,    0,    0,    0,    0.02, 0.07,
  0.5,  0.5,  0,    0,    0,    0,    0.05, 0.10,
  0,    1,    0,    0,    0,    0,    0.02, 0.12,
  0,    0,    0.8,  0.2,  0,    0,    0.05, 0.08,
  0.1,  0,    0.1,  0.8,  0,    0,    0.05, 0.10,
  0,    0,    0,    0,    1,    0,    0.02, 0.12,
  0,    0.5,  0,    0,    0,    0.5,  0.05, 0.08,
  0,    0,    0,    0,    0,    1,    0.10, 0.30,
  0.3,  0,    0.3,  0.4,  0,    0,    0.70, 0.03,
]);

/** Each habit's softmax temperature, in points. */
const TEMPERATURES = memory.data<f64>([0.02, 0.05, 1.3, 1.8, 0.6, 1.2]);

function cell(style: i32, column: i32): f64 {
  return load<f64>((style * COLUMNS + column) << 3, TABLE);
}

export function shareOf(style: i32, habit: Habit): f64 {
  return cell(style, habit);
}

export function noiseOf(style: i32): f64 {
  return cell(style, HABITS);
}

export function priorOf(style: i32): f64 {
  return cell(style, HABITS + 1);
}

export function temperatureOf(habit: Habit): f64 {
  return load<f64>(habit << 3, TEMPERATURES);
}

/** The habit that a style follows on a turn, given a random number below 1. */
export function habitFor(style: i32, roll: f64): Habit {
  let habit = 0;
  while (habit < HABITS - 1 && (roll -= shareOf(style, habit)) >= 0) habit++;
  return habit;
}
