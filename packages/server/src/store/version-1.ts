// Reads a room that release 1.1.0 stored as the list of its commands. Each was accepted then, so
// this gives only its effect, as that release had it, and follows no rule or limit of today's.

import { apply, endingOf, openMatch, type Command } from '@boneyard/dealer';
import { withResults } from '@boneyard/dealer/room';
import type { Person, Room, RoomCommand, ServerCommand } from '@boneyard/dealer/room';
import { chainFrom, currentHand, seatsOf, sidesOf, tableOf } from '@boneyard/engine';

type Move = { type: 'move'; person: number; key: string };

export interface StoredCommand {
  readonly time: number;
  readonly person?: number;
  readonly command: RoomCommand | Exclude<ServerCommand, { type: 'move' }> | Move;
}

type Mutable<Fields> = { -readonly [Field in keyof Fields]: Fields[Field] };
type Member = Mutable<Person>;
type Draft = Omit<Mutable<Room>, 'people'> & { people: Member[] };

const inSeat = (room: Draft, seat?: number): Member | undefined =>
  room.people.find((each) => each.seat === seat);
const watchersOf = (room: Draft): Member[] => room.people.filter(({ seat }) => seat === undefined);
const playersOf = (room: Draft): Member[] =>
  room.people.filter(({ seat, absence }) => seat !== undefined && !absence);
const isHere = ({ servers }: Member): boolean => servers.length > 0;
const isInPlay = (room: Draft): boolean => room.phase === 'match' && !endingOf(room.match!);
const tidy = (name: string): string => name.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
const seatsIn = (room: Draft): number[] => seatsOf(tableOf(room.setup));
const freeSeat = (room: Draft): number | undefined =>
  seatsIn(room).find((seat) => !inSeat(room, seat) && !room.computers[seat]);

function enterPhase(room: Draft, phase: Room['phase']): void {
  Object.assign(room, { phase, phaseNumber: room.number, cut: undefined, ready: [] });
}

function setComputer(room: Draft, seat: number, level?: string | null): void {
  room.computers = seatsIn(room).map(
    (each) => (each === seat ? level : room.computers[each]) ?? null,
  );
}

function retireKey(room: Draft, { key }: Member, reason: Room['departed'][number]['reason']): void {
  room.departed = [...room.departed, { key, reason }].slice(-100);
}

function dismiss(room: Draft, person: Member, reason: 'left' | 'removed' | 'replaced'): void {
  retireKey(room, person, reason);
  room.people = room.people.filter((each) => each !== person);
  room.talk = room.talk.filter((said) => said.person !== person.id);
  const { [person.id]: _dropped, ...others } = room.lastCommands;
  room.lastCommands = others;
}

function join(room: Draft, key: string, name: string): void {
  const seat = room.phase === 'lobby' ? freeSeat(room) : undefined;
  if (seat === undefined && watchersOf(room).length >= 50) {
    const away = watchersOf(room).filter((each) => !isHere(each));
    dismiss(room, away.toSorted((a, b) => a.seenAt - b.seenAt)[0]!, 'left');
  }
  room.people.push({
    id: room.number,
    key,
    name: tidy(name),
    seat,
    servers: [],
    seenAt: room.time,
  });
}

function play(room: Draft, seat: number | undefined, command: Command): void {
  const { match, refusal } = apply(room.match!, seat, command);
  if (!match) throw new Error(`a stored command is refused as ${refusal.code}`);
  const [ending, hasMoved] = [endingOf(match), match.at !== room.match!.at];
  room.match = match;
  if (ending) {
    const { winners } = ending;
    room.tally = room.tally.map((wins, side) => wins + Number(winners.includes(side)));
    room.unseen = withResults(room).unseen;
  } else if (hasMoved) {
    if (currentHand(match.match).steps.at(-1)?.action.kind !== 'draw') room.turnSince = room.time;
    room.actedAt = room.time;
  }
  if (ending || hasMoved) room.ready = [];
}

function standIn(room: Draft, person: Member, absence: Person['absence']): void {
  person.absence = absence;
  if (isInPlay(room)) play(room, person.seat, { type: 'giveSeat', computer: room.standIn! });
}

function takeSeat(room: Draft, person: Member, seat: number): void {
  const name = person.seat === seat ? undefined : person.name;
  Object.assign(person, { seat, absence: undefined, claim: undefined });
  if (!isInPlay(room)) return;
  if (currentHand(room.match!.match).turn === seat) room.turnSince = room.time;
  play(room, seat, { type: 'takeSeat', name });
}

function clearAbsent(room: Draft): void {
  for (const person of room.people) {
    const seat = person.absence ? undefined : person.seat;
    if (person.absence === 'left') dismiss(room, person, 'left');
    Object.assign(person, { seat, lastSeat: person.seat, absence: undefined, claim: undefined });
  }
}

function start(room: Draft): void {
  if (room.phase === 'match') clearAbsent(room);
  enterPhase(room, 'cut');
  room.missing = [];
}

function seal(room: Draft, secret: string, builds: Readonly<Record<string, string>>): void {
  const seats = seatsIn(room).map((seat) => {
    const [person, bot] = [inSeat(room, seat), room.computers[seat] ?? room.setup.level];
    return person ? { name: person.name } : { name: '', computer: { bot, build: builds[bot]! } };
  });
  const none = seats.map(() => null);
  enterPhase(room, 'cut');
  room.cut = {
    secret,
    seal: chainFrom(secret)[0]!,
    since: room.time,
    seats,
    hashes: none,
    parts: none,
  };
  room.standIn = { bot: 'medium', build: builds.medium! };
}

function owing(room: Draft, given: 'hashes' | 'parts'): Member[] {
  return seatsIn(room).flatMap((seat) =>
    room.cut![given][seat] ? [] : (inSeat(room, seat) ?? []),
  );
}

function failCut(room: Draft, absent: readonly Member[]): void {
  enterPhase(room, 'lobby');
  room.missing = absent.map(({ seat, name }) => ({ seat: seat!, name }));
}

function deal(room: Draft): void {
  const { secret, seats, parts } = room.cut!;
  const { table, house, target } = room.setup;
  const [id, cut] = [room.cut!.seal.slice(0, 16), parts.filter(Boolean).join('-')];
  const match = openMatch({ id, mode: { kind: 'room' }, table, house, target, cut, secret, seats });
  const sides = sidesOf(match.match.table);
  const holders = seats.map(({ computer }, seat) => computer?.bot ?? inSeat(room, seat)!.id);
  const lineUp = `${sides.length}:${holders.join()}`;
  if (lineUp !== room.lineUp) room.tally = sides.map(() => 0);
  enterPhase(room, 'match');
  Object.assign(room, { match, lineUp, turnSince: room.time, actedAt: room.time });
}

function setUp(room: Draft, setup: Room['setup']): void {
  const [before, seats] = [seatsIn(room).length, tableOf(setup).seats];
  const moved =
    seats > before ? watchersOf(room) : room.people.filter(({ seat = 0 }) => seat >= seats);
  Object.assign(room, { setup, computers: room.computers.slice(0, seats) });
  for (const person of moved) person.seat = freeSeat(room);
}

function place(room: Draft, person: Member, seat?: number): void {
  if (seat !== undefined) {
    const [other, level] = [inSeat(room, seat), room.computers[seat]];
    setComputer(room, seat);
    if (other) other.seat = person.seat;
    if (person.seat !== undefined) setComputer(room, person.seat, level);
  }
  person.seat = seat;
}

function passHost(room: Draft): void {
  const present = room.people.filter((each) => isHere(each) && !each.absence);
  const heir =
    present.find(({ seat }) => seat !== undefined) ?? (isInPlay(room) ? undefined : present[0]);
  room.host = heir?.id ?? room.host;
}

function carryOut(room: Draft, { person, command }: StoredCommand): unknown {
  const sender = room.people.find(({ id }) => id === person)!;
  const other = room.people.find(({ id }) => 'person' in command && id === command.person)!;
  const { cut, number, time } = room;
  if (sender) room.lastCommands = { ...room.lastCommands, [sender.id]: number };
  switch (command.type) {
    case 'create':
    case 'join':
      return join(room, command.key, command.name);
    case 'move':
      retireKey(room, other, 'moved');
      return (other.key = command.key);
    case 'connect':
      if (!room.people.some(isHere)) room.turnSince = time;
      other.servers = [...other.servers, command.server];
      return other.absence === 'away' && takeSeat(room, other, other.seat!);
    case 'disconnect':
      other.seenAt = time;
      return (other.servers = other.servers.filter((each) => each !== command.server));
    case 'passHost':
      return passHost(room);
    case 'rename':
      return (sender.name = tidy(command.name));
    case 'sit':
      return (sender.seat = command.seat);
    case 'setUp':
      return setUp(room, command.setup);
    case 'place':
      return place(room, other, command.seat);
    case 'setComputer':
      return setComputer(room, command.seat, command.level);
    case 'remove':
      return dismiss(room, other, 'removed');
    case 'start':
      return start(room);
    case 'toLobby':
      clearAbsent(room);
      return enterPhase(room, 'lobby');
    case 'seal':
      return seal(room, command.secret, command.builds);
    case 'commit':
      return (room.cut = { ...cut!, hashes: cut!.hashes.with(sender.seat!, command.hash) });
    case 'reveal':
      room.cut = { ...cut!, parts: cut!.parts.with(sender.seat!, command.part) };
      return owing(room, 'parts').length === 0 && deal(room);
    case 'failCut':
      return failCut(room, owing(room, owing(room, 'hashes').length > 0 ? 'hashes' : 'parts'));
    case 'act':
    case 'giveUp':
      return play(room, sender.seat, command);
    case 'computerActs': {
      const { at, action, bot, build } = command;
      const { turn } = currentHand(room.match!.match);
      return play(room, turn, { type: 'act', at, action, by: { bot, build } });
    }
    case 'deal':
      return play(room, 0, { type: 'nextHand', at: room.match!.at });
    case 'nextHand':
    case 'rematch':
      if (room.ready.length === 0) room.readySince = time;
      return (room.ready = [...room.ready, sender.id]);
    case 'say': {
      const others = room.talk.filter((said) => said.person !== person);
      return (room.talk = [...others, { number, time, person: sender.id, phrase: command.phrase }]);
    }
    case 'leave':
      if (sender.seat !== undefined && room.phase === 'match') return standIn(room, sender, 'left');
      if (sender.seat !== undefined && room.phase === 'cut') failCut(room, [sender]);
      return dismiss(room, sender, 'left');
    case 'comeBack':
      return takeSeat(room, sender, sender.seat!);
    case 'giveSeat':
      return standIn(room, other, 'away');
    case 'claim':
      return (sender.claim = { seat: command.seat, admittedBy: [] });
    case 'admit':
      return (other.claim = {
        ...other.claim!,
        admittedBy: [...other.claim!.admittedBy, sender.id],
      });
    case 'deny':
      return (other.claim = undefined);
    case 'resume':
      return undefined;
    default:
      throw new Error('a stored command is of no known type');
  }
}

/** In that release a seat went to its claimant at once, and for good. */
function settleClaims(room: Draft): void {
  for (const person of room.people) {
    if (!person.claim) continue;
    const { seat, admittedBy } = person.claim;
    const [holder, voters] = [inSeat(room, seat), playersOf(room).filter(isHere)];
    if (!holder || (!holder.absence && (isHere(holder) || room.time - holder.seenAt < 120_000))) {
      person.claim = undefined;
    } else if (voters.length > 0 && voters.every(({ id }) => admittedBy.includes(id))) {
      dismiss(room, holder, 'replaced');
      for (const each of room.people) if (each.claim?.seat === seat) each.claim = undefined;
      return takeSeat(room, person, seat);
    }
  }
}

function goOnIfReady(room: Draft): void {
  if (room.ready.length === 0) return;
  const awaited = playersOf(room).filter(({ id }) => !room.ready.includes(id));
  if (!isInPlay(room)) {
    if (awaited.length === 0 && playersOf(room).length > 0) start(room);
  } else if (!awaited.some(isHere)) play(room, 0, { type: 'nextHand', at: room.match!.at });
}

/** Gives the room after each command. It is one object, changed in place. */
export function* replayVersion1(id: string, commands: readonly StoredCommand[]): Generator<Room> {
  const { time, command: first } = commands[0]!;
  if (first.type !== 'create') throw new Error('the first stored command is missing');
  const times = { time, activeAt: time, turnSince: time, actedAt: time, readySince: time };
  const lists = {
    people: [],
    departed: [],
    computers: [],
    missing: [],
    unseen: [],
    ready: [],
    tally: [],
    talk: [],
  };
  const room: Draft = {
    id,
    number: 0,
    phase: 'lobby',
    phaseNumber: 1,
    setup: first.setup,
    host: 1,
    lastCommands: {},
    lineUp: '',
    ...times,
    ...lists,
  };
  for (const stored of commands) {
    room.number++;
    room.time = Math.max(room.time, stored.time);
    if (!/^(connect|disconnect|passHost|resume)$/.test(stored.command.type))
      room.activeAt = room.time;
    carryOut(room, stored);
    settleClaims(room);
    goOnIfReady(room);
    const host = room.people.find((each) => each.id === room.host);
    if (!host || host.absence === 'left') passHost(room);
    yield room;
  }
}
