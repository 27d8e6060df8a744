import { prepareLove } from './equity/love';
import { prepareRace } from './equity/race';
import { forgetStakes } from './equity/stake';
import { measureUnit } from './equity/unit';
import { prepareRuleFeatures } from './net/features/all';
import { prepareNeedSteps } from './net/features/score';
import { Finish, rules } from './rules';
import { prepareCounts } from './scores';

/** Works out what follows from `RULES`. It uses up the random seed. */
export function adoptRules(): void {
  prepareCounts();
  measureUnit();
  prepareNeedSteps();
  prepareRuleFeatures();
}

/** Sets the chances between hands, after `adoptRules`. */
export function setEquity(steepness: f64, offset: f64, leadWorth: f64): void {
  if (rules.finish == Finish.Love) prepareLove(min(leadWorth, 0.5));
  else prepareRace(steepness, offset, leadWorth);
  forgetStakes();
}
