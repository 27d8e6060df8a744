import { useSelector } from '@xstate/store-react';
import { useState, type ReactElement } from 'react';
import { useSend } from '../machine/context.ts';
import { dailySlot } from '../storage/saved-match.ts';
import { results } from '../storage/statistics.ts';
import { Panel } from '../ui/Panel.tsx';
import { closePanels } from '../ui/panels.ts';

export function DailyPanel({ date }: { readonly date: string }): ReactElement {
  const send = useSend();
  const played = useSelector(results, (all) => all.find((result) => result.daily === date));
  const [saved] = useState(() => dailySlot.read());
  const resumes = saved?.daily === date;
  const start = (): void => {
    closePanels();
    send(resumes ? { type: 'resume', game: saved } : { type: 'startDaily', date });
  };
  return (
    <Panel title="Daily deal">
      <h3>{new Date(date).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' })}</h3>
      <p>
        Everyone gets the same tiles: Classic All Fives against Hard, to 100. Afterwards, see how
        Hard did in your seat.
      </p>
      <p className="aside">
        Its deals are public, so it does not count towards your streak. An unfinished match is kept
        for later.
      </p>
      {played && (
        <p>
          You {played.won ? 'won' : 'lost'} this one {played.scores.join('–')}.
        </p>
      )}
      {saved && !resumes && (
        <p className="wrong">
          This takes the place of your unfinished daily deal of {saved.daily}.
        </p>
      )}
      <button className="primary large" onClick={start}>
        {resumes ? 'Resume' : 'Deal'}
      </button>
    </Panel>
  );
}
