import { expect, test } from 'vitest';
import { findTimeZone, suggestTimeZones } from '../../../src/contests/times/zones.js';

test.each([
  ['America/Chicago', 'America/Chicago'],
  [' CHICAGO ', 'America/Chicago'],
  ['new york', 'America/New_York'],
  ['america / new york', 'America/New_York'],
  ['US/Eastern', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['Zürich', 'Europe/Zurich'],
  ["St. John's", 'America/St_Johns'],
  ['port au prince', 'America/Port-au-Prince'],
  ['buenos aires', 'America/Argentina/Buenos_Aires'],
  ['utc', 'UTC'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['kolkata', 'Asia/Kolkata'],
  ['kyiv', 'Europe/Kyiv'],
  ['kiev', 'Europe/Kyiv'],
  ['北京', 'Asia/Shanghai'],
])('%s is %s', (typed, zone) => {
  expect(findTimeZone(typed)).toBe(zone);
});

test.each(['', 'Atlantis', 'America', 'EST', 'CST', 'IST', 'BST', 'GMT', 'GMT+5', 'UTC-5', 'Etc/GMT+5', '+05:00'])(
  '"%s" is no zone',
  (typed) => {
    expect(findTimeZone(typed)).toBeUndefined();
  },
);

test('every zone that Node lists is found under a name with the same clocks', () => {
  const canonical = (timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  for (const name of Intl.supportedValuesOf('timeZone').filter((zone) => /^(?!Etc).+\//.test(zone))) {
    expect(canonical(findTimeZone(name) ?? 'none')).toBe(canonical(name));
  }
});

test.each([
  ['chica', 'America/Chicago'],
  ['york', 'America/New_York'],
  ['lon', 'Europe/London'],
  ['calc', 'Asia/Kolkata'],
  ['chicgo', 'America/Chicago'],
  ['EST', 'America/New_York'],
  ['pacific', 'Pacific/Auckland'],
])('%s suggests %s first', (typed, zone) => {
  expect(suggestTimeZones(typed)[0]).toBe(zone);
});

test.each(['', 'a', 'europe/', 'ist'])('"%s" fills the list with names that are accepted', (typed) => {
  const names = suggestTimeZones(typed);
  expect(names.length).toBeGreaterThan(2);
  expect(names.length).toBeLessThanOrEqual(25);
  expect(names.map(findTimeZone)).toEqual(names);
});

test('nonsense suggests nothing', () => {
  expect(suggestTimeZones('qqqqqq')).toEqual([]);
});
