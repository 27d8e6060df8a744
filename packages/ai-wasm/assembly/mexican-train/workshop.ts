// The core, with what the trainer and the tests need. The game never loads it.

export * from './core';
export { resetNet } from './learner';
export * from './probe';
export { practise } from './self-play';
