import { TABLES, tableOf, targetOf, type TableId } from '@boneyard/engine';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { MatchRequest } from '../../match/connections/local.ts';
import { getSettings } from '../../services/settings.ts';
import { resumedRequest } from './guide.ts';
import { LessonsPanel } from './LessonsPanel.tsx';
import { parseLessonLink } from './link.ts';
import { TableLesson } from './TableLesson.tsx';

interface Props {
  readonly fragment: string;
  readonly onStart: (request: MatchRequest) => void;
  readonly onClose: () => void;
}

/** The lesson that the address names, where it was left. One that it does not know gets the list. */
export function LinkedLesson({ fragment, ...exits }: Props): ReactElement | undefined {
  const { id, progress } = parseLessonLink(fragment);
  const guided = resumedRequest(id, progress);
  const resume = useEffectEvent(() => guided && exits.onStart(guided));
  useEffect(() => void resume(), []);
  if (guided) return undefined;

  const chosen = getSettings();
  const isTable = Object.hasOwn(TABLES, id);
  const terms = isTable && id !== chosen.table ? { table: id as TableId } : chosen;
  const props = { table: tableOf(terms), target: targetOf(terms), ...exits };
  return isTable && props.table.game === 'line' ? (
    <TableLesson {...props} table={props.table} from={Number(progress[0]) || 0} />
  ) : (
    <LessonsPanel {...props} />
  );
}
