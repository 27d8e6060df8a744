// Puts a view to the module, and reads its values of the plays.

import { loadCore } from './core.ts';
import { encodeAction, writeEarlier, writeView } from './encoding.ts';
import type { Choice, Files, Input } from './input.ts';
import { seedFrom, type CoreExports } from './module.ts';

/** A row of `assembly/search/candidates.ts`. */
type Candidate = readonly [
  move: number,
  lead: number,
  chance: number,
  leadError: number,
  chanceError: number,
  deals: number,
  prior: number,
];
const CANDIDATE_FIELDS = 8;

export function candidateAt(core: CoreExports, index: number): Candidate {
  const at = core.CANDIDATES.value + index * CANDIDATE_FIELDS * 8;
  return new Float64Array(core.memory.buffer, at, CANDIDATE_FIELDS) as unknown as Candidate;
}

export function candidateFor(core: CoreExports, action: string): Candidate {
  return candidateAt(core, core.candidateFor(encodeAction(action)));
}

export function actionOf({ options }: Input, [move]: Candidate): string {
  return options.find(({ action }) => encodeAction(action) === move)!.action;
}

/** Runs `task` once the module has learnt from the earlier hands, and holds the view. */
export async function withView<T>(
  input: Input,
  files: Files,
  task: (core: CoreExports) => T,
): Promise<T> {
  return (await loadCore(input.setup, files)).at(input.setup, (core) => {
    core.forgetStyles();
    for (const hand of input.earlier) {
      writeEarlier(core, input.seat, hand);
      core.learnFromHand();
    }
    seedFrom(core, input.seed);
    writeView(core, input);
    return task(core);
  });
}

/** Runs `task` once the module has listed the view's plays, unless no deal could lead to it. */
export function withCandidates<T>(
  input: Input,
  files: Files,
  task: (core: CoreExports) => T,
): Promise<T | undefined> {
  return withView(input, files, (core) => (core.listCandidates() ? task(core) : undefined));
}

/** What the net alone thinks of each option, in steps of about a point. */
export function netMerits(input: Input, files: Files): Promise<number[] | undefined> {
  return withCandidates({ ...input, earlier: [] }, files, (core) =>
    input.options.map(({ action }) => candidateFor(core, action)[6]),
  );
}

export function bestPlay(input: Input, files: Files): Promise<Choice> {
  return withCandidates(input, files, (core) => actionOf(input, candidateAt(core, core.search())));
}
