import type { Verdict } from '@boneyard/ai-wasm';
import { replayRecord, type MatchRecord } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { formatList } from '../../i18n/formats.ts';
import { seatName } from '../../i18n/names.ts';
import { problemText } from '../../i18n/problems.ts';
import { useTask, type Task } from '../../services/worker/index.ts';
import './VerdictNote.css';

const ICONS = { true: ShieldCheck, false: ShieldAlert, partial: ShieldQuestion };

interface BoxProps {
  readonly kind: keyof typeof ICONS;
  readonly headline: string;
  readonly children: ReactNode;
}

function Box({ kind, headline, children }: BoxProps): ReactElement {
  const Icon = ICONS[kind];
  return (
    <div className="verdict" data-verdict={kind} role="status">
      <Icon />
      <div>
        <b>{headline}</b>
        {children}
      </div>
    </div>
  );
}

function findingOf({ audited, seats }: Verdict): string {
  const choices = seats.reduce((sum, seat) => sum + seat.confirmed, 0);
  const builds = formatList([...new Set(seats.flatMap((seat) => seat.missing))]);
  if (audited) {
    return t`Computer audited: ${plural(choices, { one: '# choice', other: '# choices' })} made again from its own view, with the same result.`;
  }
  if (builds) return t`Computer not audited: this release cannot repeat the moves of ${builds}.`;
  return seats.some((seat) => seat.computer)
    ? t`Not audited: the computer made no choice in this record.`
    : t`Not audited: no seat is marked as a computer.`;
}

function auditText({ data, failed, progress: handsDone }: Task<Verdict>, hands: number): string {
  if (data) return findingOf(data);
  return failed
    ? t`Computer not audited: it could not be loaded just now.`
    : t`Auditing the computer: ${handsDone} of ${hands}…`;
}

function peopleText(record: MatchRecord, people: readonly number[], viewer?: number): string {
  if (people.every((seat) => seat === viewer)) return '';
  const names = formatList(people.map((seat) => seatName(record.players, seat)));
  return t`People’s turns are not audited: ${names}.`;
}

interface Props {
  readonly record: MatchRecord;
  /** The reader's own seat, when the match is theirs. */
  readonly seat?: number;
}

/** The verdict of `boneyard-verify`, from the same code. */
export function VerdictNote({ record, seat }: Props): ReactElement {
  const hands = record.hands.length;
  // The deals and scores need no worker, so they are checked even where the audit cannot run.
  const replay = useMemo(() => replayRecord(record), [record]);
  const audit = useTask('verify', hands > 0 && !replay.problem ? record : undefined);
  const problem = replay.problem ?? audit.data?.problem;
  if (problem) {
    return (
      <Box kind="false" headline={t`This record is false.`}>
        <p>{problemText(problem)}</p>
      </Box>
    );
  }
  if (hands === 0) {
    return (
      <Box kind="partial" headline={t`Nothing to check.`}>
        <p>{t`Not audited: this record holds no hands.`}</p>
      </Box>
    );
  }
  const people = peopleText(record, audit.data?.people ?? [], seat);
  return (
    <Box
      kind={audit.data?.audited ? 'true' : 'partial'}
      headline={t`Every deal, play and score holds in ${plural(hands, { one: '# hand', other: '# hands' })}.`}
    >
      <p>{auditText(audit, hands)}</p>
      {people && <p className="aside">{people}</p>}
      {audit.failed && (
        <button className="quiet" onClick={audit.retry}>
          <Trans>Try again</Trans>
        </button>
      )}
    </Box>
  );
}
