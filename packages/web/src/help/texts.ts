type Entry = readonly [title: string, text: string];

export const TIPS: readonly Entry[] = [
  ['Dump doubles', 'A double fits only one number, so it is the tile most likely to be stranded.'],
  [
    'Shed heavy tiles',
    'What you hold at the end is what you pay, and the lighter hand wins a lock.',
  ],
  [
    'Count to seven',
    'Each number is on seven tiles. When you can see all seven, nobody else can follow it.',
  ],
  [
    'Watch the passes',
    'A seat that passes or draws has neither open number. Leave those numbers for it again.',
  ],
  [
    'Keep your options',
    'Hold as many different numbers as you can, so that you can answer either end.',
  ],
  [
    'Control the ends',
    'Leave the number that you hold most of. You can follow it, and the others often cannot.',
  ],
  [
    'Count before you dump',
    'In All Fives, work out the total that you leave, and which unseen tiles would score from it.',
  ],
];

export const QUESTIONS: readonly Entry[] = [
  [
    'Is it free?',
    'Yes. There are no ads and no coins, and the code is open under the MIT licence.',
  ],
  ['Do I need an account?', 'No. There is nothing to sign in to.'],
  [
    'Block or Draw: what is the difference?',
    'When nothing fits, Block makes you pass, and Draw makes you take tiles until one does. Block is shorter, and rewards counting.',
  ],
  [
    'What is All Fives?',
    'Draw dominoes in which you also score whenever the open ends add up to a multiple of five.',
  ],
  [
    'How hard is Hard?',
    'Measured over hundreds of matches, it beats Medium about four times in five at two seats. It sees only its own tiles, so with good tiles you can still beat it.',
  ],
  [
    'Does it work on my phone?',
    'Yes, in any current browser. Add it to your home screen, and after one visit it works with no connection.',
  ],
  [
    'What is stored?',
    'Your settings, results and unfinished match, on this device only. Nothing is sent anywhere. You can export or erase your results under Statistics.',
  ],
  [
    'Is it rigged?',
    'No, and you need not take our word. Every deal is sealed before the match, and each computer move can be made again from its own tiles alone. Fair shuffle shows the proof, and its limits.',
  ],
];
