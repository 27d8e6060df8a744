import { isPlay, parseAction } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { describePlay } from '../../../board/descriptions.ts';
import { EndButtons } from '../../../board/EndButtons.tsx';
import { OpenEnds } from '../../../board/OpenEnds.tsx';
import { MatchContext } from '../../../match/context.ts';
import { useSettings } from '../../../services/settings.ts';
import { ActionBar } from '../ActionBar.tsx';
import { Moment } from '../Moment.tsx';
import { Prompt } from '../Prompt.tsx';
import { Calls } from './Calls.tsx';
import { momentOf } from './endings.ts';
import type { LineProps, LineSituation } from './situation.ts';
import { useGhosts } from './use-ghosts.ts';

function taskOf({ line, hand }: LineSituation, isLifted: boolean): string | undefined {
  if (isLifted) return line.plays.length > 0 ? t`Choose an end` : t`Confirm your opening`;
  if (line.plays.length > 0) return undefined;
  return hand.forced ? t`You open, with the heaviest tile` : t`You open, with any tile`;
}

export function LineBar({
  situation,
  note,
}: LineProps & { readonly note?: ReactNode }): ReactElement {
  const { send } = MatchContext.useActorRef();
  const { tileSize } = useSettings();
  const { line } = situation;
  const ghosts = useGhosts(situation);
  const moment = momentOf(situation);
  function describeHint(text: string): string {
    const hint = parseAction(text);
    return isPlay(hint) ? describePlay(line, hint) : t`Let your partner open`;
  }
  return (
    <ActionBar
      situation={situation}
      note={note}
      choices={
        ghosts.length > 0 && (
          <EndButtons line={line} plays={ghosts} onPlay={(play) => send({ type: 'lay', play })} />
        )
      }
      moment={
        <Moment situation={situation} moment={moment}>
          {!moment && <Calls situation={situation} />}
        </Moment>
      }
    >
      <Prompt
        situation={situation}
        task={taskOf(situation, ghosts.length > 0)}
        describeHint={describeHint}
      />
      <Calls situation={situation} />
      {tileSize !== 'normal' && <OpenEnds line={line} />}
    </ActionBar>
  );
}
