import { type ChildProcess, fork } from 'node:child_process';
import { z } from 'zod';
import type { Log } from '../../log.js';
import { SECOND } from '../../time.js';
import type { Subject } from './scene.js';

/** Native drawing memory is slow to return, so the process is replaced before it can grow. */
const PICTURES_PER_PROCESS = 50;
const IDLE_MS = 30 * SECOND;
const GIVE_UP_MS = 20 * SECOND;
/** Beyond this many, a hint or a review goes without its picture. */
const LONGEST_QUEUE = 500;

export interface Painter {
  /** A PNG, or nothing if it could not be drawn. */
  paint(subject: Subject): Promise<Buffer | undefined>;
  /** Drops the pictures that are still waiting. */
  stop(): void;
}

function request(child: ChildProcess, subject: Subject): Promise<Buffer> {
  const timer = setTimeout(() => child.kill('SIGKILL'), GIVE_UP_MS);
  return new Promise<unknown>((resolve, reject) => {
    child
      .once('message', resolve)
      .once('exit', (code, signal) => reject(new Error(`It ended with ${signal ?? code}.`)));
    child.send(subject, (error) => error && reject(error));
  })
    .then((png) => Buffer.from(z.instanceof(Uint8Array).parse(png)))
    .finally(() => {
      clearTimeout(timer);
      child.removeAllListeners('message').removeAllListeners('exit');
    });
}

/** Draws one picture at a time in a child process, so drawing never holds up a press. */
export function createPainter(log: Log): Painter {
  let child: ChildProcess | undefined;
  let painted = 0;
  let waiting = 0;
  let stopped = false;
  let idleTimer: NodeJS.Timeout | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function retire(): void {
    clearTimeout(idleTimer);
    child?.kill('SIGKILL');
    child = undefined;
    painted = 0;
  }

  async function paintNow(subject: Subject): Promise<Buffer | undefined> {
    if (stopped) return undefined;
    clearTimeout(idleTimer);
    if (painted === PICTURES_PER_PROCESS || !child?.connected) retire();
    try {
      child ??= fork(new URL('./painter-process.js', import.meta.url), {
        serialization: 'advanced',
        execArgv: [],
        // The pictures use their own font, so the canvas need not look for the system's.
        env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
      }).on('error', (err) => log.warn({ err }, 'The drawing process failed.'));
      painted++;
      return await request(child, subject);
    } catch (error) {
      if (!stopped) log.warn({ err: error }, 'A picture could not be drawn.');
      retire();
      return undefined;
    } finally {
      idleTimer = setTimeout(retire, IDLE_MS).unref();
    }
  }

  return {
    async paint(subject: Subject): Promise<Buffer | undefined> {
      if (waiting === LONGEST_QUEUE) return undefined;
      waiting++;
      const picture = last.then(() => paintNow(subject)).finally(() => waiting--);
      last = picture;
      return picture;
    },
    stop(): void {
      stopped = true;
      retire();
    },
  };
}
