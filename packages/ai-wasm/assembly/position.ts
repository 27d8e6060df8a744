import {
  BARE,
  DOUBLE,
  endAt,
  NO_ARMS,
  openSuits,
  pipOf,
  SINGLE,
  SPINNER,
  totalWorth,
  withEnd,
  withTopAndBottom,
} from './arms';
import { Clues, forSeat } from './clues';
import { tilesScoringOver } from './counts';
import { armIn, DEFER, DRAW, isChoice, tileIn } from './move';
import { tileAt } from './order';
import { EACH_SUIT, roomAfterPlaying, roomWhenStuck } from './room';
import { Finish, Lead, NOBODY, partnerOf, rules, seatAfter, sideOf } from './rules';
import { credit, creditForPass, neededBy, pointsFor, returnsToLove, Scores } from './scores';
import { awardTo, lockWinner, outBonus } from './settlement';
import {
  bearing,
  doubles,
  heavierThan,
  heaviestOf,
  highEnd,
  lowEnd,
  only,
  pipsIn,
  sizeOf,
} from './tiles';

const IN_PLAY = -2;
/** An odd constant whose multiples scatter well: 2^64 over the golden ratio. */
export const SCATTER: u64 = 0x9e3779b97f4a7c15;

/** A hand in play, with every tile known. The engine's rules, on bitboards. */
@unmanaged
export class Position extends Clues {
  // `room` indexes these by seat.
  room0: u64;
  room1: u64;
  room2: u64;
  room3: u64;

  /** At the end of a hand, the totals before any return to love. */
  scores: Scores;
  /** A hash of the moves so far. */
  history: u64;
  played: TileSet;
  /** Tiles that a forced opening shows were not dealt, until somebody draws. */
  buried: TileSet;
  arms: u32;
  turn: i32;
  passes: i32;
  /** The slot of the order that is drawn next. */
  nextDraw: i32;
  lastPlayer: i32;
  winner: i32;
  opener: u8;
  /** The first tile of the line, and the seat that laid it. */
  firstTile: u8;
  firstPlayer: u8;
  /** What the winner gets on top of the award. */
  extra: u8;
  forced: bool;
  mayDefer: bool;
  spinnerDue: bool;

  @inline room(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3), offsetof<Position>('room0'));
  }

  @inline setRoom(seat: i32, room: u64): void {
    store<u64>(changetype<usize>(this) + (seat << 3), room, offsetof<Position>('room0'));
  }

  @inline get isOver(): bool {
    return this.winner != IN_PLAY;
  }

  @inline copyFrom(other: Position): void {
    for (let at = 0; at < POSITION_BYTES; at += 8) {
      store<u64>(changetype<usize>(this) + at, load<u64>(changetype<usize>(other) + at));
    }
  }

  clearLine(): void {
    this.played = this.buried = 0;
    this.arms = NO_ARMS;
    this.spinnerDue = rules.spinner != 0;
  }

  /** Deals from the order. With `NOBODY` to lead, the heaviest tile opens. */
  deal(scores: Scores, leader: i32, extra: i32 = 0, mayDefer: bool = false): void {
    let slot = 0;
    let dealt: TileSet = 0;
    for (let seat = 0; seat < rules.seats; seat++) {
      let tiles: TileSet = 0;
      for (let count = rules.handSize; count > 0; count--) tiles |= only(tileAt(slot++));
      this.setHand(seat, tiles);
      this.setRoom(seat, (rules.handSize as u64) * EACH_SUIT);
      dealt |= tiles;
    }
    this.clearLine();
    this.scores = scores;
    this.extra = extra as u8;
    this.clearClues();
    this.history = 0;
    this.passes = 0;
    this.nextDraw = slot;
    this.lastPlayer = NOBODY;
    this.winner = IN_PLAY;
    this.forced = leader == NOBODY;
    this.mayDefer = mayDefer && !this.forced && rules.lead == Lead.WinningSide;
    this.turn = max(leader, 0);
    if (this.forced) {
      const top = only(heaviestOf(dealt));
      while (!(this.hand(this.turn) & top)) this.turn++;
    }
    this.opener = this.turn as u8;
  }

  /** The total of the ends. A lone double shows on both arms, but counts once. */
  @inline count(): i32 {
    return sizeOf(this.played) == 1 ? pipsIn(this.played) : totalWorth(this.arms);
  }

  apply(move: i32): void {
    if (isChoice(move)) this.play(move);
    else this.drawOrPass();
  }

  /** Takes the draws and passes that are due, until a seat can play or the hand is over. */
  @inline skipToPlay(): void {
    if (!this.played) return;
    const fitting = bearing(openSuits(this.arms));
    while (!this.isOver && !(this.hand(this.turn) & fitting)) this.drawOrPass();
  }

  /** Changes the line alone, so it can follow a hand whose tiles are not known. */
  @inline lay(move: i32): void {
    const tile = tileIn(move);
    const high = highEnd(tile);
    const low = lowEnd(tile);
    let kind = SINGLE;
    if (rules.count | rules.spinner && high == low) {
      kind = this.spinnerDue ? SPINNER : rules.count ? DOUBLE : SINGLE;
      this.spinnerDue = false;
    }
    if (this.played) {
      const arm = armIn(move);
      const covered = endAt(this.arms, arm);
      const pip = pipOf(covered);
      this.arms = withEnd(this.arms, arm, (high + low - pip) | kind);
      if (covered >= SPINNER && endAt(this.arms, arm ^ 1) < SPINNER) {
        this.arms = withTopAndBottom(this.arms, pip | (rules.count ? BARE : SINGLE));
      }
    } else {
      this.arms = withEnd(withEnd(NO_ARMS, 0, high | kind), 1, low | kind);
      if (this.forced) this.buried = heavierThan(tile);
    }
    this.played |= only(tile);
  }

  /** Lays a tile, or defers. */
  play(move: i32): void {
    const seat = this.turn;
    this.note(move);
    this.mayDefer = false;
    if (move == DEFER) {
      this.turn = partnerOf(seat);
      return;
    }
    const tile = tileIn(move);
    const before = this.arms;
    const kept = this.hand(seat) & ~only(tile);
    this.lay(move);
    this.setHand(seat, kept);
    this.setRoom(seat, roomAfterPlaying(this.room(seat), highEnd(tile), lowEnd(tile)));
    this.addClues(seat, move, before);
    this.passes = 0;
    this.turn = seatAfter(seat);

    const side = sideOf(seat);
    if (rules.allPass && this.lastPlayer == seat) {
      this.scores = creditForPass(this.scores, side, rules.allPass);
    }
    this.lastPlayer = seat;
    let withAward = 0;
    if (rules.count) {
      const points = pointsFor(this.count());
      if (rules.finish == Finish.Exact && !kept) withAward = points;
      else this.scores = credit(this.scores, side, points);
      if (neededBy(this.scores, side) <= 0) {
        this.winner = seat;
        return;
      }
    }
    if (!kept) this.settle(seat, false, withAward + outBonus(tile, openSuits(before)));
  }

  drawOrPass(): void {
    const seat = this.turn;
    const room = roomWhenStuck(this.room(seat), openSuits(this.arms));
    this.note(DRAW);
    if (rules.draw && this.nextDraw < rules.setSize) {
      const drawn = only(tileAt(this.nextDraw++));
      this.setHand(seat, this.hand(seat) | drawn);
      // Every seat sees that a drawn tile is kept, and it could be one of the doubted.
      if (!(drawn & bearing(openSuits(this.arms)))) this.setDoubted(seat, 0);
      this.setRoom(seat, room + EACH_SUIT);
      this.buried = 0;
      return;
    }
    if (rules.openingPass && this.isJustOpened) {
      this.scores = creditForPass(this.scores, sideOf(this.lastPlayer), rules.openingPass);
    }
    this.setRoom(seat, room);
    this.turn = seatAfter(seat);
    if (++this.passes == rules.seats) this.settle(lockWinner(this, this.lastPlayer), true, 0);
  }

  /** The seat that opens the next hand with any tile. */
  nextLeader(): i32 {
    if (rules.lead == Lead.Rotate) return seatAfter(this.opener);
    return rules.lead == Lead.Heaviest || returnsToLove(this.scores) ? NOBODY : this.winner;
  }

  /** The move has just been laid on the arms `before`. */
  @inline private addClues(seat: i32, move: i32, before: u32): void {
    const opened = forSeat(1 << pipOf(endAt(this.arms, armIn(move))), seat);
    if (before != NO_ARMS) {
      const open = openSuits(before);
      this.spared |= forSeat(open & ~(1 << pipOf(endAt(before, armIn(move)))), seat);
      this.insisted |= this.shown & opened;
      let passedOver: TileSet = 0;
      if (rules.count) {
        passedOver = tilesScoringOver(before, pointsFor(this.count()), this.scores, sideOf(seat));
      } else if (!(only(tileIn(move)) & doubles)) {
        passedOver = doubles & bearing(open);
      }
      this.setDoubted(seat, this.doubted(seat) | passedOver);
    } else {
      this.firstTile = tileIn(move) as u8;
      this.firstPlayer = seat as u8;
      if (!this.forced) this.insisted |= forSeat(openSuits(this.arms), seat);
    }
    this.shown |= opened;
  }

  private settle(winner: i32, isLock: bool, bonus: i32): void {
    this.winner = winner;
    if (winner == NOBODY) return;
    const side = sideOf(winner);
    this.scores = credit(this.scores, side, awardTo(this, side, isLock) + bonus + this.extra);
  }

  private get isJustOpened(): bool {
    const hasDrawn = this.nextDraw > rules.seats * rules.handSize;
    return sizeOf(this.played) == 1 && this.passes == 0 && !hasDrawn;
  }

  @inline private note(move: i32): void {
    this.history = (rotl<u64>(this.history, 23) + move + 1) * SCATTER;
  }
}

export const POSITION_BYTES = ((offsetof<Position>() + 7) & ~7) as i32;
