import { traitsOf, type Projection } from '@boneyard/dealer';
import type { MatchRecord } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { useNextMatch, useWaitingMatches } from '../../services/storage/index.ts';
import { Panel } from '../../ui/Panel.tsx';
import { CutField } from './CutField.tsx';
import { Claims, Steps } from './Explanation.tsx';
import { Fingerprint, SealAndCut } from './Fingerprint.tsx';
import { OpenedHand } from './OpenedHand.tsx';
import { OpenRecordButton } from './OpenRecordButton.tsx';
import { ShareButtons } from './ShareButtons.tsx';
import { VerdictNote } from './VerdictNote.tsx';

function ThisMatch({ projection }: { readonly projection: Projection }): ReactElement {
  const { mode, seal, cut, seat, record } = projection;
  if (traitsOf(mode).isPractice) {
    return (
      <p>
        <Trans>
          These tiles are arranged for practice, and have no seal. In a match, it works like this.
        </Trans>
      </p>
    );
  }
  const isOpened = record.hands.length > 0;
  return (
    <section>
      <h3>
        {projection.result ? <Trans>The match just played</Trans> : <Trans>This match</Trans>}
      </h3>
      {isOpened ? (
        <VerdictNote record={record} seat={seat} />
      ) : (
        <p>
          <Trans>The first seed is revealed when this hand ends.</Trans>
        </p>
      )}
      <SealAndCut seal={seal} cut={cut} isPublic={traitsOf(mode).isPublic} />
      <ShareButtons record={record} seal={seal} />
      {isOpened && <OpenedHand record={record} seat={seat} />}
    </section>
  );
}

function NextMatch(): ReactElement {
  const { t } = useLingui();
  const { seal } = useNextMatch();
  return (
    <section>
      <h3>{t`Your next match`}</h3>
      <Fingerprint name={t`Seal`} copyLabel={t`Copy the next match’s seal`} value={seal} />
      <CutField />
      <p className="aside">
        <Trans>
          A cut is optional. It goes into the shuffle, so the game cannot have chosen your deals.
        </Trans>
      </p>
    </section>
  );
}

function WaitingSeals(): ReactElement[] {
  const { t } = useLingui();
  return useWaitingMatches().map(({ id, table, house, seal, scores }) => {
    const [name, score] = [tableName({ id: table, house }), scores.join('–')];
    return (
      <section key={id}>
        <h3>{t`Your unfinished match: ${name}, ${score}`}</h3>
        <Fingerprint name={t`Seal`} copyLabel={t`Copy this match’s seal`} value={seal} />
      </section>
    );
  });
}

interface Props {
  /** The match on the table. On the menu there is none. */
  readonly projection?: Projection;
  /** With it, the panel offers to open a record from a file. */
  readonly onOpen?: (record: MatchRecord) => void;
  readonly onClose: () => void;
  /** Shown before the match's proof, such as what a room's browser has checked. */
  readonly children?: ReactNode;
}

export function FairPanel({ projection, onOpen, onClose, children }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={t`Fair shuffle`} onClose={onClose}>
      {children}
      {(!projection || (projection.result && traitsOf(projection.mode).hasRematch)) && (
        <NextMatch />
      )}
      {projection ? <ThisMatch projection={projection} /> : <WaitingSeals />}
      <Steps />
      <Claims />
      {onOpen && <OpenRecordButton onOpen={onOpen} />}
    </Panel>
  );
}
