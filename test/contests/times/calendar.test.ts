import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCalendar } from '../../../src/contests/times/calendar.js';
import { DAY, HOUR } from '../../../src/time.js';

// Chicago's clocks go forward on Sunday 14 March 2027, and back on Sunday 7 November.
const { add, between } = await loadCalendar('America/Chicago');
const at = (time) => Date.parse(`2027-${time}:00`);

test.each([
  ['03-12T23:59-06', 3, 0, '03-15T23:59-05'],
  ['11-01T09:00-05', 7, 0, '11-08T09:00-06'],
  ['03-15T09:00-05', -7, 0, '03-08T09:00-06'],
  ['03-13T01:00-06', 1, 2 * HOUR, '03-14T04:00-05'],
  ['11-07T01:30-06', 0, HOUR, '11-07T02:30-06'],
])('%s and %i days and %i ms is %s', (from, days, ms, to) => {
  expect(add(at(from), { days, ms })).toBe(at(to));
});

test.each([
  ['03-03T09:00-06', '03-09T23:59-06', '03-10T09:00-06', '03-16T23:59-05'],
  ['03-01T00:00-06', '03-07T23:59-06', '03-08T00:00-06', '03-14T23:59-05'],
  ['11-01T00:00-05', '11-07T23:59-06', '11-08T00:00-06', '11-14T23:59-06'],
  ['03-01T09:00-06', '03-07T08:00-06', '03-08T09:00-06', '03-14T08:00-05'],
  ['03-07T00:00-06', '03-07T23:59-06', '03-14T00:00-06', '03-14T23:59-05'],
  ['03-07T01:30-06', '03-07T03:30-06', '03-14T01:30-06', '03-14T04:30-05'],
])('%s to %s is as long as %s to %s', (...times) => {
  const [from, to, otherFrom, otherTo] = times.map(at);
  expect(between(from, to)).toEqual(between(otherFrom, otherTo));
  expect(add(otherFrom, between(from, to))).toBe(otherTo);
});

test('between is the inverse of add', () => {
  const moment = fc.noBias(fc.integer({ min: at('03-10T00:00-06'), max: at('03-10T00:00-06') + 8 * DAY }));
  fc.assert(
    fc.property(moment, moment, (from, to) => add(from, between(from, to)) === to),
    { seed: 1 },
  );
});
