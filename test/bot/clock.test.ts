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

function following() {
  vi.useFakeTimers({ now: MONDAY + HOUR, toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const rest = new EventEmitter();
  const respond = (date) => rest.emit(RESTEvents.Response, {}, { headers: new Headers(date && { date }) });
  return { clock: followDiscord(rest), respond, respondAt: (time) => respond(new Date(time).toUTCString()) };
}

test('the clock takes Discord’s time, and runs on whatever is done to the machine’s', () => {
  const { clock, respond, respondAt } = following();
  respondAt(MONDAY);
  vi.setSystemTime(MONDAY + DAY);
  vi.advanceTimersByTime(MINUTE);
  respond(undefined);
  respond('soon');
  expect(clock.now()).toBe(MONDAY + MINUTE);
});

test('an event moves the clock only forward, and a response that is a little late leaves it alone', () => {
  const { clock, respondAt } = following();
  respondAt(MONDAY);
  clock.hasReached(MONDAY + 2500);
  clock.hasReached(MONDAY - MINUTE);
  respondAt(MONDAY);
  expect(clock.now()).toBe(MONDAY + 2500);
});

test('a clock that has run ahead is put back by the next response', () => {
  const { clock, respondAt } = following();
  respondAt(MONDAY);
  vi.advanceTimersByTime(MINUTE);
  respondAt(MONDAY + 10 * SECOND);
  expect(clock.now()).toBe(MONDAY + 10 * SECOND);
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
