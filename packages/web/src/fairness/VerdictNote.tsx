import { describeProblem, replayRecord, type MatchRecord } from '@boneyard/engine';
import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { useTask } from '../brain/use-task.ts';
import { counted } from '../ui/words.ts';

/** The verdict of `boneyard-verify`, from the same code. */
export function VerdictNote({ record }: { readonly record: MatchRecord }): ReactElement {
  const audit = useTask(['verdict', record], (brain, onHand) => brain.verifyRecord(record, onHand));
  // The deals and scores need no worker, so they are checked even where the audit cannot run.
  const replay = useMemo(() => replayRecord(record), [record]);
  const problem = replay.problem ?? audit.data?.problem;
  if (problem) {
    return (
      <p className="verdict false" role="status">
        <ShieldAlert />
        <span>
          <b>This record is false.</b> In {describeProblem(problem)}.
        </span>
      </p>
    );
  }
  const choices = audit.data?.seats.reduce((sum, seat) => sum + seat.confirmed, 0) ?? 0;
  const lacking = audit.data?.seats.some((seat) => seat.missing.length > 0);
  const reason = audit.failed
    ? 'the computer cannot run here'
    : lacking
      ? 'this release does not have its build'
      : 'it is not marked as a computer';
  return (
    <p className={audit.data?.audited ? 'verdict true' : 'verdict'} role="status">
      {audit.data?.audited ? <ShieldCheck /> : <ShieldQuestion />}
      <span>
        <b>Every deal, play and score holds</b> in {counted(record.hands.length, 'hand')}
        {record.public && ', whose deals are public'}.{' '}
        {!audit.data &&
          !audit.failed &&
          `Auditing the opponent: ${audit.handsDone} of ${record.hands.length}…`}
        {audit.data?.audited && (
          <>
            <b>Opponent audited:</b> {counted(choices, 'choice')} made again from its own view, with
            the same result.
          </>
        )}
        {(audit.failed || audit.data?.audited === false) && (
          <>
            <b>Opponent not audited:</b> {reason}.
          </>
        )}
      </span>
    </p>
  );
}
