export { ARMS, formatAction, isPlay, parseAction, parseTile } from './action.ts';
export type { Action, Arm, Play } from './action.ts';
export { IllegalAction, InputError, quote } from './errors.ts';
export { act, dealOut, historyOf, legalActions, rewind, startHand } from './hand.ts';
export type { Deal, Hand, HandStart, Step } from './hand.ts';
export { knowledgeOf, type Knowledge } from './knowledge.ts';
export {
  countedEnds,
  countOf,
  EMPTY_LINE,
  endOf,
  lay,
  lineAfter,
  openPips,
  playsOn,
  pointsFor,
} from './line.ts';
export type { End, Line } from './line.ts';
export { formatLink, isMatchLink, parseLink, parseRecordOrLink } from './link.ts';
export {
  actInMatch,
  currentHand,
  dealHand,
  nextLeader,
  scoresOf,
  startMatch,
  winningSide,
  withHand,
  type Match,
} from './match.ts';
export {
  botAt,
  checkRecordSize,
  conformRecord,
  formatRecord,
  MAX_RECORD_BYTES,
  parseRecord,
  playerSchema,
  recordOf,
  recordSchema,
} from './record.ts';
export type { MatchRecord, Player, RecordDetails } from './record.ts';
export { describeProblem, replayRecord, sealFault, type Problem, type Replay } from './replay.ts';
export { parseView } from './request.ts';
export { conform, parseHex, parseJson } from './schema.ts';
export type { Outcome } from './settlement.ts';
export {
  chainFrom,
  dailySecret,
  freshSecret,
  hash,
  MAX_CUT,
  MAX_HANDS,
  orderOf,
  tidyCut,
} from './shuffle.ts';
export { MAX_TARGET, parseTable, seatsOf, sideOf, sidesOf, TABLE_IDS, TABLES } from './table.ts';
export type { Table, TableId } from './table.ts';
export {
  bears,
  heaviest,
  highEnd,
  isDouble,
  lowEnd,
  otherEnd,
  PIPS,
  pipsOf,
  tileOf,
  TILES,
  totalPips,
} from './tile.ts';
export type { Pip, Tile } from './tile.ts';
export { viewOf, type View } from './view.ts';
export { worstDrawRun, type DrawRun } from './odds.ts';
export { decodeText, printable } from './text.ts';
