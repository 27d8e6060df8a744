import type { RuleName, Table } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { ruleText } from '../../i18n/rule-texts.ts';
import { tableName } from '../../i18n/tables.ts';
import { Panel } from '../../ui/Panel.tsx';
import type { Card, Lesson } from './lesson.ts';
import { Position } from './Position.tsx';
import { Question } from './Question.tsx';
import './TableLesson.css';

interface Props {
  readonly table: Table;
  readonly target: number;
  readonly lesson: Lesson;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

function focus(heading: HTMLElement | null): void {
  heading?.focus();
}

export function TableLesson({ table, target, lesson, onPlay, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [{ index, tried }, setPlace] = useState({ index: 0, tried: [] as number[] });
  const card: Card | undefined = lesson.cards[index];
  const quiz = card?.topic.quiz(card.moment);
  const isSolved = quiz?.answers[tried.at(-1) ?? -1]?.isRight;
  const [number, total] = [index + 1, lesson.cards.length];
  const state = (name: RuleName): string => ruleText(name, table.rules, target);
  const footer = quiz ? (
    <Question
      quiz={quiz}
      tried={tried}
      onAnswer={(place) => setPlace({ index, tried: [...tried, place] })}
      onNext={() => setPlace({ index: index + 1, tried: [] })}
    />
  ) : (
    <button className="primary large" onClick={onPlay}>
      <Trans>Play this table</Trans>
    </button>
  );
  return (
    <Panel title={tableName(table)} className="table-lesson" footer={footer} onClose={onClose}>
      <h3 key={index} tabIndex={-1} ref={focus}>
        {card ? card.topic.title(table) : t`You are ready`}{' '}
        {card && <small>{t`${number} of ${total}`}</small>}
      </h3>
      {card && quiz ? (
        <>
          <p>{card.topic.text?.() ?? card.topic.rules.map(state).join(' ')}</p>
          <Position
            hand={isSolved ? card.moment.after : quiz.hand}
            you={quiz.you}
            beside={quiz.beside}
          />
        </>
      ) : (
        <ul className="recap">
          {lesson.recap.map((name) => (
            <li key={name}>{state(name)}</li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
