import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Result } from '../../games/index.js';

export interface Console {
  say(...lines: string[]): void;
  /** Asks until `read` takes the answer. Gives nothing once the input has ended. */
  ask<Value>(question: string, read: (line: string) => Result<Value>): Promise<Value | undefined>;
  close(): void;
}

export function openConsole(input: Readable & { isTTY?: boolean }, output: Writable): Console {
  const reader = createInterface({ input, output, terminal: Boolean(input.isTTY) });
  // The iterator keeps piped lines that arrive before their question; `question()` would drop them.
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.on('close', () => {
    closed = true;
  });
  // Nobody reads the questions any more, as after `| head`.
  output.on('error', () => reader.close());
  const say = (...sentences: string[]): void => void output.write(sentences.map((line) => `${line}\n`).join(''));

  async function readLine(question: string): Promise<string | undefined> {
    if (closed) output.write(question);
    else {
      reader.setPrompt(question);
      reader.prompt();
    }
    const line = await lines.next();
    // Only a terminal echoes the Enter that ends the question's line.
    if ((line.done || !input.isTTY) && !question.endsWith('\n')) say('');
    return line.done ? undefined : line.value;
  }

  return {
    say,
    async ask<Value>(question: string, read: (line: string) => Result<Value>): Promise<Value | undefined> {
      for (;;) {
        const line = await readLine(question);
        if (line === undefined) return undefined;
        const answer = read(line);
        if (answer.ok) return answer.value;
        say(answer.message);
      }
    },
    close: () => reader.close(),
  };
}
