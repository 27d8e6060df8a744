import { pipsIn, type Rules } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

export type Entry = readonly [title: string, text: string];

function sheddingText({ award, lock }: Rules): string | undefined {
  if (award === 'point')
    return lock === 'nobody' ? undefined : t`Pips cost nothing here, but they decide a lock.`;
  return lock === 'nobody'
    ? t`What you hold at the end is what you pay.`
    : t`What you hold at the end is what you pay, and the lighter hand wins a lock.`;
}

function suitText({ set }: Rules): string {
  const tiles = pipsIn(set).length;
  const blanks = tiles - 1;
  return set === 'no-double-blank'
    ? t`Each number is on ${tiles} tiles, and the blank on ${blanks}. When you can see them all, nobody else can follow that number.`
    : t`Each number is on ${tiles} tiles. When you can see them all, nobody else can follow that number.`;
}

/** Only the advice that holds under these rules. */
export function tipsFor(rules: Rules): Entry[] {
  const tips: (readonly [string, string | false | undefined])[] = [
    [
      t`Dump doubles`,
      t`A double fits only one number, so it is the tile most likely to be stranded.`,
    ],
    [t`Shed heavy tiles`, sheddingText(rules)],
    [t`Count the numbers`, suitText(rules)],
    [
      t`Watch the passes`,
      t`A seat that could not play had none of the open numbers. Leave those numbers for an opponent again.`,
    ],
    [
      t`Keep your options`,
      t`Hold as many different numbers as you can, so that you can answer either end.`,
    ],
    [
      t`Control the ends`,
      t`Leave the number that you hold most of. You can follow it, and the others often cannot.`,
    ],
    [
      t`Play for your partner`,
      rules.partners &&
        t`Keep open the numbers that your partner leaves, and cover the ones that your partner passed on.`,
    ],
    [
      t`Count before you dump`,
      rules.count !== 'none' &&
        t`Work out the total that you leave, and which unseen tiles would score from it.`,
    ],
    [
      t`Save a tile for both ends`,
      rules.outBothEnds > 0 &&
        t`Near the end, steer the two ends to the numbers on your last tile.`,
    ],
    [
      t`Mind the finish`,
      rules.finish === 'exact' && t`Close to the target, small scores are the useful ones.`,
    ],
  ];
  return tips.filter((tip): tip is Entry => Boolean(tip[1]));
}

export function questions(): Entry[] {
  return [
    [
      t`Is it free?`,
      t`Yes. There are no ads and no coins, and the code is open under the MIT licence.`,
    ],
    [t`Do I need an account?`, t`No. There is nothing to sign in to, even to play with friends.`],
    [
      t`Block or Draw: what is the difference?`,
      t`When nothing fits, Block makes you pass, and Draw makes you take tiles until one does. A hand of Block is shorter, and rewards counting.`,
    ],
    [
      t`What is All Fives?`,
      t`Draw dominoes in which you also score whenever the open ends add up to a multiple of five. Classic All Fives has no spinner. The Club and Partners tables have one.`,
    ],
    [
      t`We play it differently. Can I change the rules?`,
      t`Yes. On the first screen, choose the nearest table and open House rules. You can name your rules, keep them, and send them as a link.`,
    ],
    [
      t`How hard is Hard?`,
      t`It beats Medium in most matches. It sees only its own tiles, so with good tiles you can still beat it.`,
    ],
    [
      t`Does it work on my phone?`,
      t`Yes, in any current browser. Add it to your home screen, and after one visit you can play the computer with no connection.`,
    ],
    [
      t`What is stored?`,
      t`Your settings, results and unfinished matches, on this device. Against the computer, nothing is sent anywhere. In a room, its server keeps the names and the plays. You can export or erase your results under Statistics.`,
    ],
    [
      t`Is it rigged?`,
      t`No, and you need not take our word. Every deal is sealed before the match, and each computer move can be made again from its own tiles alone. Fair shuffle shows the proof, and its limits.`,
    ],
  ];
}
