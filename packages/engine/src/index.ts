export { ARMS, formatAction, isPlay, parseAction, parseTile } from './action.ts';
export type { Action, Arm, Play } from './action.ts';
export { canEnd } from './can-end.ts';
export { earlierIn } from './earlier-in-record.ts';
export { IllegalAction, InputError } from './errors.ts';
export { canFit, handFitting } from './fit.ts';
export { gameOf, parseAnyView, type AnyAction, type AnyHand, type AnyView } from './games.ts';
export { act, dealOut, historyOf, legalActions, rewind, startHand } from './hand.ts';
export type { Hand, HandStart, Step } from './hand.ts';
export {
  formatHouse,
  houseSchema,
  parseHouse,
  parseRuleFlags,
  rangesOf,
  ruleNamed,
  type AnyHouse,
} from './house.ts';
export { knowledgeOf, legalIn, type Knowledge } from './knowledge.ts';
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
export {
  formatLink,
  formatPositionLink,
  parseLink,
  parsePositionOrLink,
  parseRecordOrLink,
} from './link.ts';
export { MATCH_MARK, POSITION_MARK } from './marks.ts';
export {
  actInMatch,
  currentHand,
  dealHand,
  isOver,
  leadersOf,
  scoresOf,
  startMatch,
  winningSides,
  withHand,
  type AnyMatch,
  type Match,
} from './match.ts';
export { nextLeader } from './next-hand.ts';
export { quote, type Objection, type Reason } from './reasons.ts';
export {
  botAt,
  checkRecordSize,
  conformRecord,
  formatRecord,
  isOwnAction,
  MAX_RECORD_BYTES,
  parseRecord,
  playerSchema,
  recordHand,
  recordOf,
  recordSchema,
} from './record.ts';
export type { MatchRecord, Player, RecordedHand } from './record.ts';
export {
  describeProblem,
  problemAt,
  replayLine,
  replayRecord,
  sealFault,
  type Problem,
  type Replay,
} from './replay.ts';
export { parsePosition, parseView } from './request.ts';
export {
  conflictsOf,
  DEFAULT_RULES,
  differences,
  differingRules,
  RULE_NAMES,
  RULE_RANGES,
} from './rules.ts';
export type { Conflict, ConflictCode, House, RuleName, RuleRange, Rules } from './rules.ts';
export { conform, parseHex, parseJson } from './schema.ts';
export { OUT_BONUSES, type EventKind, type ScoreEvent } from './scoring.ts';
export type { Outcome } from './settlement.ts';
export {
  chainFrom,
  dailySecret,
  freshSecret,
  hash,
  hashBelow,
  lotOf,
  MAX_CUT,
  MAX_HANDS,
  orderOf,
  tidyCut,
} from './shuffle.ts';
export {
  hasHouseRules,
  hasPartners,
  lineTableOf,
  MAX_TARGET,
  parseTable,
  seatAfter,
  seatsOf,
  sideOf,
  sidesOf,
  tableOf,
  TABLES,
  targetOf,
} from './table.ts';
export type { AnyTable, Table, TableName } from './table.ts';
export { LINE_TABLE_IDS, TABLE_IDS, type LineTableId, type TableId } from './tables.ts';
export {
  bears,
  highEnd,
  isDouble,
  lowEnd,
  otherEnd,
  pipsIn,
  pipsOf,
  tileOf,
  TILES,
  tilesOf,
  totalPips,
} from './tile.ts';
export type { Pip, SetName, Tile } from './tile.ts';
export { inViewOrder, viewOf, type View } from './view.ts';
export { worstDrawRun } from './odds.ts';
export { decodeText, printable } from './text.ts';
export { scorePad, type PadRow, type PadScore } from './pad.ts';
export { TRAIN_ID, TRAIN_RANGES, type TrainRules, type TrainTable } from './train/rules.ts';
