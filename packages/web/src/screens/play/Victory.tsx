import type { Level } from '@boneyard/ai-wasm/levels';
import { formatLink } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { CHARACTERS } from '../../i18n/characters.ts';
import { levelName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import { rematchOf } from '../../match/connections/local.ts';
import { opposingLevelOf } from '../../services/opposing-level.ts';
import { changeSettings } from '../../services/settings.ts';
import { useResults } from '../../services/storage/index.ts';
import { addressOf } from '../../ui/address.ts';
import { ShareButton } from '../../ui/ShareButton.tsx';
import type { ExitProps } from './exits.ts';
import { nextLevelAfter } from './next-level.ts';
import type { SituationProps } from './situation.ts';
import './Victory.css';

const CONFETTI = 24;
const RESULTS_SEARCHED = 20;

export function Confetti(): ReactElement {
  return (
    <div className="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={
            { '--across': piece / CONFETTI, '--lag': ((piece * 7) % 11) / 11 } as CSSProperties
          }
        />
      ))}
    </div>
  );
}

type Props = SituationProps & Pick<ExitProps, 'onStart'>;

function NextLevel({ situation, onStart, level }: Props & { readonly level: Level }): ReactElement {
  const { t } = useLingui();
  const name = levelName(level);
  function play(): void {
    void changeSettings({ level });
    onStart({ ...rematchOf(situation), level });
  }
  return (
    <button className="quiet next-level" onClick={play}>
      <Avatar {...CHARACTERS[level][0]!} /> {t`Move up to ${name}`}
    </button>
  );
}

/** What a won match offers: to tell people, and the next level when it is due. */
export function Victory({ situation, onStart }: Props): ReactElement {
  const { t } = useLingui();
  const { record, game, hand, viewer, traits, id, result } = situation;
  const next = nextLevelAfter(id, useResults(RESULTS_SEARCHED) ?? []);
  const link = useMemo(() => formatLink(addressOf(), record), [record]);
  const [table, score] = [
    tableName(game),
    [...hand.scores.slice(result!.winners[0]), ...hand.scores.slice(0, result!.winners[0])].join(
      '–',
    ),
  ];
  const beaten = traits.isAmongPeople ? undefined : opposingLevelOf(situation);
  const level = beaten && levelName(beaten);
  const boast = level
    ? t`I beat ${level} ${score} at ${table}, in Boneyard. Check the deal:`
    : viewer === undefined
      ? t`We played ${table} in Boneyard, and it ended ${score}. Check the deal:`
      : t`I won ${score} at ${table}, in Boneyard. Check the deal:`;
  return (
    <div className="buttons victory">
      <ShareButton label={t`Share`} text={`${boast} ${link}`} />
      {next && <NextLevel situation={situation} onStart={onStart} level={next} />}
    </div>
  );
}
