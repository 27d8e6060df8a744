import type { RuleName, Table } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { ruleText } from '../../i18n/rule-texts.ts';
import { tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { getSettings } from '../../services/settings.ts';
import { useFragment } from '../../ui/back.ts';
import { Panel } from '../../ui/Panel.tsx';
import { lessonFor, type Card } from './lesson.ts';
import { lessonLink } from './link.ts';
import { Position } from './Position.tsx';
import { Question } from './Question.tsx';
import './TableLesson.css';

interface Props {
  readonly table: Table;
  readonly target: number;
  /** The card to start from. */
  readonly from?: number;
  readonly onStart: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

function focus(heading: HTMLElement | null): void {
  heading?.focus();
}

export function TableLesson({ table, target, from = 0, onStart, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [{ index, tried }, setPlace] = useState({ index: from, tried: [] as number[] });
  const lesson = useMemo(() => lessonFor(table, target), [table, target]);
  useFragment(lessonLink(table.id, [index]));
  const { id, house } = table;
  const play = (): void =>
    onStart({ mode: { kind: 'solo' }, table: id, house, target, level: getSettings().level });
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
    <button className="primary large" onClick={play}>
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
