// Where source is compiled and run. Only the sandbox's own process loads this file, and with it the compiler.
import { parentPort } from 'node:worker_threads';
import { notRunReport } from '../report.js';
import { perform } from '../task.js';
import { CompileError } from './clang.js';
import { compile } from './compile.js';
import { RUN_LIMITS } from './limits.js';
import type { Message, Request } from './messages.js';
import { createWasmRunner } from './wasm-runner.js';

const send = (message: Message): void => parentPort?.postMessage(message);

parentPort?.on('message', async (request: Request) => send(await examine(request)));

async function examine({ task, files }: Request): Promise<Message> {
  send({ kind: 'stage', stage: 'compiling' });
  let program: WebAssembly.Module;
  try {
    program = new WebAssembly.Module(await compile(files));
  } catch (error) {
    // Out of memory or of stack, the compiler fails in many ways, and some have no message.
    if (!(error instanceof CompileError)) return { kind: 'compiler-crashed' };
    return { kind: 'report', report: notRunReport('Compiles', error.message) };
  }

  send({ kind: 'stage', stage: 'running' });
  const runner = createWasmRunner(program, task.seconds ?? RUN_LIMITS.seconds);
  const report = await perform(task, runner, (done, total) => send({ kind: 'progress', done, total }));
  return { kind: 'report', report };
}
