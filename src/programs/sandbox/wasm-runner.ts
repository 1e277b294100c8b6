import { createContext, Script } from 'node:vm';
import {
  type Ending,
  type Failure,
  FLOOD,
  type Job,
  MAX_ERROR_LENGTH,
  MAX_OUTPUT_BYTES,
  plainText,
  type Run,
  type Runner,
  timedOut,
} from '../runner.js';
import { RUN_LIMITS } from './limits.js';
import { importsFor, type Terminal } from './system-calls.js';

/** What has become of a run so far. */
interface Outcome {
  output: string;
  errors: string;
  /** Once this is set, the program can read and print no more. */
  ending?: Ending;
}

/** What the C++ library, or our stand-in for `throw`, prints before it aborts. It is not the program's own output. */
const THROWN = /\n?(?:libc\+\+abi: )?(\w+) was thrown in -fno-exceptions mode.*\n?$/;

// `vm` is here only for its timeout, which can interrupt WebAssembly. It is not what confines the program.
const CALL = new Script('call()');
const context = createContext();

/** Each run has a new instance of the program, with new memory. */
export function createWasmRunner(program: WebAssembly.Module, seconds: number): Runner {
  return { atOnce: 1, run: async (job) => runOnce(program, job, seconds) };
}

function runOnce(program: WebAssembly.Module, job: Job, seconds: number): Run {
  const outcome: Outcome = { output: '', errors: '' };
  const terminal = openTerminal(job, outcome);
  let memory: WebAssembly.Memory;
  context.call = () => {
    const { exports } = new WebAssembly.Instance(
      program,
      importsFor(program, () => memory.buffer, terminal),
    );
    memory = exports.memory as WebAssembly.Memory;
    (exports._start as () => void)();
  };
  try {
    CALL.runInContext(context, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    outcome.ending ??= failureFrom(error, outcome.errors, seconds);
  }
  context.call = undefined;
  const { output, errors, ending = { kind: 'ended' } } = outcome;
  return { output: plainText(output), errors: errors.replace(THROWN, ''), ending };
}

/** Types a line for each read, as a keyboard does, and keeps what is printed. */
function openTerminal(job: Job, outcome: Outcome): Terminal {
  const lines = [...job.input];
  const decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  const written = { total: 0, sinceRead: 0 };
  let typed = Buffer.alloc(0);
  let unendedLine = '';

  /** WebAssembly can catch what is thrown through it, so the first ending is also kept. */
  function stop(ending: Ending): never {
    outcome.ending ??= ending;
    throw new Error('The run is over.');
  }

  function converse(text: string): void {
    const parts = text.split('\n');
    parts[0] = unendedLine + parts[0];
    unendedLine = parts.pop() ?? '';
    for (const line of parts.map(plainText).filter((part) => part.trim())) {
      const reply = job.reply?.(line);
      if (reply?.isLast) stop({ kind: 'ended' });
      lines.push(...(reply?.input ?? []));
    }
  }

  return {
    read(length) {
      if (outcome.ending) stop(outcome.ending);
      if (typed.length === 0) {
        const line = lines.shift();
        if (line === undefined) stop({ kind: 'waiting' });
        typed = Buffer.from(`${line}\n`);
        written.sinceRead = 0;
      }
      const taken = typed.subarray(0, length);
      typed = typed.subarray(length);
      return taken;
    },
    write(stream, bytes) {
      if (outcome.ending) stop(outcome.ending);
      const room = Math.min(MAX_OUTPUT_BYTES.perLine - written.sinceRead, MAX_OUTPUT_BYTES.total - written.total);
      const kept = bytes.subarray(0, room);
      written.sinceRead += kept.length;
      written.total += kept.length;
      const text = decoders[stream].decode(kept, { stream: true });
      outcome[stream] += text;
      if (stream === 'errors') outcome.errors = outcome.errors.slice(-MAX_ERROR_LENGTH);
      else if (job.reply) converse(text);
      if (kept.length < bytes.length) stop(FLOOD);
    },
    exit: () => stop({ kind: 'ended' }),
  };
}

function failureFrom(error: unknown, errors: string, seconds: number): Failure {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return timedOut(seconds);
  const [, thrown] = THROWN.exec(errors) ?? [];
  if (thrown === 'bad_alloc')
    return crash(
      `It ran out of memory, of which it may use ${RUN_LIMITS.mebibytes} MiB. Look for something that grows without end.`,
    );
  return thrown ? exception(thrown) : crash(causeOfTrap(message));
}

function causeOfTrap(message: string): string {
  if (/by zero/.test(message)) return 'It divided by zero.';
  if (/call stack/.test(message)) return 'Look for endless recursion.';
  if (/unreachable/.test(message)) return 'Look for a failed assertion, or a call that does not fit its function.';
  return 'It used memory that is not its own: look for an index outside an array, a very large array, or endless recursion.';
}

function crash(cause: string): Failure {
  return { kind: 'crash', message: `Your program crashed. ${cause}` };
}

function exception(name: string): Failure {
  const which = name === 'exception' ? '' : ` (${name})`;
  const message =
    `Your program threw an exception${which}. Here an exception always ends the program, even inside try and catch, ` +
    'so if yours catches it, this may be no fault of yours.';
  return { kind: 'exception', message };
}
