import { Trans, useLingui } from '@lingui/react/macro';
import { BookOpen, Flag, House, ListOrdered, Settings } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import { MatchContext } from '../../match/context.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { opposingLevelOf } from '../../services/opposing-level.ts';
import { GuardedButton } from '../../ui/GuardedButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Switch } from '../../ui/Switch.tsx';
import type { PanelName } from './exits.ts';
import type { Situation, SituationProps } from './situation.ts';

interface Props extends SituationProps {
  readonly onOpen: (panel: PanelName) => void;
  readonly onClose: () => void;
  readonly onLeave: () => void;
  readonly children?: ReactNode;
}

function humanPartnerOf({ game, near, seats, record, seatName }: Situation): string | undefined {
  const partner = (near + game.sides) % game.seats;
  // A person's seat stays theirs while the computer stands in.
  const isPerson = !seats[partner]!.computer || record.players[partner]!.bot === undefined;
  return partner !== near && isPerson ? seatName(partner) : undefined;
}

function GiveUpPanel({ situation, onClose }: Pick<Props, 'situation' | 'onClose'>): ReactElement {
  const { t } = useLingui();
  const { send } = MatchContext.useActorRef();
  const name = situation.sideName(situation.near % situation.game.sides);
  const partner = humanPartnerOf(situation);
  function giveUp(): void {
    send({ type: 'giveUp' });
    onClose();
  }
  return (
    <Panel title={t`Give up?`} onClose={onClose}>
      <p>
        {situation.viewer === undefined
          ? t`The match counts as a loss for ${name}, and the last hand’s seed is revealed.`
          : t`The match counts as a loss, and the last hand’s seed is revealed.`}
      </p>
      {partner && (
        <p className="wrong">{t`It ends the match for your partner ${partner} too, who loses with you.`}</p>
      )}
      <div className="buttons">
        <GuardedButton className="quiet" onClick={giveUp}>{t`Yes, give up`}</GuardedButton>
        <button className="primary" onClick={onClose}>{t`Keep going`}</button>
      </div>
    </Panel>
  );
}

export function OptionsPanel({
  situation,
  onOpen,
  onClose,
  onLeave,
  children,
}: Props): ReactElement {
  const { t } = useLingui();
  const { coach, tracker, sound } = useSettings();
  const [isConfirming, setConfirming] = useState(false);
  const { game, traits, hand, result } = situation;
  const isKept = !result && !traits.isPractice;
  const canGiveUp = MatchContext.useSelector((state) => state.can({ type: 'giveUp' })) && isKept;
  if (isConfirming && canGiveUp) return <GiveUpPanel situation={situation} onClose={onClose} />;
  const [level, number] = [opposingLevelOf(situation), hand.number];
  return (
    <Panel title={t`Options`} onClose={onClose}>
      <p className="aside">
        {[tableName(game), level && levelName(level), t`Hand ${number}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {children}
      <div>
        {traits.hasHelp && (
          <>
            <Switch
              label={t`Coach`}
              on={coach}
              onChange={(on) => void changeSettings({ coach: on })}
            />
            <Switch
              label={t`Tile tracker`}
              on={tracker}
              onChange={(on) => void changeSettings({ tracker: on })}
            />
          </>
        )}
        <Switch label={t`Sound`} on={sound} onChange={(on) => void changeSettings({ sound: on })} />
      </div>
      <div className="list">
        {canGiveUp && (
          <button onClick={() => setConfirming(true)}>
            <Flag /> <Trans>Give up</Trans>
          </button>
        )}
        <button onClick={() => onOpen('scores')}>
          <ListOrdered /> <Trans>Score sheet</Trans>
        </button>
        <button onClick={() => onOpen('help')}>
          <BookOpen /> <Trans>Rules and tips</Trans>
        </button>
        <button onClick={() => onOpen('settings')}>
          <Settings /> <Trans>Settings</Trans>
        </button>
        <button onClick={onLeave}>
          <House /> <Trans>Menu</Trans> {isKept && <small>{t`The match is kept`}</small>}
        </button>
      </div>
    </Panel>
  );
}
