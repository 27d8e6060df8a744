import { CUSTOMS } from '@boneyard/ai-wasm/puzzles';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatPercent } from '../../../i18n/formats.ts';
import { Panel } from '../../../ui/Panel.tsx';

const WORDS: Record<keyof typeof CUSTOMS, MessageDescriptor> = {
  opensLongSuit: msg`It opens with the number that it has most of.`,
  keepsPartnersOpening: msg`It leaves open the number that you opened with.`,
  avoidsPartnersPass: msg`It covers a number that you passed on.`,
  pressesRivalsPass: msg`It leaves open a number that the next opponent passed on.`,
  coversRivalsOpening: msg`It covers the number that an opponent opened with.`,
};

interface Props {
  readonly onPractise: () => void;
  readonly onClose: () => void;
}

/** Hard's customs, each with how often it was measured to keep them. */
export function PartnerLesson({ onPractise, onClose }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={t`How Hard plays as your partner`} onClose={onClose}>
      <p>{t`Hard takes your plays as signs of what you hold, and learns during a match how far to trust them. It keeps these customs unless it sees something clearly better.`}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Where it has the choice`}</th>
            <th scope="col" className="unbroken">
              {t({ message: 'Hard', context: 'level' })}
            </th>
            <th scope="col">{t`By chance`}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(WORDS) as (keyof typeof WORDS)[]).map((custom) => (
            <tr key={custom}>
              <th scope="row">{t(WORDS[custom])}</th>
              <td className="unbroken">
                <b>{formatPercent(CUSTOMS[custom].rate)}</b>
              </td>
              <td className="unbroken">{formatPercent(CUSTOMS[custom].byChance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t`Do not count on it to cover your pass: there it often sees something better.`}</p>
      <p>{t`Open with your strong number, and put it up again when you can: that is what it will read from you.`}</p>
      <button className="primary" onClick={onPractise}>{t`Practise this`}</button>
    </Panel>
  );
}
