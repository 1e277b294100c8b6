// Clang and its linker, as WebAssembly. They see the files that they are handed, and their own headers and libraries.
// The arguments are those that Clang's driver would pass on, since asking it each time would start Clang twice.
import { Exit, runLLVM, type Tree } from '@yowasp/clang';
import { explainCompileErrors, explainLinkErrors } from './compile-errors.js';
import { RUN_LIMITS } from './limits.js';

export type Language = 'c' | 'c++';

/** Its message is for the student. */
export class CompileError extends Error {}

const MEBIBYTE = 2 ** 20;
const MAX_MESSAGE_BYTES = 100_000;
const LIBRARIES = '/usr/lib/wasm32-wasip1';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** No optimisation, as under a student's own g++, and as forgiving as g++ is in practice. */
const COMMON_FLAGS = words(`
  -triple wasm32-unknown-wasip1 -O0 -disable-free -mrelocation-model static -mconstructor-aliases -target-cpu generic
  -fvisibility=hidden -fgnuc-version=4.2.1 -resource-dir /usr -ferror-limit 3
  -Wno-everything -ftrivial-auto-var-init=zero -fno-strict-return
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -Dscanf_s=scanf -Dprintf_s=printf
`);
const C_HEADERS = words('-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1');

export const FLAGS: Readonly<Record<Language, readonly string[]>> = {
  c: [...COMMON_FLAGS, ...C_HEADERS, '-std=gnu17'],
  'c++': [
    ...COMMON_FLAGS,
    ...words(`
      -internal-isystem /usr/include/c++/v1 -std=gnu++17 -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
      -fcxx-exceptions -fexceptions -fignore-exceptions
    `),
    ...C_HEADERS,
  ],
};

/** The stack comes first in memory, so that overflowing it is a crash and does not overwrite the globals. */
const LINK_FLAGS = words(`
  -m wasm32 --strip-all --error-limit=3 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o
  --stack-first -z stack-size=${RUN_LIMITS.stackMebibytes * MEBIBYTE} --max-memory=${RUN_LIMITS.mebibytes * MEBIBYTE}
`);
const LINKED_LIBRARIES = words(`
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid
  -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
`);

export async function loadClang(): Promise<void> {
  // Without a callback, it logs its progress.
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/** Returns what Clang makes of `files`: by `args`, an object file or a precompiled header. */
export function clang(language: Language, args: readonly string[], files: Tree): Promise<Uint8Array> {
  return runTool(['clang', '-cc1', ...FLAGS[language], ...args], files, explainCompileErrors);
}

export function link(objects: Readonly<Record<string, Uint8Array>>): Promise<Uint8Array> {
  return runTool(['wasm-ld', ...LINK_FLAGS, ...Object.keys(objects), ...LINKED_LIBRARIES], objects, explainLinkErrors);
}

async function runTool(
  args: readonly string[],
  files: Tree,
  explain: (printed: string) => string,
): Promise<Uint8Array> {
  let printed = Buffer.alloc(0);
  function collect(bytes: Uint8Array | null): void {
    if (bytes && printed.length < MAX_MESSAGE_BYTES) printed = Buffer.concat([printed, bytes]);
  }
  try {
    const after = await runLLVM([...args, '-o', 'output'], files, {
      stdout: collect,
      stderr: collect,
      decodeASCII: false,
    });
    return after?.output as Uint8Array;
  } catch (error) {
    throw error instanceof Exit ? new CompileError(explain(printed.toString())) : error;
  }
}
