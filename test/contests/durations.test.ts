import { expect, test } from 'vitest';
import { readDuration } from '../../src/contests/durations.js';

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
])('the duration %j is %i seconds', (typed, seconds) => expect(readDuration('duration', typed)).toBe(seconds * 1000));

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
])('the duration %j is %s', (typed, why) => expect(() => readDuration('duration', typed)).toThrow(why));
