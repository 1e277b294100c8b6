import { expect, test } from 'vitest';
import { readDuration } from '../../../src/contests/times/durations.js';
import { ENGLISH } from '../../../src/languages/list.js';
import { DAY, HOUR } from '../../../src/time.js';

const read = (typed) => readDuration('duration', typed, ENGLISH.language);

test.each([
  ['90s', 90],
  ['10', 600],
  ['10 min', 600],
  [' 10 Minutes. ', 600],
  ['1h30', 5400],
  ['1 hour and 30 minutes', 5400],
  ['1h, 30m', 5400],
  ['1,5 h', 5400],
  ['1.5', 90],
  ['2m30', 150],
  ['half an hour', 1800],
  ['１０ｍｉｎ', 600],
  ['2 days', 172_800],
  ['a week', 604_800],
  ['two days', 172_800],
  ['1 hour and a half', 5400],
  ['1/2 hour', 1800],
  ['15-min', 900],
  ['a month', 2_592_000],
  ['10s', 10],
  ['30d', 2_592_000],
])('the duration %j is %i seconds', (typed, seconds) => {
  const { days, ms } = read(typed);
  expect(days * DAY + ms).toBe(seconds * 1000);
});

test.each([
  ['3 days', 3, 0],
  ['72h', 0, 72],
  ['2 weeks, 1 day and 2 hours', 15, 2],
  ['1.5 days', 1, 12],
  ['0.5 weeks', 3, 12],
  ['1d 30 seconds 3570 s', 1, 1],
])('%j is %i days on the calendar and %i hours', (typed, days, hours) =>
  expect(read(typed)).toEqual({ days, ms: hours * HOUR }),
);

test.each([
  ['soon', 'unreadable-duration'],
  ['', 'unreadable-duration'],
  ['10-15 min', 'unreadable-duration'],
  ['1:30', 'unreadable-duration'],
  ['1,000 s', 'unreadable-duration'],
  ['10 15 min', 'unreadable-duration'],
  ['10 mn', 'unreadable-duration'],
  ['-5m', 'too-short'],
  ['0', 'too-short'],
  ['9s', 'too-short'],
  ['30d 1s', 'too-long'],
  ['400 days', 'too-long'],
])('the duration %j is %s', (typed, why) => expect(() => read(typed)).toThrow(why));
