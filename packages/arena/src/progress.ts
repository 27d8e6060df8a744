import { Presets, SingleBar } from 'cli-progress';

/** A bar on standard error, shown only when that is a terminal. */
export function progressBar(unit: string, total: number): SingleBar {
  const bar = new SingleBar(
    {
      format: `{bar} {value}/{total} ${unit}, {eta_formatted} left`,
      clearOnComplete: true,
      gracefulExit: false,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
