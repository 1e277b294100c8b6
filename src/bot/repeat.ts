import type { Log } from './log.js';

/** Runs a task now, and again after each pause, which is `retryMs` after a failure. Returns the function that stops it. */
export function repeat(pauseMs: number, log: Log, task: () => Promise<void>, retryMs = pauseMs): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let failing = false;

  async function run(): Promise<void> {
    try {
      await task();
      failing = false;
    } catch (error) {
      // An outage is logged once, not at every turn.
      if (!failing) log.error({ err: error }, 'A background task failed, and will be tried again.');
      failing = true;
    }
    timer = setTimeout(
      () => {
        running = run();
      },
      failing ? retryMs : pauseMs,
    );
  }

  let running = run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}
