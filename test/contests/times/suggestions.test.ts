import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClockTime, suggestClockTimes } from '../../../src/contests/times/times.js';
import { TRANSLATORS, translatorFor } from '../../../src/languages/list.js';

/** Wednesday 3 March 2027, 10:00 in Chicago. Its clocks go forward on 14 March, and back on 7 November. */
const WEDNESDAY = '2027-03-03T10:00-06:00';

describe('suggestions', () => {
  function contextFor(t, zone = 'America/Chicago', after = WEDNESDAY) {
    return { zone, now: Date.parse(WEDNESDAY), after: Date.parse(after), edge: 'closes', language: t.language };
  }
  const english = translatorFor('en');
  const namesFor = async (typed, context = contextFor(english)) =>
    (await suggestClockTimes(typed, context, english)).map(({ name }) => name.replace(' (America/Chicago)', ''));

  test('show the whole moment in the language of the host', async () => {
    const t = translatorFor('de');
    expect(await suggestClockTimes('Fr 12:00', contextFor(t), t)).toEqual([
      { name: 'Freitag, 5. März 2027, 12:00 (America/Chicago)', value: '<t:1804269600:F>' },
    ]);
  });

  test.each([
    ['3:15', 'Wednesday, March 3, 2027, 15:15', 'Thursday, March 4, 2027, 03:15'],
    ['4/5 9:00', 'Monday, April 5, 2027, 09:00', 'Tuesday, May 4, 2027, 09:00'],
    ['next Friday', 'Friday, March 5, 2027, 23:59', 'Friday, March 12, 2027, 23:59'],
    ['7 Nov 1:30am', 'Sunday, November 7, 2027, 01:30 UTC-05:00', 'Sunday, November 7, 2027, 01:30 UTC-06:00'],
  ])('offer both readings of %s', async (typed, ...names) => {
    expect(await namesFor(typed)).toEqual(names);
  });

  test('leave out a reading that is past, skipped or before the opening', async () => {
    expect(await namesFor('today 3:15')).toEqual(['Wednesday, March 3, 2027, 15:15']);
    expect(await namesFor('14 March 2:30')).toEqual(['Sunday, March 14, 2027, 14:30']);
    expect(await namesFor('tomorrow', contextFor(english, 'UTC', '2027-04-05T09:00Z'))).toEqual([]);
  });

  test.each(['', ' ', 'Friday after lunch', 'Saturday 5 March', '2 March'])('offer nothing for "%s"', async (typed) => {
    expect(await namesFor(typed)).toEqual([]);
  });

  test.each(TRANSLATORS.map((t) => [t.language.code, t]))('in %s, read back by name or value', async (_, t) => {
    const zones = ['America/Chicago', 'America/Argentina/Rio_Gallegos', 'America/Port-au-Prince', 'Etc/GMT-5', 'UTC'];
    const start = Date.parse(WEDNESDAY) / 1000 + 1;
    const repeated = ['2027-11-07T01:30-05:00', '2027-11-07T01:30-06:00'].map((time) => Date.parse(time) / 1000);
    const property = fc.asyncProperty(
      fc.noBias(fc.integer({ min: start, max: start + 400 * 86_400 })),
      fc.constantFrom(...zones),
      async (seconds, zone) => {
        const [{ name, value }] = await suggestClockTimes(`<t:${seconds}>`, contextFor(t, zone), t);
        expect(name.length).toBeLessThanOrEqual(100);
        expect(await readClockTime(name, contextFor(t, 'Asia/Tokyo')), name).toEqual({ at: seconds * 1000 });
        expect(await readClockTime(value, contextFor(english, 'Asia/Tokyo'))).toEqual({ at: seconds * 1000 });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 80, examples: repeated.map((seconds) => [seconds, zones[0]]) });
  });
});
