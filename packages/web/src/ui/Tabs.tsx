import type { ComponentProps, ReactElement } from 'react';
import { Choice } from './Choice.tsx';

type Props<T extends string> = Pick<
  ComponentProps<typeof Choice<T>>,
  'options' | 'value' | 'onChange'
>;

export function Tabs<T extends string>(props: Props<T>): ReactElement {
  return <Choice legend="Show" className="segments tabs" label={String} {...props} />;
}
