import type { View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Options } from '../../board/grades/Options.tsx';
import { useTask } from '../../services/worker/index.ts';
import { Waiting } from '../../ui/Waiting.tsx';

interface Props {
  readonly view: View;
  /** What was played from here, if the hand goes on. */
  readonly played?: string;
  readonly onTry: (action: string) => void;
}

export function Choices({ view, played, onTry }: Props): ReactElement {
  const { t } = useLingui();
  const { data, ...task } = useTask('gradeAll', view);
  return (
    <section>
      <h2>{t`Your choices`}</h2>
      {data ? (
        <Options
          view={view}
          analysis={data.analysis}
          grades={data.grades}
          played={played}
          hasReasons
          onShow={onTry}
        />
      ) : (
        <Waiting label={t`Analysing`} {...task} />
      )}
    </section>
  );
}
