// What the trainer's module adds to the core. The game never loads it.

export { LEARNER, LEARNER_BYTES, quantise, resetLearner } from './train/learner';
export { playMatches, surprise } from './train/matches';
export { practise, study } from './train/self-play';
export { spar } from './train/sparring';
