import type { ReactElement } from 'react';
import { useSend } from '../machine/context.ts';
import { handOf, YOU, type Game } from '../machine/game.ts';
import { lessonProgress } from '../machine/lessons.ts';

export function LessonStrip({ game }: { readonly game: Game }): ReactElement {
  const send = useSend();
  const { number, total, title, text } = lessonProgress(game)!;
  const isWaiting = handOf(game).turn !== YOU && number < total;
  return (
    <div className="strip lesson">
      <output>
        <b>{isWaiting ? 'Well done' : `${number} of ${total} · ${title}`}</b>
        {isWaiting ? 'Now watch the reply.' : text}
      </output>
      {number < total && (
        <button className="quiet" onClick={() => send({ type: 'leave' })}>
          Skip
        </button>
      )}
    </div>
  );
}
