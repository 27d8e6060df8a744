// For both sides.
export { parseCode } from './code.ts';
export { PHRASES } from './command.ts';
export type { Phrase, RoomCommand, Setup } from './command.ts';
export * from './limits.ts';
export { distinctName, nameRefusal, tidyName } from './name.ts';
export { freshRoomSecret, isRoomId, PROTOCOL_VERSION, REQUEST_SCHEMAS } from './protocol.ts';
export type {
  Answer,
  ClientEvents,
  Listing,
  RequestName,
  RequestOf,
  Results,
  ServerEvents,
} from './protocol.ts';
export { isRefusal, refuse, type RoomRefusal, type RoomRefusalCode } from './refusal.ts';
export { isPlaying, isWatcher, personIn, type Claim } from './room.ts';
export type {
  OpenTable,
  RoomPreview,
  RoomSummary,
  RoomView,
  ShownCut,
  ShownPerson,
} from './view.ts';

// For a browser.
export { notesSchema, type Discrepancy, type DiscrepancyCode, type Notes } from './notes.ts';
export { observe, type Observation } from './observe.ts';
export { formatTicket, parseTicket, type Ticket } from './ticket.ts';
export { applyUpdate, type Update } from './update.ts';

// For a server.
export type { Change, ServerCommand } from './command.ts';
export { freshCode } from './code.ts';
export { isBarred, isListed, takesStrangers } from './open-table.ts';
export { dutyOf, expiryOf, type Duty } from './duty.ts';
export { advance, openRoom } from './advance.ts';
export { entryOf, roomAfter, type Entry } from './entry.ts';
export { rulesRefusal } from './lobby.ts';
export { resultFor, withResults } from './results.ts';
export { holderOf, type Person, type Room } from './room.ts';
export { updateOf } from './update-of.ts';
export { companyOf, openTableOf, previewOf, summaryFor, viewFor } from './view.ts';
