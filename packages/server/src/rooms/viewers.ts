// The connections to one room on this server. Each is sent its own person's view.

import { holderOf, isRefusal, refuse, updateOf, viewFor } from '@boneyard/dealer/room';
import type { Room, RoomView, ServerEvents } from '@boneyard/dealer/room';
import type { Socket } from 'socket.io';

export type Viewer = Pick<Socket<object, ServerEvents>, 'emit' | 'connected'>;

export class Viewers {
  readonly #all = new Map<Viewer, { readonly key: string; sent?: RoomView }>();

  get size(): number {
    return this.#all.size;
  }

  add(viewer: Viewer, key: string): void {
    this.#all.set(viewer, { key });
  }

  remove(viewer: Viewer): void {
    this.#all.delete(viewer);
  }

  has(viewer: Viewer): boolean {
    return this.#all.has(viewer);
  }

  countWith(key: string): number {
    return Array.from(this.#all.values()).filter((each) => each.key === key).length;
  }

  show(room: Room | undefined): void {
    for (const [viewer, state] of this.#all) {
      const person = room ? holderOf(room, state.key) : refuse('noRoom');
      if (isRefusal(person)) {
        this.remove(viewer);
        viewer.emit('gone', person);
      } else if (state.sent?.number !== room!.number || state.sent.time !== room!.time) {
        const view = viewFor(room!, person);
        viewer.emit('update', updateOf(state.sent, view, Date.now()));
        state.sent = view;
      }
    }
  }
}
