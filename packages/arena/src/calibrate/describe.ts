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
}: LossCheck): string {
  return (
    `  ${mark(holds)} ${level}: predicted ${predicted.toFixed(2)} ± ${predictedError.toFixed(2)} points a hand, lost ${actual.toFixed(2)} ± ${error.toFixed(2)} ` +
    `(${signed(100 * (predicted / actual - 1))}%); losses at percentiles ${PERCENTILES.join('/')}: ${spread.map((loss) => loss.toFixed(1)).join('/')}`
  );
}

function describeBin({ forecasts, predicted, actual, error, holds }: ChanceBin): string {
  if (forecasts === 0) return '  MISS no forecast fell in this bin: play more matches';
  return `  ${mark(holds)} said ${percent(predicted)}, won ${percent(actual)} ± ${(100 * error).toFixed(1)} (${forecasts} forecasts)`;
}

export function describeCalibration({ table, losses, bins }: Calibration): string {
  return [table, ...losses.map(describeLosses), ...bins.map(describeBin)].join('\n');
}
