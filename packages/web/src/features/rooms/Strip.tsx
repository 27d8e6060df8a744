import { useLingui } from '@lingui/react/macro';
import { MessageCircle, ShieldAlert, Timer, Users, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDocumentTitle } from 'usehooks-ts';
import { isYourTurn } from '../../match/turn.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { useRoom, useServerTime } from './context.ts';
import { newsIn, troubleIn, type News } from './news.ts';
import type { Offer } from './offers.ts';
import { nameOf } from './people.ts';
import './Strip.css';
import { phraseText, useTalk } from './Talk.tsx';
import { TurnClock } from './TurnClock.tsx';

const ICONS = {
  alarm: ShieldAlert,
  offline: WifiOff,
  question: Users,
  late: Timer,
  away: Users,
  calm: Users,
};

export function Offers({ offers }: { readonly offers: readonly Offer[] }): ReactElement[] {
  const { ask } = useRoom();
  return offers.map(({ label, command }) => (
    <GuardedButton
      key={JSON.stringify(command)}
      className="quiet"
      onClick={() => void ask(command)}
    >
      {label}
    </GuardedButton>
  ));
}

function Headline({ news }: { readonly news: News }): ReactElement {
  const { open } = useRoom();
  const Icon = ICONS[news.kind];
  return (
    <button
      className="headline"
      aria-haspopup="dialog"
      onClick={() => open(news.kind === 'alarm' ? 'alarm' : 'people')}
    >
      <Icon /> <span>{news.text}</span> {news.countdown && <time>{news.countdown}</time>}
    </button>
  );
}

/** For someone who waits for a friend in another tab. */
function TurnTitle(): undefined {
  const { t } = useLingui();
  useDocumentTitle(`${t`Your turn`} · Boneyard`, { preserveTitleOnUnmount: false });
}

/** Above the player's tiles. It is always there, so that the table does not move when news comes. */
export function Strip(): ReactElement {
  const room = useRoom();
  const now = useServerTime();
  const news = newsIn(room, now);
  const said = useTalk().at(-1);
  const speaker = room.view.people.find(({ id }) => id === said?.person);
  const talk = said && speaker && `${nameOf(speaker)}: ${phraseText(said.phrase)}`;
  const match = room.view.match!;
  const showsTalk = talk && !troubleIn(room);
  return (
    <div className="room-strip" data-news={news.kind}>
      {showsTalk && !news.offers ? undefined : <Headline news={news} />}
      {showsTalk && (
        <p className="said" key={said.number} aria-hidden="true">
          <MessageCircle /> <bdi translate="no">{nameOf(speaker)}</bdi>{' '}
          <b>{phraseText(said.phrase)}</b>
        </p>
      )}
      <TurnClock now={now} />
      {isYourTurn(match) && !match.hand.outcome && !match.result && <TurnTitle />}
      {news.offers && (
        <div className="buttons">
          <Offers offers={news.offers} />
        </div>
      )}
      <output className="unseen">{news.kind !== 'calm' && news.text}</output>
      <output className="unseen">{talk}</output>
    </div>
  );
}

/** Away from the table, only trouble is news. */
export function TroubleStrip(): ReactElement | undefined {
  const news = troubleIn(useRoom());
  return (
    news && (
      <div className="room-strip" data-news={news.kind} role="status">
        <Headline news={news} />
      </div>
    )
  );
}
