// The way into the sandbox, for the terminal, `grade` and the bot. The compiler is loaded only in the child process.
import { type ChildProcess, fork } from 'node:child_process';
import { counted } from '../../games/game.js';
import { reasonOf, SetupError } from '../../setup-error.js';
import { MINUTE, SECOND } from '../../time.js';
import { type Audience, notRunReport, type Report } from '../report.js';
import type { Task } from '../task.js';
import { builtFile } from './built.js';
import { CHECK_SECONDS, COMPILE_LIMITS, RUN_LIMITS } from './limits.js';
import type { Message, Request, Stage } from './messages.js';
import { describeRefusal, refusalOf, type SourceFile } from './sources.js';

export interface Sandbox {
  /**
   * Compiles the files, and checks the program or lets it play. Calls take turns. Whatever the program does, the answer
   * is a report. It rejects with a `SetupError` if the sandbox cannot start, and also for a bug or after `stop`.
   *
   * @example
   * const report = await sandbox.examine({ exercise }, [{ name: 'commute.cpp', bytes }]);
   */
  examine(task: Task, files: readonly SourceFile[], onProgress?: Audience['onProgress']): Promise<Report>;
  /** As `examine`, but with no second try. */
  attempt(task: Task, files: readonly SourceFile[], onProgress?: Audience['onProgress']): Promise<Report>;
  /** Ends the process, for good. Until then, an idle one does not keep its parent alive. */
  stop(): void;
}

const IDLE_MS = 5 * MINUTE;
const LOADING_SECONDS = 60;
const GAMES_PER_CHECK = 100;
const PAGES_PER_MEBIBYTE = 16;
const MAX_TIMER_MS = 2 ** 31 - 1;
const NODE_FLAGS = [
  // Optimised WebAssembly can loop past a timeout. The compiler is faster without the optimiser too.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  // Each run's memory hastens a collection. The heap is small, so sharing that out costs more than it saves.
  '--single-threaded-gc',
  `--wasm-max-mem-pages=${COMPILE_LIMITS.mebibytes * PAGES_PER_MEBIBYTE}`,
];
const TOO_MUCH = 'Look for a very large global array, or a macro, template or #include that expands without end.';
const KILLED = notRunReport('Can be checked', 'The system stopped the check, most likely for lack of memory.');

/** A busy machine can cause a timeout, or kill the process, so either is reported only if it comes again. */
export function deservesSecondTry(report: Report): boolean {
  return report === KILLED || report.failures.includes('timeout');
}

/** A handle on one child process, which starts when it is needed. */
export function createSandbox(): Sandbox {
  let child: ChildProcess | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isStopped = false;

  async function attemptNow(request: Request, onProgress: Audience['onProgress']): Promise<Report> {
    if (isStopped) throw new Error('The sandbox has been stopped.');
    const refusal = refusalOf(request.files.map(({ name, bytes }) => ({ name, size: bytes.length })));
    if (refusal) return notRunReport('Compiles', describeRefusal(refusal));
    clearTimeout(idleTimer);
    if (!child?.connected || child.killed) child = startChild();
    const report = await ask(child, request, onProgress);
    idleTimer = setTimeout(() => child?.kill('SIGKILL'), IDLE_MS).unref();
    return report;
  }

  const attempt: Sandbox['attempt'] = (task, files, onProgress) => {
    const report = queue.then(() => attemptNow({ task, files }, onProgress));
    queue = report.catch(() => {});
    return report;
  };

  return {
    attempt,
    async examine(...args) {
      const report = await attempt(...args);
      return deservesSecondTry(report) ? attempt(...args) : report;
    },
    stop() {
      isStopped = true;
      clearTimeout(idleTimer);
      child?.kill('SIGKILL');
    },
  };
}

/** It gets none of our settings or flags, and what it prints reaches no log. */
function startChild(): ChildProcess {
  const child = fork(builtFile('child.js'), {
    env: {},
    execArgv: NODE_FLAGS,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
  child.on('error', () => {}).unref();
  child.channel?.unref();
  return child;
}

/** Kills the process at a limit, since a compile cannot be interrupted. */
function ask(child: ChildProcess, request: Request, onProgress: Audience['onProgress']): Promise<Report> {
  let timer: NodeJS.Timeout | undefined;
  let hasLoaded = false;
  const answer = new Promise<Report>((resolve, reject) => {
    function giveUp(report: Report): void {
      child.kill('SIGKILL');
      resolve(report);
    }
    function fail(error: unknown): void {
      child.kill('SIGKILL');
      reject(hasLoaded ? error : new SetupError(`The sandbox could not start: ${reasonOf(error)}`));
    }
    function enter(stage: Stage): void {
      const seconds = secondsFor(stage, request.task);
      hasLoaded = stage !== 'loading';
      clearTimeout(timer);
      timer = setTimeout(() => giveUp(outOfTime(stage, seconds)), Math.min(seconds * SECOND, MAX_TIMER_MS));
    }
    child.on('message', (message: Message) => {
      if (message.kind === 'stage') enter(message.stage);
      else if (message.kind === 'progress') onProgress?.(message.done, message.total);
      else if (message.kind === 'report') resolve(message.report);
      else if (message.kind === 'bug') fail(new Error(message.reason));
      else giveUp(notRunReport('Compiles', `The compiler ran out of memory. ${TOO_MUCH}`));
    });
    child.on('disconnect', () => giveUp(KILLED));
    enter('loading');
    // A process that could not be started has no channel, and says why in an event.
    if (child.pid === undefined) child.once('error', fail);
    else child.send(request);
  });
  return answer.finally(() => {
    clearTimeout(timer);
    child.removeAllListeners('message').removeAllListeners('disconnect');
  });
}

/** A whole check's limit grows with the time for one run, and with a long match. */
function secondsFor(stage: Stage, task: Task): number {
  if (stage === 'loading') return LOADING_SECONDS;
  if (stage === 'compiling') return COMPILE_LIMITS.seconds;
  const forRuns = (task.seconds ?? 0) / RUN_LIMITS.seconds;
  const forGames = 'match' in task ? task.match.games / GAMES_PER_CHECK : 1;
  return Math.ceil(CHECK_SECONDS * Math.max(1, forRuns) * Math.max(1, forGames));
}

function outOfTime(stage: Stage, seconds: number): Report {
  const limit = counted(seconds, 'second');
  const reports = {
    loading: notRunReport('Can be checked', `This machine is too busy: the compiler had not started after ${limit}.`),
    compiling: notRunReport('Compiles', `Compiling took more than ${limit}, and was stopped. ${TOO_MUCH}`),
    running: {
      ...notRunReport(
        'Can be checked in time',
        `Your program’s runs took more than ${limit} in all, and were stopped.`,
      ),
      summary: 'Your program was too slow to be checked.',
    },
  };
  return { ...reports[stage], failures: ['not-run', 'timeout'] };
}
