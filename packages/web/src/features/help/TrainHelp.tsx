import type { TrainRules, TrainTable } from '@boneyard/engine';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { trainRuleText } from '../../i18n/train-rules.ts';

interface Props {
  readonly table: TrainTable;
  readonly target: number;
  readonly tab: 'rules' | 'tips';
}

export function TrainHelp({ table, target, tab }: Props): ReactElement[] {
  const { t } = useLingui();
  const state = (...names: (keyof TrainRules)[]): string =>
    names.map((name) => trainRuleText(name, table.rules)).join(' ');
  const rules = [
    [
      t`The aim`,
      `${plural(target, { one: 'The match is one hand.', other: 'The match is # hands.' })} ${t`The lowest total wins.`}`,
    ],
    [
      t`The deal`,
      `${state('set', 'seats', 'tiles')} ${t`The highest double lies in the middle as the engine, and each later hand has the next lower.`}`,
    ],
    [
      t`The trains`,
      t`Every train starts from the engine’s number. You may play on your own train, on the Mexican train, and on any train that is marked.`,
    ],
    [
      t`A turn`,
      t`Lay one tile if you can. If not, draw one, and lay it if it fits. Otherwise pass, which marks your train until you play on it again.`,
    ],
    [t`The first turn`, state('start')],
    [t`Doubles`, state('doubles')],
    [
      t`The end of a hand`,
      `${t`It ends when someone lays their last tile, or when nobody can play or draw.`} ${t`Everyone adds the pips that they still hold.`} ${state('doubleBlank')}`,
    ],
  ];
  const tips = [
    [
      t`Plan your train`,
      t`Build the longest train that you can in your rack. Drag the tiles, or tap Plan and then the tiles in order. By keyboard, Shift with an arrow moves a tile, and R turns it round.`,
    ],
    [
      t`Spare tiles first`,
      t`Your planned tiles always have a place on your own train. Lay the spare ones elsewhere while you can, the heaviest first.`,
    ],
    [
      t`Clear your marker`,
      t`While your train is marked, others can change its end and spoil your plan.`,
    ],
    [
      t`Watch the counts`,
      t`When someone has one or two tiles left, forget the plan and get rid of your heaviest.`,
    ],
  ];
  return (tab === 'rules' ? rules : tips).map(([title, text]) => (
    <section key={title} className="entry">
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  ));
}
