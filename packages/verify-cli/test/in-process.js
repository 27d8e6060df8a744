import { vi } from 'vitest';

/** Calls a command's `run` in this process, and returns what `commandAt` would. */
export function inProcess(run) {
  return async (...args) => {
    const output = { stdout: '', stderr: '' };
    const spies = [
      vi.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
      vi.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
      ...['stdout', 'stderr'].map((name) =>
        vi.spyOn(process[name], 'write').mockImplementation((text) => (output[name] += text)),
      ),
    ];
    try {
      await run(args.map(String));
      const lines = () =>
        output.stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
      return { ...output, status: process.exitCode ?? 0, lines, json: () => lines()[0] };
    } finally {
      process.exitCode = undefined;
      for (const spy of spies) spy.mockRestore();
    }
  };
}
