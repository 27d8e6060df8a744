import { seatsOf, tableOf } from '@boneyard/engine';
import { endingOf, type DealtMatch } from '../match.ts';
import type { SavedMatch } from '../saved.ts';
import type { Computer, Seat } from '../terms.ts';
import type { Phrase, Setup } from './command.ts';
import { AWAY_TIME } from './limits.ts';
import { refuse, type RoomRefusal } from './refusal.ts';

export interface Person {
  /** The number of the entry with which they joined. */
  readonly id: number;
  readonly key: string;
  readonly name: string;
  /** Whether they said that they are a program. */
  readonly isBot?: boolean;
  /** Hashes of their browser and their address, by which to know them under a new secret. */
  readonly marks?: readonly string[];
  /** A watcher has none. */
  readonly seat?: number;
  /** Their own seat, while another person has it. */
  readonly lentSeat?: number;
  /** The seat that they have been lent in this match, even if it has gone back. */
  readonly borrowedSeat?: number;
  /** Their seat in the last match, once that is over. */
  readonly lastSeat?: number;
  /** The servers that they are connected to. */
  readonly servers: readonly string[];
  /** When they last lost a connection. */
  readonly seenAt: number;
  /** Why the computer has their seat. */
  readonly absence?: 'away' | 'left';
  readonly claim?: Claim;
  /** The hash of the secret that moves them to another device, and when it lapses. */
  readonly ticket?: { readonly key: string; readonly until: number };
}

/** A request for a seat from the next deal. */
export interface Claim {
  readonly seat: number;
  readonly admittedBy: readonly number[];
  readonly answer?: 'granted' | 'refused';
}

export interface UnseenResult {
  readonly key: string;
  readonly seat: number;
  /** The number of the entry that ended the match. */
  readonly number: number;
  readonly match: SavedMatch;
}

export interface Cut {
  readonly secret: string;
  readonly seal: string;
  readonly since: number;
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly hashes: readonly (string | null)[];
  readonly parts: readonly (string | null)[];
}

export interface Said {
  readonly number: number;
  readonly time: number;
  readonly person: number;
  readonly phrase: Phrase;
}

/** Only a room that was stored by version 1 has anyone `replaced`. */
export type Departure = 'left' | 'removed' | 'moved' | 'replaced';

/** A room with every secret in it. Only a server holds one, and `entry.ts` stores it. */
export interface Room {
  readonly id: string;
  /** The number and the time of its last entry. */
  readonly number: number;
  readonly time: number;
  /** The time of its last action. Coming and going is none. */
  readonly activeAt: number;
  readonly phase: 'lobby' | 'cut' | 'match';
  /** The number of the entry that began this phase, or this try at the cut. */
  readonly phaseNumber: number;
  readonly setup: Setup;
  readonly host: number;
  /** Set while anyone may join. */
  readonly openSince?: number;
  /** The marks of those who were removed while it was open. */
  readonly barred?: readonly { readonly mark: string; readonly until: number }[];
  readonly people: readonly Person[];
  /** The number of each person's last command, by id. */
  readonly lastCommands: Readonly<Record<number, number>>;
  /** The latest keys that no longer open anything, so that their browsers can be told why. */
  readonly departed: readonly { readonly key: string; readonly reason: Departure }[];
  /** The level that the host has put in each seat. */
  readonly computers: readonly (string | null)[];
  readonly cut?: Cut;
  /** The people whose parts did not come at the last try. */
  readonly missing: readonly { readonly seat: number; readonly name: string }[];
  /** The match in play, or the last one. */
  readonly match?: DealtMatch;
  readonly unseen: readonly UnseenResult[];
  /** The computer that plays for people. */
  readonly standIn?: Computer;
  readonly turnSince: number;
  readonly actedAt: number;
  /** Who has asked for the next hand, or for a rematch, and when the first did. */
  readonly ready: readonly number[];
  readonly readySince: number;
  /** Matches won by each side, for as long as `lineUp` stays the same. */
  readonly tally: readonly number[];
  readonly lineUp: string;
  /** Each person's last phrase. */
  readonly talk: readonly Said[];
}

/** The room after a command, or why it is refused. */
export type Outcome = Room | RoomRefusal;

export const isConnected = (person: Person): boolean => person.servers.length > 0;

/** Whether they have a seat, and the computer does not. */
export const isPlaying = (person: Pick<Person, 'seat' | 'absence'>): boolean =>
  person.seat !== undefined && !person.absence;

/** Whether they have no seat, not even one that is lent. */
export const isWatcher = (person: Pick<Person, 'seat' | 'lentSeat'>): boolean =>
  person.seat === undefined && person.lentSeat === undefined;

/** Who plays when a seat's person does not. A seat that was a computer's goes back to that one. */
export function standInFor(room: Room, seat: number): Computer {
  return room.match!.terms.seats[seat]!.computer ?? room.standIn!;
}

export function personWith(room: Room, id: number): Person | undefined {
  return room.people.find((person) => person.id === id);
}

export function personIn<Each extends Pick<Person, 'seat'>>(
  { people }: { readonly people: readonly Each[] },
  seat: number,
): Each | undefined {
  return people.find((person) => person.seat === seat);
}

/** The person whose secret has this hash, or why there is none. */
export function holderOf(room: Room, key: string): Person | RoomRefusal {
  return (
    room.people.find((person) => person.key === key) ??
    refuse(room.departed.find((each) => each.key === key)?.reason ?? 'wrongSecret')
  );
}

export function withPerson(room: Room, id: number, changes: Partial<Person>): Room {
  const people = room.people.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...room, people };
}

export function freeSeats(room: Room): number[] {
  return seatsOf(tableOf(room.setup)).filter(
    (seat) => !personIn(room, seat) && !room.computers[seat],
  );
}

export function isInPlay(room: Room): room is Room & { match: DealtMatch } {
  return room.phase === 'match' && !endingOf(room.match!);
}

export function isLongAway(room: Room, person: Person): boolean {
  return !isConnected(person) && room.time - person.seenAt >= AWAY_TIME;
}

export function inPhase(room: Room, phase: Room['phase']): Room {
  return { ...room, phase, phaseNumber: room.number, cut: undefined, ready: [] };
}
