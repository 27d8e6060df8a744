export { auditComputers, type Audit, type Verify } from './audit.ts';
export { parseRoomLink, roomFragment, seatFragment, type RoomLink } from './links.ts';
export { enterRoom } from './session.ts';
export type { Device, Kept, RoomSession, RoomState } from './session.ts';
export { askOnce } from './socket.ts';
export { isGone, isSpent, type Reply, type Trouble } from './trouble.ts';
