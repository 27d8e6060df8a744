import { Trans } from '@lingui/react/macro';
import { MailCheck, MailOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { MiniTile } from '../../board/TileFace.tsx';
import './Explanation.css';

/** The proof, for someone who has never heard of a hash. */
export function Steps(): ReactElement {
  return (
    <section>
      <h3>
        <Trans>How it works</Trans>
      </h3>
      <ol className="proof-steps">
        <li>
          <span>
            <MailCheck />
          </span>
          <p>
            <Trans>
              <b>Sealed.</b> Before the match, a secret number fixes every deal. You are shown its
              fingerprint, the seal. Type a cut, and every deal changes in a way that the game could
              not have planned.
            </Trans>
          </p>
        </li>
        <li>
          <span aria-hidden="true">
            <MiniTile tile="6-4" upright />
            <MiniTile tile="4-1" upright />
          </span>
          <p>
            <Trans>
              <b>Played.</b> The tiles come out in that order, whoever is winning. The computer is
              told its own tiles and what is on the table, and nothing else.
            </Trans>
          </p>
        </li>
        <li>
          <span>
            <MailOpen />
          </span>
          <p>
            <Trans>
              <b>Opened.</b> After each hand you get its secret, the seed. No other seed fits the
              seal, so anyone can deal the hand again and check it.
            </Trans>
          </p>
        </li>
      </ol>
    </section>
  );
}

/** Also shown under a record that is false or not audited, so it claims nothing of that record. */
export function Claims(): ReactElement {
  return (
    <div className="columns">
      <section>
        <h3>
          <Trans>What a passed check proves</Trans>
        </h3>
        <ul>
          <li>
            <Trans>Every deal and draw follows from the seal and the cut.</Trans>
          </li>
          <li>
            <Trans>With a fresh cut of your own, the game did not choose its deals.</Trans>
          </li>
          <li>
            <Trans>Every play was legal, and every score right.</Trans>
          </li>
          <li>
            <Trans>If the computer was audited, its moves follow from what it could see.</Trans>
          </li>
        </ul>
      </section>
      <section>
        <h3>
          <Trans>What it does not</Trans>
        </h3>
        <ul>
          <li>
            <Trans>
              That this is the seal shown before the match, unless you noted it then. Anyone can
              write a record.
            </Trans>
          </li>
          <li>
            <Trans>Without a cut, that the seed was picked blindly.</Trans>
          </li>
          <li>
            <Trans>That you cannot find the seed in your own browser’s tools.</Trans>
          </li>
          <li>
            <Trans>The moves of a computer build that the verifier does not have.</Trans>
          </li>
        </ul>
      </section>
    </div>
  );
}
