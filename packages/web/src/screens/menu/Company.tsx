import { hasPartners, tableOf } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Avatar } from '../../board/Avatar.tsx';
import { Fan } from '../../board/Fan.tsx';
import { placeOf } from '../../board/seating.ts';
import { charactersOf } from '../../i18n/characters.ts';
import { levelName } from '../../i18n/names.ts';
import { levelsAt } from '../../services/opposing-level.ts';
import { useSettings } from '../../services/settings.ts';
import './Company.css';

/** The computers that Play would seat, round the game's emblem. */
export function Company(): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const table = tableOf(settings);
  const { seats, playsRight } = table;
  const levels = levelsAt(table, settings.level);
  return (
    <div className={seats > 4 ? 'company crowd' : 'company'}>
      <Fan />
      {charactersOf(levels).map(
        (character, seat) =>
          character && (
            <p key={character.name} data-place={placeOf(seat, seats, 0, playsRight)}>
              <Avatar {...character} />
              <b translate="no">{character.name}</b>
              <span>
                {hasPartners(table) && seat === 2 ? t`Partner` : levelName(levels[seat]!)}
              </span>
            </p>
          ),
      )}
    </div>
  );
}
