import { freshSecret, isPlay, type Hand } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { pause } from '../../match/pace.ts';
import { Panel } from '../../ui/Panel.tsx';
import { nameOfSeat } from './card.ts';
import { drillFrom } from './counting.ts';
import { Position } from './Position.tsx';
import { Question } from './Question.tsx';
import './TableLesson.css';

/** However quick the player's pace, each pass must be seen. */
const SHORTEST_MS = 900;

function LastAction({ hand }: { readonly hand: Hand }): ReactElement {
  const { t } = useLingui();
  const step = hand.steps.at(-1);
  if (!step) return <Trans>Watch the hand, and remember who passes.</Trans>;
  const name = nameOfSeat(hand.table, step.seat, 0);
  return <>{`${name}: ${isPlay(step.action) ? step.action.tile : t`passed`}`}</>;
}

/** Replays a hand, and stops to ask what a good player would know. */
export function CountingDrill({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [drill, setDrill] = useState(() => drillFrom(freshSecret()));
  const [at, setAt] = useState(0);
  /** The answers given to each question that is done with, and to the present one. */
  const [done, setDone] = useState<readonly (readonly number[])[]>([]);
  const [tried, setTried] = useState<readonly number[]>([]);
  const stop = drill.stops[done.length];
  const isReplaying = stop !== undefined && at < stop.at;
  useEffect(() => {
    if (!isReplaying) return undefined;
    const timer = setTimeout(() => setAt(at + 1), Math.max(pause('call'), SHORTEST_MS));
    return () => clearTimeout(timer);
  }, [isReplaying, at]);

  function again(): void {
    setDrill(drillFrom(freshSecret()));
    setAt(0);
    setDone([]);
  }
  const [right, total] = [done.filter((answers) => answers.length === 1).length, done.length];
  const footer = isReplaying ? (
    <button className="quiet large" onClick={() => setAt(at + 1)}>{t`Faster`}</button>
  ) : stop ? (
    <Question
      quiz={stop.quiz()}
      tried={tried}
      onAnswer={(place) => setTried([...tried, place])}
      onNext={() => {
        setDone([...done, tried]);
        setTried([]);
      }}
    />
  ) : (
    <button className="primary large" onClick={again}>{t`Another hand`}</button>
  );
  const hand = drill.history[at]!;
  return (
    <Panel title={t`Counting`} className="table-lesson" footer={footer} onClose={onClose}>
      <h3 aria-live="polite">
        {stop ? <LastAction hand={hand} /> : t`${right} of ${total} right at the first try`}
      </h3>
      <Position hand={hand} you={0} beside="yourTiles" />
    </Panel>
  );
}
