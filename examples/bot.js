// A bot for boneyard-arena: it dumps doubles, then heavy tiles.
//
//     boneyard-arena check "exec:node examples/bot.js" --table all

import { createInterface } from 'node:readline';

/** @param {string} action */
function merit(action) {
  if (!action.includes('-')) return -1;
  const [high, low] = action.split(/[- ]/).map(Number);
  return (high === low ? 100 : 0) + high + low;
}

// A bot is asked only when it has a choice, so it never has to draw or pass.
for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{ legal: string[] }} */
  const { legal } = JSON.parse(line);
  const [action] = legal.toSorted().toSorted((a, b) => merit(b) - merit(a));
  console.log(JSON.stringify({ action }));
}
