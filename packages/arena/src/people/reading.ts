// How well Hard's beliefs foretell where the hidden tiles really are.

import { beliefsOf } from '@boneyard/ai-wasm';
import { currentHand, historyOf, viewOf, type Hand, type Tile } from '@boneyard/engine';
import { chanceBins, type ChanceBin } from '../calibrate/calibrate.ts';
import type { Forecast } from '../calibrate/trials.ts';
import { marginOfError, meanOf, sampleOf } from '../statistics.ts';
import { playAmong, type Company } from './among.ts';

export interface Reading {
  readonly positions: number;
  /** By what share the log-loss is under that of the passes alone, with its 95% margin by hands. */
  readonly saving: number;
  readonly error: number;
  readonly bins: readonly ChanceBin[];
}

interface Score {
  readonly logLoss: number;
  readonly forecasts: readonly Forecast[];
}

/** The sampler can miss a rare deal, which would cost without limit. */
const LEAST_CHANCE = 0.001;

async function scoreOf(hand: Hand, trust?: number): Promise<Score> {
  const { holds } = await beliefsOf(viewOf(hand), trust);
  const forecasts = Object.entries(holds).flatMap(([tile, chances]) =>
    [...hand.held, hand.boneyard].map((place, at) => ({
      chance: chances![at]!,
      won: place.includes(tile as Tile),
    })),
  );
  const truths = forecasts.filter(({ won }) => won);
  return {
    logLoss: sampleOf(truths.map(({ chance }) => -Math.log(Math.max(chance, LEAST_CHANCE)))).sum,
    forecasts: forecasts.filter(({ chance }) => chance > 0 && chance < 1),
  };
}

/** The seat plays as the others do, and is asked at each of its choices. */
export async function checkReading(company: Company): Promise<Reading> {
  const matches = await playAmong(company, async ({ seat, play }) => {
    const match = await play((view) => company.among.choose(view));
    const found: { read: Score; plain: Score }[] = [];
    for (const hand of historyOf(currentHand(match))) {
      if (hand.turn !== seat || hand.outcome || viewOf(hand).legal.length < 2) continue;
      found.push({ read: await scoreOf(hand), plain: await scoreOf(hand, 0) });
    }
    return { match, found };
  });
  const hands = matches.flat();
  const lossesOf = (kind: 'read' | 'plain'): number[] =>
    hands.map((hand) => sampleOf(hand.map((position) => position[kind].logLoss)).sum);
  const [read, plain] = [lossesOf('read'), lossesOf('plain')];
  const baseline = meanOf(sampleOf(plain));
  const savings = sampleOf(plain.map((loss, hand) => (loss - read[hand]!) / baseline));
  return {
    positions: hands.flat().length,
    saving: meanOf(savings),
    error: marginOfError(savings),
    bins: chanceBins(hands.map((hand) => hand.flatMap((position) => position.read.forecasts))),
  };
}
