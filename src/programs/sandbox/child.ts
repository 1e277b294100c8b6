// The sandbox's process. The work is done in a thread, so that this one is always free to notice that the parent has gone.
import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Message } from './messages.js';

/** Players come first. At the lowest priority, though, a correct program would miss its limit on a busy machine. */
const NICENESS = 5;
/** WebAssembly's calls are on the thread's own stack, and a program should recurse as deeply as it does under g++. */
const RESOURCE_LIMITS = { stackSizeMb: 32, maxOldGenerationSizeMb: 192 };

const send = (message: Message): void => void process.send?.(message);
// process.exit() would wait for the thread.
const die = (): void => void process.kill(process.pid, 'SIGKILL');

process.on('disconnect', die);
if (!process.connected) die();
setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));

const thread = new Worker(new URL('thread.js', import.meta.url), { resourceLimits: RESOURCE_LIMITS });
process.on('message', (request) => thread.postMessage(request));
thread.on('message', send);
thread.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') die();
  else send({ kind: 'bug', reason: error.message });
});
