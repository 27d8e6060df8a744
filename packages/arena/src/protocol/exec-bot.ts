import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { InputError, type View } from '@boneyard/engine';
import { parseReply } from './reply.ts';

/** A bot broke the protocol, and loses the match that it was playing. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}

const MAX_REPLY = 64 * 1024;

interface Waiting {
  readonly resolve: (line: string) => void;
  readonly reject: (error: InputError) => void;
}

/** One run of a bot's program. After its first fault it is of no more use. */
class BotProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #unread = '';
  #waiting?: Waiting;
  #fault?: InputError;

  constructor(command: string) {
    // In a group of its own, so that whatever the shell starts can be stopped with it.
    this.#child = spawn(command, {
      shell: true,
      detached: true,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    this.#child.on('error', (error) => this.#fail(`it could not be started: ${error.message}`));
    this.#child.on('close', (status, signal) =>
      this.#fail(`it exited with ${signal ?? `status ${status}`}`),
    );
    // A write to a bot that has gone is reported by 'close', with the reason.
    this.#child.stdin.on('error', () => {});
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

  stop(): void {
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    try {
      process.kill(-this.#child.pid!, 'SIGKILL');
    } catch {
      // It has gone already.
    }
  }
}

/** A program that speaks the protocol. It is started when needed, and again after a forfeit. */
export class ExecBot {
  readonly #command: string;
  readonly #seconds: number;
  #process?: BotProcess;

  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
  }

  async choose(view: View): Promise<string> {
    const request = JSON.stringify(view);
    this.#process ??= new BotProcess(this.#command);
    try {
      return parseReply(await this.#process.ask(request, this.#seconds), view.legal);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.stop();
      throw new Forfeit(`${error.message}\n  request: ${request}`);
    }
  }

  stop(): void {
    this.#process?.stop();
    this.#process = undefined;
  }
}
