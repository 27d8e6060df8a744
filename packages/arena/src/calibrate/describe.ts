import { percent, signed } from '../duel/report.ts';
import { PERCENTILES, type Calibration, type ChanceBin, type LossCheck } from './calibrate.ts';

const mark = (holds: boolean): string => (holds ? 'ok  ' : 'MISS');

function describeLosses({
  level,
  predicted,
  predictedError,
  actual,
  error,
  holds,
  spread,
  slips,
  unexplained,
}: LossCheck): string {
  const digits = actual < 1 ? 3 : 2;
  return (
    `  ${mark(holds)} ${level}: predicted ${predicted.toFixed(digits)} ± ${predictedError.toFixed(digits)} points a hand, lost ${actual.toFixed(digits)} ± ${error.toFixed(digits)} ` +
    `(${signed(100 * (predicted / actual - 1))}%); losses at percentiles ${PERCENTILES.join('/')}: ${spread.map((loss) => loss.toFixed(1)).join('/')}; ` +
    `${unexplained} of ${slips} mistakes without a reason`
  );
}

function describeBin({ forecasts, predicted, actual, error, holds }: ChanceBin): string {
  if (forecasts === 0) return '  MISS no forecast fell in this bin: play more matches';
  return `  ${mark(holds)} said ${percent(predicted)}, won ${percent(actual)} ± ${(100 * error).toFixed(1)} (${forecasts} forecasts)`;
}

export function describeCalibration({ table, losses, bins }: Calibration): string {
  return [table, ...losses.map(describeLosses), ...bins.map(describeBin)].join('\n');
}
