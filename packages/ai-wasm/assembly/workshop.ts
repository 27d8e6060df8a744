// What the trainer's module adds to the core. The game never loads it.

export { FIRST_HANDS, setMatchRules } from './train/match';
export { study } from './train/samples';
export { practise } from './train/self-play';
export { spar } from './train/sparring';
export { collectStandings, logLoss, STANDINGS, STANDINGS_BYTES } from './train/standings';
export { dequantise, LEARNER, LEARNER_BYTES, quantise, resetLearner } from './train/weights';
