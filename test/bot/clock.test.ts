import { EventEmitter } from 'node:events';
import { RESTEvents } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { followDiscord } from '../../src/bot/clock.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time.js';
import { MONDAY, momentsIn, ONE_COMMUTE, startClassWithDatabase } from '../support/class-database.js';

/** Sets a process's own clock to a fixed distance from Discord's. */
function machineClock(aheadMs) {
  const code = `const real=Date.now,ahead=${MONDAY + aheadMs}-real();Date.now=()=>real()+ahead`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}

/** A clock on a machine that is so far ahead of Discord, where it is MONDAY. */
function startClock(machineAheadMs = 0) {
  vi.useFakeTimers({ now: MONDAY + machineAheadMs, toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const rest = new EventEmitter();
  const respond = (date) => rest.emit(RESTEvents.Response, {}, { headers: new Headers(date && { date }) });
  function respondAt(...times) {
    for (const time of times) respond(new Date(time).toUTCString());
  }
  return { clock: followDiscord(rest), respond, respondAt };
}

test('the first response sets a fast clock back, which then runs on whatever is done to the machine’s', () => {
  const { clock, respond, respondAt } = startClock(HOUR);
  respondAt(MONDAY);
  vi.setSystemTime(MONDAY + DAY);
  vi.advanceTimersByTime(MINUTE);
  respond(undefined);
  respond('soon');
  expect(clock.now()).toBe(MONDAY + MINUTE);
});

test('no response moves the clock forward, not even the first', () => {
  const { clock, respondAt } = startClock();
  respondAt(MONDAY + DAY, MONDAY + DAY, MONDAY + DAY);
  expect(clock.now()).toBe(MONDAY);
});

test('a fast clock is set back although the first response agrees with it', () => {
  const { clock, respondAt } = startClock(DAY);
  respondAt(MONDAY + DAY, MONDAY);
  expect(clock.now()).toBe(MONDAY);
});

test.each([-DAY, 3 * SECOND])('the first interaction corrects a machine that is %i ms ahead', (aheadMs) => {
  const { clock, respondAt } = startClock(aheadMs);
  respondAt(MONDAY);
  clock.hasReached(MONDAY);
  expect(clock.now()).toBe(MONDAY);
});

test('a replayed interaction and a response that is a little late leave the clock alone', () => {
  const { clock, respondAt } = startClock();
  clock.hasReached(MONDAY + 2500);
  clock.hasReached(MONDAY - MINUTE);
  respondAt(MONDAY, MONDAY);
  expect(clock.now()).toBe(MONDAY + 2500);
});

test('one date in the past is outvoted', () => {
  const { clock, respondAt } = startClock();
  respondAt(MONDAY, MONDAY, MONDAY - DAY);
  expect(clock.now()).toBe(MONDAY);
  clock.hasReached(MONDAY + DAY);
  vi.advanceTimersByTime(HOUR);
  respondAt(MONDAY);
  expect(clock.now()).toBe(MONDAY + DAY + HOUR);
});

test('two responses set back a clock that has run ahead, but not to before an interaction', () => {
  const { clock, respondAt } = startClock();
  clock.hasReached(MONDAY);
  vi.advanceTimersByTime(MINUTE);
  respondAt(MONDAY + 10 * SECOND, MONDAY + 10 * SECOND);
  expect(clock.now()).toBe(MONDAY + 10 * SECOND);
  respondAt(MONDAY - DAY, MONDAY - DAY);
  expect(clock.now()).toBe(MONDAY);
});

test.each([
  ['fast', 2 * DAY],
  ['slow', -2 * DAY],
])('on a machine that is days %s, Discord’s time decides contests and the daily', async (_, aheadMs) => {
  const { discord, host, student, wall, eventually, crash } = await startClassWithDatabase(
    undefined,
    machineClock(aheadMs),
  );
  const [ada, bob] = [student('Ada'), student('Bob')];
  const started = await host.command('contest start', { ...ONE_COMMUTE, closes: '13:00', timezone: 'UTC' });
  expect(momentsIn(started)).toEqual([MONDAY + HOUR]);
  await crash();
  await winRound(await ada.command('play'));
  const unfinished = await bob.command('play');
  await eventually(() => wall()).toEqual([expect.stringContaining('1 playing · 1 finished')]);
  expect((await ada.command('daily')).text).toContain('Daily 2027-03-01');

  discord.skip(12 * HOUR);
  expect((await unfinished.press('Bus')).text).toContain('Time is up');
  expect((await bob.command('daily')).text).toContain('Daily 2027-03-02');
  await eventually(() => wall().at(-1)).toContain('Final results');
});
