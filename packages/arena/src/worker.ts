import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { chanceTrial, lossTrial } from './calibrate/trials.ts';
import { playPair, stopBots } from './duel/play-pair.ts';
import { endpointOf } from './endpoint.ts';
import { eloPerPoint } from './rating/elo-per-point.ts';
import { duelTrial, levelsTrial, studyTrial } from './rating/trials.ts';
import { trainNet } from './train/train-net.ts';

const tasks = {
  duelTrial,
  eloPerPoint,
  levelsTrial,
  studyTrial,
  chanceTrial,
  lossTrial,
  playPair,
  stopBots,
  trainNet,
};
export type Tasks = typeof tasks;

expose(tasks, endpointOf(parentPort!));
