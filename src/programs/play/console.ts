import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Result } from '../../games/index.js';
import { SetupError } from '../../setup-error.js';

export interface Console {
  say(...lines: string[]): void;
  /**
   * Asks until `read` takes the answer. Gives nothing once the input has ended. An answer is a line, or with `--cin`
   * one word, and the next one too if `needsSecond` says so.
   */
  ask<Value>(
    question: string,
    read: (answer: string) => Result<Value>,
    needsSecond?: (word: string) => boolean,
  ): Promise<Value | undefined>;
  close(): void;
}

const MAX_LINE_LENGTH = 100_000;
const TOO_LONG = `A line of input may have at most ${MAX_LINE_LENGTH.toLocaleString('en')} bytes: check what is piped in.`;

/** `cin >> direction >> steps` needs no space in `n3`. */
const WORD_BREAK = /\s+|(?<=[\p{L},])(?=[+-]?\p{Nd})|(?<=\p{Nd})(?=\p{L})/u;

export function openConsole(input: Readable & { isTTY?: boolean }, output: Writable, cin: boolean): Console {
  const reader = createInterface({ input, output, terminal: Boolean(input.isTTY) });
  // The iterator keeps piped lines that arrive before their question; `question()` would drop them.
  const lines = reader[Symbol.asyncIterator]();
  let unread: string[] = [];
  let closed = false;
  reader.on('close', () => {
    closed = true;
  });
  // Nobody reads the questions any more, as after `| head`.
  output.on('error', () => reader.close());
  // readline would gather a line of any length.
  let lineBytes = 0;
  input.on('data', (chunk: Buffer) => {
    if (closed) return;
    const start = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r')) + 1;
    lineBytes = (start > 0 ? 0 : lineBytes) + chunk.length - start;
    if (lineBytes > MAX_LINE_LENGTH) reader.close();
  });
  const say = (...sentences: string[]): void => void output.write(sentences.map((line) => `${line}\n`).join(''));

  async function take(prompt: string): Promise<string | undefined> {
    const waiting = unread.length > 0;
    if (closed || waiting) output.write(prompt);
    else {
      reader.setPrompt(prompt);
      reader.prompt();
    }
    const line = waiting ? undefined : await lines.next();
    // Only a terminal echoes the Enter that ends the question's line. Without one, C++ leaves the line open.
    if (!cin && (line?.done || !input.isTTY) && /[^\n]$/.test(prompt)) say('');
    if (line && (line.done ? lineBytes : Buffer.byteLength(line.value)) > MAX_LINE_LENGTH)
      throw new SetupError(TOO_LONG);
    if (line?.done) return undefined;
    if (line) unread = cin ? line.value.split(WORD_BREAK).filter(Boolean) : [line.value];
    return unread.shift() ?? take('');
  }

  return {
    say,
    async ask(question, read, needsSecond) {
      for (;;) {
        const first = await take(question);
        const second = cin && first !== undefined && needsSecond?.(first) ? await take('') : '';
        if (first === undefined || second === undefined) return undefined;
        const answer = read(second ? `${first} ${second}` : first);
        if (answer.ok) return answer.value;
        say(answer.message);
      }
    },
    close: () => reader.close(),
  };
}
