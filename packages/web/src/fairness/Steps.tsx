import { MailCheck, MailOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { MiniTile } from '../table/TileFace.tsx';

/** The proof, for someone who has never heard of a hash. */
export function Steps(): ReactElement {
  return (
    <ol className="steps">
      <li>
        <span className="plate">
          <MailCheck />
        </span>
        <p>
          <b>Sealed.</b> Before the match, a secret number fixes every deal. You are shown its
          fingerprint, the seal. Type a cut, and every deal changes in a way that the game could not
          have planned.
        </p>
      </li>
      <li>
        <span className="plate" aria-hidden="true">
          <MiniTile tile="6-4" upright />
          <MiniTile tile="4-1" upright />
        </span>
        <p>
          <b>Played.</b> The tiles come out in that order, whoever is winning. The computer is told
          its own tiles and what is on the table, and nothing else.
        </p>
      </li>
      <li>
        <span className="plate">
          <MailOpen />
        </span>
        <p>
          <b>Opened.</b> After each hand you get its secret, the seed. No other seed fits the seal,
          so anyone can deal the hand again and check it.
        </p>
      </li>
    </ol>
  );
}

export function Claims(): ReactElement {
  return (
    <div className="columns">
      <section>
        <h3>What this proves</h3>
        <ul>
          <li>Every deal and draw follows from the seal and the cut.</li>
          <li>With a fresh cut of your own, the game did not choose its deals.</li>
          <li>Every play was legal, and every score right.</li>
          <li>The computer&rsquo;s moves follow from what it could see.</li>
        </ul>
      </section>
      <section>
        <h3>What it does not</h3>
        <ul>
          <li>
            That this is the seal shown before the match, unless you noted it then. Anyone can write
            a record.
          </li>
          <li>Without a cut, that the seed was picked blindly.</li>
          <li>That you cannot find the seed in your own browser&rsquo;s tools.</li>
          <li>The moves of a computer build that the verifier does not have.</li>
        </ul>
      </section>
    </div>
  );
}
