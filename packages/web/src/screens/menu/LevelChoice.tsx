import { LEVELS } from '@boneyard/ai-wasm/levels';
import { TRAIN_ID } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { Suspense, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Avatar } from '../../board/Avatar.tsx';
import { CHARACTERS } from '../../i18n/characters.ts';
import { levelName } from '../../i18n/names.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { useResults } from '../../services/storage/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';

const EvenLevel = lazyNamed('EvenLevel', () => import('./EvenLevel.tsx'));

export function LevelChoice(): ReactElement {
  const { t } = useLingui();
  const { table, level: chosen } = useSettings();
  const isRated = Boolean(useResults(1)?.length) && table !== TRAIN_ID;
  return (
    <div className="level-choice">
      <Choice
        legend={t`Level`}
        options={LEVELS}
        value={chosen}
        label={(level) => (
          <>
            <Avatar {...CHARACTERS[level][0]!} />
            {levelName(level)}
          </>
        )}
        onChange={(level) => void changeSettings({ level })}
      />
      <ErrorBoundary fallback={null}>
        <Suspense>{isRated && <EvenLevel />}</Suspense>
      </ErrorBoundary>
    </div>
  );
}
