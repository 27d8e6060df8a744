import { gradePlay } from '../../src/index.ts';
import { TABLES, viewOf } from '@boneyard/engine';
import { hasChoice, randomHand } from '../support.ts';

export const viewAt = (id) => viewOf(randomHand(TABLES[id], id).find(hasChoice));
export const VIEW = viewAt('classic-draw');

/** The grade of the view's second play, were it this much worse than its first. */
export function gradeOf(loss, { error = 0, chanceLoss = loss / 200, view = VIEW, top = {} } = {}) {
  const analysis = analysisOf(loss, { error, chanceLoss, view, top });
  return gradePlay(view, analysis, view.legal[1]);
}

export function analysisOf(
  loss,
  { error = 0, chanceLoss = loss / 200, view = VIEW, top = {} } = {},
) {
  const [best, other] = view.legal;
  const first = { action: best, points: 0, chance: 0.5, pointsError: 0, chanceError: 0, ...top };
  const second = {
    action: other,
    points: -loss,
    chance: first.chance - chanceLoss,
    pointsError: error,
    chanceError: error / 200,
  };
  return { best, plays: [first, second], exact: false };
}
