// A room that this server holds in memory. All of it can be rebuilt from the store.

import { holderOf, isRefusal, refuse } from '@boneyard/dealer/room';
import type { Room, RoomRefusal, ServerCommand } from '@boneyard/dealer/room';
import pLimit from 'p-limit';
import { tagOf, type Log } from '../log.ts';
import type { Store } from '../store/store.ts';
import { Duties, type DutyContext } from './duties.ts';
import { correctPresence } from './presence.ts';
import type { Roster } from './roster.ts';
import { StoredRoom, type Proposal } from './stored-room.ts';
import { Viewers, type Viewer } from './viewers.ts';

export interface RoomContext extends DutyContext {
  readonly store: Store;
  readonly roster: Roster;
  readonly log: Log;
  /** Tells the other servers that the store has changed. */
  hint(room: string, number: number): void;
  report(error: unknown): void;
}

/** Each tab is sent every update, so one person may not open them without end. */
const MAX_TABS = 10;
/** How long a room stays after its last visitor, for a reload and for the computers to reply. */
const LINGER = 30_000;

export class LiveRoom {
  readonly #context: RoomContext;
  readonly #stored: StoredRoom;
  readonly #viewers = new Viewers();
  readonly #duties: Duties;
  readonly #queue = pLimit(1);
  #lastWritten = 0;
  #visitedAt = Date.now();
  #isClosed = false;

  constructor(id: string, context: RoomContext) {
    this.#context = context;
    this.#stored = new StoredRoom(id, context.store);
    this.#duties = new Duties(context, (prepare) => {
      prepare()
        .then((proposal) => (this.#isClosed ? undefined : this.append(proposal)))
        .catch(context.report);
    });
  }

  get number(): number {
    return this.#stored.number;
  }

  get isIdle(): boolean {
    if (this.#viewers.size + this.#queue.activeCount + this.#queue.pendingCount > 0) return false;
    return !this.#stored.room || Date.now() - this.#visitedAt > LINGER;
  }

  shows(viewer: Viewer): boolean {
    return this.#viewers.has(viewer);
  }

  /** One task at a time. Whatever it read or stored is shown before its caller is answered. */
  #run<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue(async () => {
      const before = this.#stored.room;
      try {
        return await task();
      } finally {
        this.#viewers.show(this.#stored.room);
        if (this.#stored.room !== before) this.#schedule();
      }
    });
  }

  #schedule(): void {
    const { room } = this.#stored;
    if (room && !this.#isClosed) this.#duties.schedule(room, room.number === this.#lastWritten);
  }

  async #append(proposal: Proposal): Promise<Room | RoomRefusal> {
    const before = this.#stored.room;
    const room = await this.#stored.append(proposal);
    if (isRefusal(room)) return room;
    this.#lastWritten = room.number;
    this.#context.hint(room.id, room.number);
    if (room.phase === 'match' && before?.phase === 'cut') {
      this.#context.log.info({ room: tagOf(room.id), table: room.setup.table }, 'match started');
    }
    return room;
  }

  async #recordPresence(): Promise<void> {
    const { roster } = this.#context;
    const dead = await roster.deadAmong(
      this.#stored.room?.people.flatMap((person) => person.servers) ?? [],
    );
    const proposal: Proposal = (room) =>
      correctPresence(room, this.#viewers, roster.self, (server) => dead.includes(server));
    while (this.#stored.room && !isRefusal(proposal(this.#stored.room))) {
      if (isRefusal(await this.#append(proposal))) return;
    }
  }

  /** Stores the first command, unless an earlier try did. `allow` is asked only for a new room. */
  create(
    command: ServerCommand,
    allow: () => Promise<RoomRefusal | undefined>,
  ): Promise<Room | RoomRefusal> {
    return this.#run(async () => {
      await this.#stored.catchUp();
      if (this.number === 0) {
        const outcome = (await allow()) ?? (await this.#stored.tryAppend({ command }));
        if (outcome) return outcome;
        await this.#stored.catchUp();
      }
      return this.#stored.room ?? refuse('noRoom');
    });
  }

  append(proposal: Proposal): Promise<Room | RoomRefusal> {
    return this.#run(() => this.#append(proposal));
  }

  /** The room as the store has it now. */
  read(): Promise<Room | RoomRefusal> {
    this.#visitedAt = Date.now();
    return this.#run(async () => {
      await this.#stored.catchUp();
      await this.#recordPresence();
      return this.#stored.room ?? refuse('noRoom');
    });
  }

  enter(viewer: Viewer, key: string): Promise<RoomRefusal | undefined> {
    return this.#run(async () => {
      await this.#stored.catchUp();
      const person = this.#stored.room ? holderOf(this.#stored.room, key) : refuse('noRoom');
      if (isRefusal(person)) return person;
      if (this.#viewers.countWith(key) >= MAX_TABS) return refuse('tooManyTabs');
      // If the store lost this person's disconnection, their return must still be a new entry.
      await this.#recordPresence();
      if (viewer.connected) this.#viewers.add(viewer, key);
      await this.#recordPresence();
      return undefined;
    });
  }

  exit(viewer: Viewer): void {
    this.#visitedAt = Date.now();
    this.#run(async () => {
      this.#viewers.remove(viewer);
      await this.#recordPresence();
    }).catch(this.#context.report);
  }

  /** Corrects no presence, so that two servers can never keep each other writing. */
  catchUpTo(number: number): void {
    this.#run(async () => number > this.number && this.#stored.catchUp()).catch(
      this.#context.report,
    );
  }

  /** Makes up for lost hints, dead servers and failed writes. `had` is its number when `latest` was asked. */
  async reconcile(had: number, latest: number): Promise<void> {
    const { room } = this.#stored;
    const { roster } = this.#context;
    const isSound =
      room !== undefined &&
      had <= latest &&
      latest <= room.number &&
      isRefusal(
        correctPresence(room, this.#viewers, roster.self, (server) => !roster.isRunning(server)),
      ) &&
      !this.#duties.isOverdue(room);
    if (isSound) return;
    await this.#run(async () => {
      await this.#stored.catchUp();
      await this.#recordPresence();
      this.#schedule();
    });
  }

  /** Resolves once the work that is under way is stored. */
  close(): Promise<void> {
    this.#isClosed = true;
    this.#duties.cancel();
    return this.#queue(() => undefined);
  }
}
