import { formatLink, formatRecord } from '@boneyard/engine';
import { Download } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { stateName, useGameState } from '../machine/context.ts';
import { recordOfGame, type Game } from '../machine/game.ts';
import { pageAddress } from '../links.ts';
import { OpenRecordButton } from '../review/OpenRecordButton.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { downloadJson } from '../ui/download.ts';
import { Panel } from '../ui/Panel.tsx';
import { Fingerprint, OpenedHand } from './OpenedHand.tsx';
import { CutField } from './SealCard.tsx';
import { Claims, Steps } from './Steps.tsx';
import { VerdictNote } from './VerdictNote.tsx';

function MatchProof({
  game,
  title,
}: {
  readonly game: Game;
  readonly title: string;
}): ReactElement {
  const record = useMemo(() => recordOfGame(game), [game]);
  const seal = game.chain[0]!;
  const isOpened = record.hands.length > 0;
  return (
    <section>
      <h3>{title}</h3>
      {game.daily ? (
        <p>
          This is a daily deal, so its deals are public: anyone can work them out from the date.
        </p>
      ) : (
        <Fingerprint name="Seal" value={seal} />
      )}
      <p className="aside">
        {record.cut ? (
          <>
            Your cut: <bdi>{record.cut}</bdi>
          </>
        ) : (
          'There is no cut.'
        )}
      </p>
      {isOpened ? (
        <VerdictNote record={record} />
      ) : (
        <p>The first seed is revealed when this hand ends.</p>
      )}
      <div className="buttons">
        <button
          className="quiet"
          onClick={() => downloadJson(`boneyard-${seal.slice(0, 8)}.json`, formatRecord(record))}
        >
          <Download /> Download record
        </button>
        {isOpened && <CopyButton label="Copy link" text={formatLink(pageAddress(), record)} />}
      </div>
      {isOpened && <OpenedHand record={record} />}
    </section>
  );
}

export function FairPanel(): ReactElement {
  const state = useGameState();
  const { game, nextChain } = state.context;
  const atMenu = stateName(state) === 'menu';
  return (
    <Panel title="Fair shuffle">
      {game?.lesson && !atMenu && (
        <p>A lesson&rsquo;s tiles are arranged. In a match, it works like this.</p>
      )}
      {game && !game.lesson && !atMenu && <MatchProof game={game} title="This match" />}
      <h3>How it works</h3>
      <Steps />
      {atMenu && (
        <section>
          <h3>Your next match</h3>
          <Fingerprint name="Next seal" value={nextChain![0]!} />
          <CutField />
        </section>
      )}
      {game && !game.lesson && atMenu && <MatchProof game={game} title="Your last match" />}
      <Claims />
      <OpenRecordButton />
    </Panel>
  );
}
