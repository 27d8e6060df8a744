import { verifyRecord, type Verdict } from '@boneyard/ai-wasm';
import {
  describeProblem,
  InputError,
  tableOf,
  tidyCut,
  type MatchRecord,
  type Problem,
} from '@boneyard/engine';
import { SingleBar } from 'cli-progress';
import { countOf, describeSeat, describeTable } from './describe.ts';
import { FALSE, HOLDS, unusable, type Finding } from './finding.ts';
import { nameOf, readRecord } from '@boneyard/engine/node';

/** What the player noted before play, and how much they demand. */
export interface Demands {
  readonly seal?: string;
  readonly cut?: string;
  readonly requireAudit?: boolean;
}

/** An audit of this many hands takes seconds. */
const LONG_AUDIT = 20;

function notedProblem(
  record: MatchRecord,
  { seal, cut }: Demands,
): Omit<Problem, 'reason'> | undefined {
  const first = record.hands[0];
  if (seal !== undefined && !first) throw new InputError('it has no hands, so no seal to compare');
  if (seal !== undefined && seal !== first!.seal) {
    const mixUp = seal === first!.seed ? ', which is the seed of hand 1 and not its seal' : '';
    return {
      hand: 1,
      message: `the match's seal is ${first!.seal}, but you noted ${seal}${mixUp}`,
    };
  }
  // The page tidies a cut as it is typed, so the player may have noted either form.
  if (cut === undefined || [cut, tidyCut(cut)].includes(record.cut)) return undefined;
  return {
    hand: 1,
    message: `the cut is ${JSON.stringify(record.cut)}, but you noted ${JSON.stringify(cut)}`,
  };
}

async function verifyWithProgress(record: MatchRecord): Promise<Verdict> {
  if (record.hands.length < LONG_AUDIT) return verifyRecord(record);
  const bar = new SingleBar({
    format: 'auditing {bar} {value}/{total} hands',
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 0,
  });
  bar.start(record.hands.length, 0);
  return verifyRecord(record, (hands) => bar.update(hands)).finally(() => bar.stop());
}

function describeHolding(record: MatchRecord, verdict: Verdict, demands: Demands): string[] {
  const { hands, players, target } = record;
  const last = hands.at(-1);
  const actions = hands.reduce((sum, hand) => sum + hand.actions.length, 0);
  const unproven = [
    record.public && 'that the deals were secret: this match is marked as public',
    last &&
      demands.seal === undefined &&
      'that this is the seal shown before play: give --seal to compare',
    record.cut === '' && !record.public && 'that the seed was picked blindly: there is no cut',
  ];
  return [
    ...(last
      ? [
          `checked  ${countOf(hands.length, 'hand')} and ${countOf(actions, 'action')} at ${describeTable(tableOf(record))}: every seed, deal, draw, play and score`,
          `score    ${last.scores.join(', ')}, in a match to ${target}`,
        ]
      : ['checked  nothing: the record holds no hands']),
    ...verdict.seats.map((audit) =>
      describeSeat(audit, players[audit.seat]!, verdict.people.includes(audit.seat)),
    ),
    ...(record.assisted ? ['note     the match is marked as assisted'] : []),
    ...unproven.filter(Boolean).map((claim) => `unproven ${claim}`),
  ];
}

async function judge(file: string, record: MatchRecord, demands: Demands): Promise<Finding> {
  const noted = notedProblem(record, demands);
  const verdict = await verifyWithProgress(record);
  const problem = verdict.problem ?? noted;
  const lacksAudit = !problem && demands.requireAudit && !verdict.audited;
  const ok = !problem && !lacksAudit;
  const seal = record.hands[0]?.seal;
  const audit = verdict.audited ? 'opponent audited' : 'opponent not audited';
  const asNoted = (value?: string): string =>
    value !== undefined && !problem ? ' (as you noted)' : '';
  const details = [
    `seal     ${seal ?? '(no hand was finished)'}${asNoted(demands.seal)}`,
    `cut      ${JSON.stringify(record.cut)}${asNoted(demands.cut)}`,
    ...(problem ? [] : describeHolding(record, verdict, demands)),
  ];
  const headline = problem ? describeProblem(problem) : `${ok ? 'OK' : 'FAILED'}, ${audit}`;
  return {
    status: ok ? HOLDS : FALSE,
    lines: [`${file}: ${headline}`, ...details.map((line) => `  ${line}`)],
    json: {
      ...verdict,
      ok,
      problem: lacksAudit ? { message: audit } : problem,
      file,
      table: record.table,
      house: record.house,
      hands: record.hands.length,
      seal,
      cut: record.cut,
      public: record.public ?? false,
    },
  };
}

export async function checkRecord(source: string, demands: Demands): Promise<Finding> {
  try {
    return await judge(nameOf(source), await readRecord(source), demands);
  } catch (error) {
    if (error instanceof InputError) return unusable(error.message, nameOf(source));
    throw error;
  }
}
