import { InputError, type AnyView } from '@boneyard/engine';
import { execa, type ResultPromise } from 'execa';
import treeKill from 'tree-kill';
import { parseReply } from './reply.ts';

/** A bot broke the protocol, and loses the match that it was playing. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}

const MAX_REPLY = 64 * 1024;

const PROCESS_OPTIONS = { shell: true, stderr: 'inherit', buffer: false, reject: false } as const;

interface Waiting {
  readonly resolve: (line: string) => void;
  readonly reject: (error: InputError) => void;
}

/** `rules` has a `tiles` of its own, and goes last for bots that take a name's first appearance. */
export function formatRequest({ rules, ...rest }: AnyView): string {
  return JSON.stringify({ ...rest, rules });
}

/** One run of a bot's program. After its first fault it is of no more use. */
class BotProcess {
  readonly #child: ResultPromise<typeof PROCESS_OPTIONS>;
  #unread = '';
  #waiting?: Waiting;
  #fault?: InputError;

  constructor(command: string) {
    this.#child = execa(command, PROCESS_OPTIONS);
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    void this.#child.then(({ exitCode, signal, originalMessage }) =>
      this.#fail(
        exitCode === undefined && !signal
          ? `it could not be started: ${originalMessage}`
          : `it exited with ${signal ?? `status ${exitCode}`}`,
      ),
    );
  }

  #fail(reason: string): void {
    this.#fault ??= new InputError(reason);
    this.#waiting?.reject(this.#fault);
    this.#child.stdout.destroy();
  }

  #receive(text: string): void {
    this.#unread += text;
    if (this.#unread.length > MAX_REPLY) return this.#fail('it flooded its output');
    const [line, ...rest] = this.#unread.trimStart().split('\n');
    if (rest.length === 0) return;
    if (!this.#waiting || rest.join('').trim()) {
      return this.#fail('it flooded its output: more than one line for a request');
    }
    this.#unread = '';
    this.#waiting.resolve(line!);
  }

  async ask(request: string, seconds: number): Promise<string> {
    if (this.#fault) throw this.#fault;
    const timer = setTimeout(
      () => this.#fail(`it did not answer within ${seconds} s`),
      seconds * 1000,
    );
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#child.stdin.write(`${request}\n`);
      });
    } finally {
      clearTimeout(timer);
      this.#waiting = undefined;
    }
  }

  /** Stops the shell and whatever it started. One that has gone already is no fault. */
  async stop(): Promise<void> {
    const { pid, exitCode, signalCode, stdin, stdout } = this.#child;
    if (pid !== undefined && exitCode === null && signalCode === null) {
      await new Promise((resolve) => treeKill(pid, 'SIGKILL', resolve));
    }
    stdin.destroy();
    stdout.destroy();
  }
}

/** A program that speaks the protocol. It is started when needed, and again after a forfeit. */
export class ExecBot {
  readonly #command: string;
  readonly #seconds: number;
  #process?: BotProcess;
  #isStopped = false;

  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
  }

  async choose(view: AnyView): Promise<string> {
    if (this.#isStopped) throw new Forfeit('the run was stopped');
    const request = formatRequest(view);
    this.#process ??= new BotProcess(this.#command);
    try {
      return parseReply(await this.#process.ask(request, this.#seconds), view);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.#process?.stop();
      this.#process = undefined;
      throw new Forfeit(`${error.message}\n  request: ${request}`);
    }
  }

  /** For good, so that a pair which is still being played does not start it again. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#process?.stop();
  }
}
