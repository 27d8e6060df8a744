import {
  currentHand,
  gameOf,
  IllegalAction,
  InputError,
  sideOf,
  type AnyHand,
  type Player,
} from '@boneyard/engine';
import { refusalOf, type Command, type Refusal } from './command.ts';
import { dealNext, endingOf, reveal, withPosition, type DealtMatch } from './match.ts';
import { traitsOf } from './mode.ts';
import type { Computer } from './terms.ts';

export type Applied =
  | { readonly match: DealtMatch; readonly refusal?: undefined }
  | { readonly match?: undefined; readonly refusal: Refusal };

/** Notes who has a seat from the match's next action on. */
function withChange(
  dealt: DealtMatch,
  seat: number,
  holder?: Computer | { name: string },
): Player[] {
  const player = dealt.players[seat]!;
  const { outcome, steps } = currentHand(dealt.match);
  const hand = dealt.match.hands.length;
  const place = outcome ? { hand: hand + 1, action: 1 } : { hand, action: steps.length + 1 };
  const changes = [...(player.changes ?? []), { ...place, ...holder }];
  return dealt.players.with(seat, { ...player, changes });
}

/** Notes for the audit when a seat's action is chosen by someone other than its last one was. */
function noteChooser(dealt: DealtMatch, seat: number, by?: Computer): readonly Player[] {
  const player = dealt.players[seat]!;
  const last = player.changes?.at(-1) ?? player;
  if (last.bot === by?.bot && last.build === by?.build) return dealt.players;
  return withChange(dealt, seat, by);
}

function takeAction(
  dealt: DealtMatch,
  seat: number,
  text: string,
  by?: Computer,
): DealtMatch | Refusal {
  const hand = currentHand(dealt.match);
  if (hand.outcome) return refusalOf('handOver');
  if (hand.turn !== seat) return refusalOf('outOfTurn');
  if (dealt.seats[seat]!.computer && !by) return refusalOf('computersSeat');
  try {
    const next = gameOf(hand.table).act(hand, text);
    return withPosition({ ...dealt, players: noteChooser(dealt, seat, by) }, next);
  } catch (error) {
    if (error instanceof IllegalAction || error instanceof InputError) {
      return refusalOf('illegal', error.message);
    }
    throw error;
  }
}

/** The index of the seat's last step that was neither a draw nor a pass, or -1. */
function lastChoice(hand: AnyHand, seat: number): number {
  return hand.steps.findLastIndex(
    ({ seat: actor, action }) => actor === seat && action.kind !== 'draw' && action.kind !== 'pass',
  );
}

export function takeBackRefusal(dealt: DealtMatch, seat: number): Refusal | undefined {
  const hand = currentHand(dealt.match);
  if (!traitsOf(dealt.terms.mode).hasHelp) return refusalOf('noHelp');
  if (hand.outcome) return refusalOf('handOver');
  return lastChoice(hand, seat) < 0 ? refusalOf('nothingToTakeBack') : undefined;
}

function takeBack(dealt: DealtMatch, seat: number): DealtMatch {
  const hand = currentHand(dealt.match);
  const kept = lastChoice(hand, seat);
  const players = dealt.players.map(({ changes, ...player }) => {
    const earlier = changes?.filter(
      (change) => change.hand < dealt.match.hands.length || change.action <= kept,
    );
    return earlier?.length ? { ...player, changes: earlier } : player;
  });
  return withPosition({ ...dealt, players, assisted: true }, gameOf(hand.table).rewind(hand, kept));
}

function takeSeat(dealt: DealtMatch, seat: number, name?: string): DealtMatch {
  const seats = dealt.seats.with(seat, { name: name ?? dealt.seats[seat]!.name });
  if (name === undefined) return { ...dealt, seats };
  return { ...dealt, seats, players: withChange(dealt, seat, { name }) };
}

function carryOut(dealt: DealtMatch, seat: number, command: Command): DealtMatch | Refusal {
  switch (command.type) {
    case 'act':
      return takeAction(dealt, seat, command.action, command.by);
    case 'nextHand':
      if (dealt.terms.arranged) return refusalOf('matchOver');
      return currentHand(dealt.match).outcome ? dealNext(dealt) : refusalOf('handNotOver');
    case 'takeBack':
      return takeBackRefusal(dealt, seat) ?? takeBack(dealt, seat);
    case 'hint':
      return traitsOf(dealt.terms.mode).hasHelp
        ? { ...dealt, assisted: true }
        : refusalOf('noHelp');
    case 'giveUp':
      return reveal({ ...dealt, givenUp: sideOf(dealt.match.table, seat) });
    case 'giveSeat': {
      const held = { ...dealt.seats[seat]!, computer: command.computer };
      return { ...dealt, seats: dealt.seats.with(seat, held) };
    }
    case 'takeSeat':
      return takeSeat(dealt, seat, command.name);
  }
}

/** The match after a seat's command, or why it is refused. A watcher has no seat. */
export function apply(dealt: DealtMatch, seat: number | undefined, command: Command): Applied {
  if (seat === undefined || !dealt.seats[seat]) return { refusal: refusalOf('noSeat') };
  const moves = 'at' in command;
  if (moves && command.at !== dealt.at) return { refusal: refusalOf('stale') };
  if (endingOf(dealt)) return { refusal: refusalOf('matchOver') };
  const next = carryOut(dealt, seat, command);
  if ('code' in next) return { refusal: next };
  return { match: { ...next, revision: dealt.revision + 1, at: dealt.at + Number(moves) } };
}
