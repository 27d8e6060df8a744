export interface Constant {
  readonly value: number;
}

/** What `assembly/core.ts` exports. */
export interface CoreExports {
  readonly memory: WebAssembly.Memory;
  readonly FEATURES: Constant;
  readonly NET_BYTES: Constant;
  readonly WIDE: Constant;
  netAt(slot: number): number;
  selectNet(slot: number): void;

  readonly RULES: Constant;
  adoptRules(): void;
  setEquity(steepness: number, offset: number, leadWorth: number): void;
  seedRandom(high: number, low: number): void;

  readonly ACTIONS: Constant;
  readonly SCORES: Constant;
  readonly TILES: Constant;
  readonly CANDIDATES: Constant;
  setView(
    seat: number,
    opener: number,
    forced: boolean,
    mayDefer: boolean,
    extra: number,
    actions: number,
  ): void;
  readonly ORDER: Constant;
  forgetStyles(): void;
  learnFromHand(): void;
  readonly BELIEFS: Constant;
  believe(trust: number): number;
  listCandidates(): boolean;
  search(): number;
  takeSecondLook(best: number, deals: number): void;
  candidateFor(move: number): number;
  chanceBeforeDeal(leader: number, side: number): number;
  playRandomHands(hands: number, evaluating: boolean): number;
}

/** Seeds the module's randomness from the first 64 bits of a hash in hex. */
export function seedFrom(core: CoreExports, hex: string): void {
  core.seedRandom(Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(8, 16), 16));
}
