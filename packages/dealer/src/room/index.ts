// For both sides.
export { PHRASES } from './command.ts';
export type { Phrase, RoomCommand, Setup } from './command.ts';
export * from './limits.ts';
export { nameRefusal, tidyName } from './name.ts';
export { freshRoomSecret, isRoomId, PROTOCOL_VERSION, REQUEST_SCHEMAS } from './protocol.ts';
export type {
  Answer,
  ClientEvents,
  RequestName,
  RequestOf,
  Results,
  ServerEvents,
} from './protocol.ts';
export { isRefusal, refuse, type RoomRefusal, type RoomRefusalCode } from './refusal.ts';
export { isPlaying, personIn } from './room.ts';
export type { RoomPreview, RoomSummary, RoomView, ShownCut, ShownPerson } from './view.ts';

// For a browser.
export { notesSchema, type Discrepancy, type DiscrepancyCode, type Notes } from './notes.ts';
export { observe, type Observation } from './observe.ts';
export { formatTicket, parseTicket, type Ticket } from './ticket.ts';
export { applyUpdate, type Update } from './update.ts';

// For a server.
export type { Change, Entry, ServerCommand } from './command.ts';
export { dutyOf, expiryOf, type Duty } from './duty.ts';
export { advance, openRoom } from './fold.ts';
export { holderOf, type Person, type Room } from './room.ts';
export { updateOf } from './update.ts';
export { companyOf, previewOf, summaryFor, viewFor } from './view.ts';
