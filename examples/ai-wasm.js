import { analyse, chooseAction } from '@boneyard/ai-wasm';
import { hash, orderOf, startHand, TABLES, viewOf } from '@boneyard/engine';

const order = orderOf(hash('any seed'), '');
const view = viewOf(startHand({ table: TABLES.partners, order, leader: 0 }));
console.log('Hard opens with', await chooseAction('hard', view));

for (const { action, points, chance } of (await analyse(view)).plays) {
  console.log(action, points.toFixed(1), chance.toFixed(3));
}
