import { rawTimeZones } from '@vvo/tzdb';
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
  ['etc/utc', 'UTC'],
  ['us/hawaii', 'Pacific/Honolulu'],
  ['America/Montreal', 'America/Toronto'],
  ['America/Detroit', 'America/Detroit'],
  ['ETC/GMT-5', 'Etc/GMT-5'],
  ['Japan', 'Asia/Tokyo'],
  ['Indianapolis', 'America/Indiana/Indianapolis'],
  ['Lima', 'America/Lima'],
  ['Manaus', 'America/Manaus'],
  ['Toronto', 'America/Toronto'],
  ['Sydney', 'Australia/Sydney'],
  ['San Francisco', 'America/Los_Angeles'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['kolkata', 'Asia/Kolkata'],
  ['kyiv', 'Europe/Kyiv'],
  ['kiev', 'Europe/Kyiv'],
  ['北京', 'Asia/Shanghai'],
])('%s is %s', (typed, zone) => {
  expect(findTimeZone(typed)).toBe(zone);
});

test.each([
  '',
  'Atlantis',
  'America',
  'EST',
  'CST',
  'IST',
  'BST',
  'GMT',
  'GMT+5',
  'UTC-5',
  'Etc/Atlantis',
  'MST',
  'San Jose',
  'Pacific Time',
  '+05:00',
])('"%s" is no zone', (typed) => {
  expect(findTimeZone(typed)).toBeUndefined();
});

test('every name and alias is found, in any letter case, as a zone with the same clocks', () => {
  const clocks = (timeZone) => {
    const { format } = new Intl.DateTimeFormat('en', { timeZone, timeStyle: 'short' });
    return ['2025-01-15', '2025-07-15'].map((date) => format(new Date(date)));
  };
  const names = new Set([...Intl.supportedValuesOf('timeZone'), ...rawTimeZones.flatMap(({ group }) => group)]);
  const wrong = [...names].filter((name) => {
    const found = findTimeZone(name.toUpperCase());
    return !found || (found !== name && String(clocks(found)) !== String(clocks(name)));
  });
  expect(wrong.sort()).toEqual(['EST', 'MST']);
});

test.each([
  ['chica', 'America/Chicago'],
  ['york', 'America/New_York'],
  ['lon', 'Europe/London'],
  ['calc', 'Asia/Kolkata'],
  ['chicgo', 'America/Chicago'],
  ['EST', 'America/New_York'],
  ['BST', 'Europe/London'],
  ['PST', 'America/Los_Angeles'],
  ['Pacific Time', 'America/Los_Angeles'],
  ['Eastern Standard Time', 'America/New_York'],
  ['Central Time', 'America/Chicago'],
  ['Mountain Time', 'America/Denver'],
  ['India', 'Asia/Kolkata'],
  ['Brasil', 'America/Sao_Paulo'],
  ['Canada', 'America/Toronto'],
  ['Mexico', 'America/Mexico_City'],
  ['Australia', 'Australia/Sydney'],
  ['Russia', 'Europe/Moscow'],
  ['UK', 'Europe/London'],
  ['Deutschland', 'Europe/Berlin'],
  ['北京时间', 'Asia/Shanghai'],
  ['New Delhi', 'Asia/Kolkata'],
  ['中国', 'Asia/Shanghai'],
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
