// Takes a seat in a room, and plays its first legal action: node client.js LINK

import { verifyRecord } from '@boneyard/ai-wasm';
import { askOnce, enterRoom, parseRoomLink } from '@boneyard/client';
import { freshRoomSecret } from '@boneyard/dealer/room';

const server = process.argv[2];
const { room } = parseRoomLink(new URL(server).hash);
const secret = freshRoomSecret();
const { refusal } = await askOnce(server, 'join', { room, secret, name: 'First', isBot: true });
if (refusal) throw new Error(refusal.code);

function stop(reason) {
  console.log(reason);
  session.close();
}

// The session reconnects, takes part in the cut and checks every view by itself.
const session = enterRoom(
  { server, room, kept: { secret } },
  { verify: verifyRecord },
  ({ code }) => stop(code),
);
session.state.subscribe(({ view, kept }) => {
  if (kept.notes?.discrepancy) return stop('The server cheated.');
  if (view?.phase !== 'match') return;
  const { at, hand, result } = view.match;
  if (result) return stop(`The match ended ${hand.scores.join('-')}.`);
  if (hand.legal.length > 0) void session.send({ type: 'act', at, action: hand.legal[0] });
  if (hand.outcome && !view.ready.includes(view.you)) void session.send({ type: 'nextHand', at });
});
