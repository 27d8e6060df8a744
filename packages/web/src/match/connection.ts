import type { Command, Projection, Refusal } from '@boneyard/dealer';

/** The page's way to a dealer, whether that runs in this browser or on a server. */
export interface Connection {
  /** The latest projection. */
  projection(): Projection;
  /** Tells of each later projection, whoever caused it. Returns the way to unsubscribe. */
  subscribe(listener: (projection: Projection) => void): () => void;
  /**
   * Resolves once the command is stored and its projection is the latest, or with the reason that
   * it was refused. Rejects when it could not be stored.
   */
  send(command: Command): Promise<Refusal | undefined>;
  /**
   * Has the computer whose turn it is take one action. Rejects when its worker fails. Absent in
   * rooms, where the server moves the computers.
   */
  moveComputer?(options?: { readonly useMedium?: boolean }): Promise<void>;
  /** On a shared device, projects this seat's tiles, or nobody's while the curtain is down. */
  showSeat?(seat: number | undefined): void;
  /** In a room, whether this person has asked for the next hand, in any tab. */
  isReady?(): boolean;
  close(): void;
}
