import which from 'which';

/**
 * Whether a test must be skipped for want of a program. It says so, and in CI, which sets
 * BONEYARD_NO_SKIP, it fails instead.
 */
export function lacks(...programs) {
  const absent = programs.filter((program) => !which.sync(program, { nothrow: true }));
  if (absent.length === 0) return false;
  const message = `${absent.join(' and ')} is not installed`;
  if (process.env.BONEYARD_NO_SKIP) throw new Error(message);
  console.warn(`Skipped: ${message}.`);
  return true;
}
