import { historyOf } from '@boneyard/engine';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { handOf, YOU, type Game } from '../machine/game.ts';
import { describeLastStep, describeOutcome, describeScores, describeTable } from './commentary.ts';

/** A screen reader speaks each line as it is added to the log, and the whole table on request. */
export const Announcer = memo(function Announcer({ game }: { readonly game: Game }): ReactElement {
  const hand = handOf(game);
  const { players } = game;
  const [asked, setAsked] = useState<{ times: number; text: string }>();
  const lines = useMemo(() => {
    const [dealt, ...states] = historyOf(hand);
    return [
      `You were dealt ${dealt!.held[YOU]!.join(', ')}.`,
      ...states.map((state) => describeLastStep(state, players)),
      ...(hand.outcome
        ? [`${describeOutcome(hand, players)}. ${describeScores(hand, players)}`]
        : []),
    ].map((text, index) => ({ text, key: `${index} ${text}` }));
  }, [hand, players]);
  return (
    <>
      <button
        className="on-focus"
        onClick={() =>
          setAsked({ times: (asked?.times ?? 0) + 1, text: describeTable(hand, players) })
        }
      >
        Read the table
      </button>
      <output className="unseen">{asked && <span key={asked.times}>{asked.text}</span>}</output>
      <div className="unseen" role="log" aria-label="This hand so far">
        {lines.map(({ text, key }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
});
