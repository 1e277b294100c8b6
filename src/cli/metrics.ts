import { type REST, RESTEvents } from 'discord.js';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { AnswerWatcher } from '../bot/router.js';
import { findLiveContests } from '../play/competition.js';
import type { Runtime } from '../runtime.js';
import { SECOND } from '../time.js';

const DEADLINE_MS = 3 * SECOND;

export interface Metrics extends AnswerWatcher {
  readonly registry: Registry;
}

export function createMetrics(runtime: Runtime, clients: readonly REST[]): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const answerTime = new Histogram({
    name: 'wayfinder_answer_seconds',
    help: 'From an interaction arriving until Discord has taken its first answer.',
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const lateAnswers = new Counter({
    name: 'wayfinder_late_answers_total',
    help: 'Answers that missed the 3 seconds.',
    registers,
  });
  const errors = new Counter({
    name: 'wayfinder_discord_errors_total',
    help: 'Error responses from Discord.',
    labelNames: ['status'],
    registers,
  });
  new Gauge({
    name: 'wayfinder_open_contests',
    help: 'Contests that are open or scheduled, in the whole database.',
    registers,
    // The other figures matter most while the database is down, so its failure must not fail the scrape.
    async collect(): Promise<void> {
      this.set(
        await runtime.store.read(findLiveContests).then(
          ({ length }) => length,
          () => Number.NaN,
        ),
      );
    },
  });
  for (const rest of clients)
    rest.on(RESTEvents.Response, (_, { status }) => void (status >= 400 && errors.inc({ status })));

  return {
    registry,
    answered(ms: number): void {
      answerTime.observe(ms / SECOND);
      if (ms > DEADLINE_MS) lateAnswers.inc();
    },
    missed: () => lateAnswers.inc(),
  };
}
