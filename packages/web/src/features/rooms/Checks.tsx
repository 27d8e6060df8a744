import type { Audit } from '@boneyard/client';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import { alarmIn, alarmText, type Alarm } from './alarm.ts';
import './Checks.css';
import { useRoom, type Room } from './context.ts';

type Finding = readonly [holds: boolean, text: string];

function auditFinding({ kind }: Audit): Finding | undefined {
  if (kind === 'noComputer') return undefined;
  if (kind === 'running') return [false, t`Auditing the computers…`];
  return kind === 'passed'
    ? [true, t`The computers played from their own tiles alone.`]
    : [false, t`The computers could not be audited on this device.`];
}

function findingsOf({ kept, view, audit }: Room): Finding[] {
  const noted = kept.notes?.match;
  if (!noted) return [];
  const hands = noted.checked;
  const findings: (Finding | undefined)[] = [
    noted.sealed.part
      ? [true, t`Your browser made a part of the cut, so nobody chose the deals.`]
      : [false, t`This browser had no part in the cut, so it relies on the others’ for that.`],
    hands > 0
      ? [
          true,
          t`It has played ${plural(hands, { one: '# hand', other: '# hands' })} again from the seeds, and found what you were shown.`,
        ]
      : [false, t`It checks each hand against the seal when the hand ends.`],
    audit && audit.seal === view.match?.seal ? auditFinding(audit) : undefined,
  ];
  return findings.filter((finding) => finding !== undefined);
}

function AlarmBox({ alarm }: { readonly alarm: Alarm }): ReactElement {
  const { view } = useRoom();
  const number = alarm.hand;
  const isEarlier = alarm.seal !== (view.cut ?? view.match)?.seal;
  const place = [isEarlier && t`In an earlier match`, number && t`Hand ${number}`].filter(Boolean);
  return (
    <div className="room-alarm" role="alert">
      <ShieldAlert />
      <p>
        <b>{alarmText(alarm)}</b> <span>{place.join(' · ')}</span>
      </p>
    </div>
  );
}

/** The three things that are said wherever a room's fairness is. */
export function Limits(): ReactElement {
  return (
    <p className="aside">
      <Trans>
        One honest browser is enough: neither the server nor the other players choose the deals. The
        server can still abandon a match that it dislikes, and whoever runs it can see every tile.
      </Trans>
    </p>
  );
}

/** What this browser has checked for itself, for the Fair shuffle panel. */
export function Checks(): ReactElement {
  const room = useRoom();
  const alarm = alarmIn(room.kept);
  const isThisMatch = alarm !== undefined && alarm.seal === room.view.match?.seal;
  return (
    <section className="room-checks">
      <h3>
        <Trans>Checked by this browser</Trans>
      </h3>
      {alarm && <AlarmBox alarm={alarm} />}
      <ul className="findings">
        {(isThisMatch ? [] : findingsOf(room)).map(([holds, text]) => (
          <li key={text} className={holds ? 'holds' : undefined}>
            {holds ? <ShieldCheck /> : <ShieldQuestion />} {text}
          </li>
        ))}
      </ul>
      <Limits />
    </section>
  );
}

/** One line for the end of a match. An alarm has the strip to itself. */
export function CheckedLine(): ReactElement | undefined {
  const room = useRoom();
  const findings = findingsOf(room);
  if (alarmIn(room.kept) || findings.length === 0) return undefined;
  const doubt = findings.findLast(([holds]) => !holds);
  return (
    <p className={doubt ? 'checked-line' : 'checked-line holds'}>
      {doubt ? <ShieldQuestion /> : <ShieldCheck />}{' '}
      {doubt?.[1] ?? t`Your browser checked every deal and play.`}
    </p>
  );
}

interface Props {
  readonly alarm: Alarm;
  readonly onClose: () => void;
  /** Ways to keep the evidence. */
  readonly children: ReactNode;
}

export function AlarmPanel({ alarm, onClose, children }: Props): ReactElement {
  return (
    <Panel title={t`Do not trust this server`} className="alarm-panel" onClose={onClose}>
      <AlarmBox alarm={alarm} />
      <p>
        <Trans>
          Your browser wrote down what the server showed, and the server has not kept to it. It is
          cheating, or it is broken. Tell the others, and keep the record.
        </Trans>
      </p>
      {children}
    </Panel>
  );
}
