// All that a program can touch. WebAssembly reaches nothing outside its own memory but the functions that it is handed,
// and it is handed only these: the three standard streams, a clock and random numbers. The names are WASI's.
import { randomFillSync } from 'node:crypto';

/** Any of these may throw, to stop the program. */
export interface Terminal {
  /** Returns up to `length` bytes, and none at the end of the input. */
  read(length: number): Uint8Array;
  write(stream: 'output' | 'errors', bytes: Uint8Array): void;
  exit(): never;
}

const OK = 0;
const BAD_FILE = 8;
const NOT_SUPPORTED = 52;
const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const WALL_CLOCK = 0;
const PROGRAM_NAME = Buffer.from('program\0');

/** Whatever else a program imports is a function that fails, so opening a file fails and the program goes on. */
export function importsFor(
  program: WebAssembly.Module,
  memory: () => ArrayBuffer,
  terminal: Terminal,
): WebAssembly.Imports {
  const allowed = new Map(Object.entries(systemCalls(memory, terminal)));
  const imports = WebAssembly.Module.imports(program);
  const calls = Object.fromEntries(imports.map(({ name }) => [name, allowed.get(name) ?? (() => NOT_SUPPORTED)]));
  return Object.fromEntries(imports.map(({ module }) => [module, calls]));
}

/** Each argument that is a place is an address in the program's memory. One outside it throws, which is a crash. */
function systemCalls(memory: () => ArrayBuffer, terminal: Terminal): Record<string, (...args: never[]) => number> {
  const view = (): DataView => new DataView(memory());
  const bytesAt = (address: number, length: number): Uint8Array => new Uint8Array(memory(), address, length);
  const started = performance.now();
  let skippedNs = 0n;

  function* buffers(list: number, count: number): Generator<Uint8Array> {
    for (let at = list; at < list + 8 * count; at += 8) {
      const length = view().getUint32(at + 4, true);
      if (length > 0) yield bytesAt(view().getUint32(at, true), length);
    }
  }
  function answer(address: number, value: number): number {
    view().setUint32(address, value, true);
    return OK;
  }

  return {
    fd_read(file: number, list: number, count: number, lengthAt: number) {
      if (file !== STDIN) return BAD_FILE;
      const [buffer = new Uint8Array()] = buffers(list, count);
      const typed = terminal.read(buffer.length);
      buffer.set(typed);
      return answer(lengthAt, typed.length);
    },
    fd_write(file: number, list: number, count: number, lengthAt: number) {
      if (file !== STDOUT && file !== STDERR) return BAD_FILE;
      let length = 0;
      for (const buffer of buffers(list, count)) {
        terminal.write(file === STDOUT ? 'output' : 'errors', buffer);
        length += buffer.length;
      }
      return answer(lengthAt, length);
    },
    proc_exit: () => terminal.exit(),

    clock_time_get(clock: number, _precision: bigint, timeAt: number) {
      const ms = performance.now() + (clock === WALL_CLOCK ? performance.timeOrigin : -started);
      view().setBigUint64(timeAt, BigInt(Math.floor(ms * 1000)) * 1000n + skippedNs, true);
      return OK;
    },
    /** A pause. It returns at once, and moves the program's clocks on. */
    poll_oneoff(subscription: number, event: number, _count: number, countAt: number) {
      skippedNs += view().getBigUint64(subscription + 24, true);
      bytesAt(event, 32).fill(0);
      return answer(countAt, 1);
    },
    random_get(address: number, length: number) {
      randomFillSync(bytesAt(address, length));
      return OK;
    },

    // The program has a name, but no other argument, no setting and no folder.
    args_sizes_get(countAt: number, sizeAt: number) {
      answer(countAt, 1);
      return answer(sizeAt, PROGRAM_NAME.length);
    },
    args_get(listAt: number, textAt: number) {
      bytesAt(textAt, PROGRAM_NAME.length).set(PROGRAM_NAME);
      return answer(listAt, textAt);
    },
    environ_sizes_get(countAt: number, sizeAt: number) {
      answer(countAt, 0);
      return answer(sizeAt, 0);
    },
    fd_prestat_get: () => BAD_FILE,
  };
}
