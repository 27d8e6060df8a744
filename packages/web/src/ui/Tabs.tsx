import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import { Choice } from './Choice.tsx';

type Props<T extends string> = Pick<
  ComponentProps<typeof Choice<T>>,
  'options' | 'value' | 'label' | 'onChange'
>;

export function Tabs<T extends string>(props: Props<T>): ReactElement {
  const { t } = useLingui();
  return <Choice legend={t`Show`} className="segments tabs" {...props} />;
}
