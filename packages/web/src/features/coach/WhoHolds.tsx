import type { View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Holds } from '../../board/holds/Holds.tsx';
import { useTask } from '../../services/worker/index.ts';
import { Waiting } from '../../ui/Waiting.tsx';

interface Props {
  readonly view: View;
  readonly nameOf: (seat: number) => string;
}

export function WhoHolds({ view, nameOf }: Props): ReactElement {
  const { t } = useLingui();
  const { data, ...task } = useTask('holdings', view);
  return data ? (
    <Holds view={view} holdings={data} nameOf={nameOf} />
  ) : (
    <Waiting label={t`Analysing`} {...task} />
  );
}
