import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { readClockTime } from '../../../src/contests/times/times.js';
import { translatorFor } from '../../../src/languages/list.js';

/** Wednesday 3 March 2027, 10:00 in Chicago. Its clocks go forward on 14 March, and back on 7 November. */
const WEDNESDAY = '2027-03-03T10:00-06:00';

/** The fault, or what the zone's clocks show at the moment that was read. */
async function read(
  typed,
  { zone = 'America/Chicago', now = WEDNESDAY, after = now, language: code = 'en', ...rest } = {},
) {
  const { language } = translatorFor(code);
  const context = { zone, now: Date.parse(now), after: Date.parse(after), edge: 'closes', language, ...rest };
  const time = await readClockTime(typed, context);
  return time.fault ?? new Date(time.at).toLocaleString('sv', { timeZone: zone }).slice(0, 16);
}

describe.each(['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/Chicago'])(
  'on a machine in %s',
  (machine) => {
    beforeAll(() => {
      vi.stubEnv('TZ', machine);
    });
    afterAll(() => {
      vi.unstubAllEnvs();
    });

    test.each([
      ['14:30', '03-03 14:30'],
      ['2.30pm', '03-03 14:30'],
      ['１４：３０', '03-03 14:30'],
      ['2pm', '03-03 14:00'],
      ['2 P.M.', '03-03 14:00'],
      ['9:00', '03-04 09:00'],
      ['tomorrow 9:00', '03-04 09:00'],
      ['tomorrow at 9', '03-04 09:00'],
      ['9am tomorrow', '03-04 09:00'],
      ['tomorrow morning at 9', '03-04 09:00'],
      ["Thurs 9 o'clock", '03-04 09:00'],
      ['Fri 23:59', '03-05 23:59'],
      ['Friday', '03-05 23:59'],
      ['this Friday, 11:59 PM', '03-05 23:59'],
      ['Fri - 23:59', '03-05 23:59'],
      ['5 March 11:59pm', '03-05 23:59'],
      ['March 5th', '03-05 23:59'],
      ['the 5th of March', '03-05 23:59'],
      ['2027-03-05', '03-05 23:59'],
      ['2027-03-05 23:59', '03-05 23:59'],
      ['2027-03-05T23:59', '03-05 23:59'],
      ['Fri, Mar 5, 2027 at 11:59 pm', '03-05 23:59'],
      ['Wednesday', '03-03 23:59'],
      ['today', '03-03 23:59'],
      ['Wed 9:00', '03-10 09:00'],
      ['next Wednesday 9:00', '03-10 09:00'],
      ['Tues 9am', '03-09 09:00'],
      ['next Tuesday 9am', '03-09 09:00'],
      ['Friday next week', '03-12 23:59'],
      ['Sunday', '03-07 23:59'],
      ['March 12 noon', '03-12 12:00'],
      ['5 March 12 noon', '03-05 12:00'],
      ['noon', '03-03 12:00'],
      ['12pm', '03-03 12:00'],
      ['12 noon', '03-03 12:00'],
      ['24:00', '03-04 00:00'],
      ['12am', '03-04 00:00'],
      ['Fri 24:00', '03-06 00:00'],
      ['Fri 12am', '03-05 00:00'],
      ['Fri 0:00', '03-05 00:00'],
      ['25/3', '03-25 23:59'],
      ['3/25', '03-25 23:59'],
      ['25.03.2027', '03-25 23:59'],
      ['Thu 25/3', '03-25 23:59'],
      ['4/4 10:00', '04-04 10:00'],
      ['Fri 18:00 UTC', '03-05 12:00'],
      ['Fri 23:30 UTC+5:30', '03-05 12:00'],
      ['Fri 19:00 (Europe/Paris)', '03-05 12:00'],
      ['<t:1804269600:F>', '03-05 12:00'],
      ['<t:1804269600>', '03-05 12:00'],
      ['Mar 5 2pm', '03-05 14:00'],
      ['9:15 March 5', '03-05 09:15'],
      ['03:15', '03-04 03:15'],
      ['3:15am', '03-04 03:15'],
      ['7:00', '03-04 07:00'],
      ['2027-03-05T18:00:00.000Z', '03-05 12:00'],
      ['2027-03-05T18:00Z', '03-05 12:00'],
      ['Fri 1pm UTC-5', '03-05 12:00'],
      ['2027-03-05T13:00:00-05:00', '03-05 12:00'],
    ])('%s closes at %s', async (typed, expected) => {
      expect(await read(typed)).toBe(`2027-${expected}`);
    });

    test('tomorrow counts from the date in the zone', async () => {
      expect(await read('tomorrow 9:00', { now: '2027-03-03T23:30-06:00' })).toBe('2027-03-04 09:00');
      expect(await read('tomorrow 9:00', { now: '2027-03-03T00:30+09:00', zone: 'Asia/Tokyo' })).toBe(
        '2027-03-04 09:00',
      );
    });

    test.each([
      ['14 March 02:30', WEDNESDAY, 'skipped'],
      ['02:30', '2027-03-14T01:45-06:00', 'skipped'],
      ['02:30', '2027-03-14T03:10-05:00', '2027-03-15 02:30'],
      ['tomorrow 9:00', '2027-03-13T23:30-06:00', '2027-03-14 09:00'],
      ['Sunday 1:30am', '2027-11-03T10:00-05:00', 'repeated'],
      ['01:30', '2027-11-07T01:45-05:00', 'repeated'],
      ['Sunday 02:00', '2027-11-03T10:00-05:00', '2027-11-07 02:00'],
    ])('around a clock change, %s at %s is %s', async (typed, now, expected) => {
      expect(await read(typed, { now })).toBe(expected);
    });
  },
);

test.each([
  ['es', 'viernes 23:59', '03-05 23:59'],
  ['es', 'el viernes a las 23:59 h', '03-05 23:59'],
  ['es', 'Fri 23:59', '03-05 23:59'],
  ['es', '5 mar', '03-05 23:59'],
  ['es', 'pasado mañana', '03-05 23:59'],
  ['es', 'mañana a las 9', '03-04 09:00'],
  ['es', 'manana a las 9 de la mañana', '03-04 09:00'],
  ['es', 'viernes 5 de marzo de 2027 a las 5 de la tarde', '03-05 17:00'],
  ['es', '5 de mar a las 9 a.m.', '03-05 09:00'],
  ['pt', 'sexta 23h59', '03-05 23:59'],
  ['pt', 'sexta 23:59', '03-05 23:59'],
  ['pt', 'na sexta-feira às 23:59', '03-05 23:59'],
  ['pt', 'dia 5 de março', '03-05 23:59'],
  ['pt', 'amanhã às 9h', '03-04 09:00'],
  ['pt', 'terça ao meio-dia', '03-09 12:00'],
  ['pt', '1º de abril às 8 da noite', '04-01 20:00'],
  ['fr', 'vendredi 23h59', '03-05 23:59'],
  ['fr', 'ven. 23 h 59', '03-05 23:59'],
  ['fr', 'après-demain', '03-05 23:59'],
  ['fr', 'demain 9h', '03-04 09:00'],
  ['fr', 'demain matin à 9 heures', '03-04 09:00'],
  ['fr', '5 mars 14h30', '03-05 14:30'],
  ['fr', 'le vendredi 5 mars à 14h30', '03-05 14:30'],
  ['fr', '14h30 5 mars', '03-05 14:30'],
  ['fr', '1er avril à midi', '04-01 12:00'],
  ['fr', '9h 12 mars', '03-12 09:00'],
  ['fr', 'aujourd’hui 18h', '03-03 18:00'],
  ['de', 'Freitag 23:59', '03-05 23:59'],
  ['de', '5.3.', '03-05 23:59'],
  ['de', '15.10.', '10-15 23:59'],
  ['de', '05.03.2027', '03-05 23:59'],
  ['de', 'Fr., 5.3. 23.59 Uhr', '03-05 23:59'],
  ['de', 'übermorgen', '03-05 23:59'],
  ['de', 'morgen 9 Uhr', '03-04 09:00'],
  ['de', 'morgen früh um 9', '03-04 09:00'],
  ['de', 'tomorrow 9 am', '03-04 09:00'],
  ['de', '5. März 14:30', '03-05 14:30'],
  ['de', 'am Freitag, den 5. März um 14 Uhr 30', '03-05 14:30'],
  ['de', 'heute Abend 8 Uhr', '03-03 20:00'],
  ['de', '12:30 am 15. April', '04-15 12:30'],
  ['de', '12:30 am Freitag', '03-05 12:30'],
  ['de', '12:30 am Friday', '03-05 00:30'],
  ['de', '12:30am 15 April', '04-15 00:30'],
  ['zh', '3月5日下午2点半', '03-05 14:30'],
  ['zh', '周五 23:59', '03-05 23:59'],
  ['zh', '星期五晚上11点59分', '03-05 23:59'],
  ['zh', '2027年3月5日', '03-05 23:59'],
  ['zh', '后天', '03-05 23:59'],
  ['zh', '明天下午3点', '03-04 15:00'],
  ['zh', '3月5日 14:30', '03-05 14:30'],
  ['zh', '3月5日（周五）14：30', '03-05 14:30'],
  ['zh', '下周五 9:00', '03-12 09:00'],
])('in %s, %s closes at %s', async (language, typed, expected) => {
  expect(await read(typed, { language })).toBe(`2027-${expected}`);
});

test.each([
  ['en', '3/4', 'ambiguous-date'],
  ['en', '3/4 10:00', 'ambiguous-date'],
  ['en', '03/04/2027', 'ambiguous-date'],
  ['en', '3.4.2027', 'ambiguous-date'],
  ['en', 'next Friday', 'ambiguous-date'],
  ['de', '3/4', 'ambiguous-date'],
  ['es', 'el 3/4 a las 9', 'ambiguous-date'],
  ['en', '3:15', 'ambiguous-hour'],
  ['en', 'today 1:00', 'ambiguous-hour'],
  ['en', 'Friday at 6', 'ambiguous-hour'],
  ['en', '2027-03-05 3:15', 'ambiguous-hour'],
  ['es', 'mañana a las 3', 'ambiguous-hour'],
  ['pt', 'sexta 3h', 'ambiguous-hour'],
  ['fr', '3h15', 'ambiguous-hour'],
  ['de', '3 Uhr', 'ambiguous-hour'],
  ['de', '3:15 am 15. April', 'ambiguous-hour'],
  ['zh', '3点', 'ambiguous-hour'],
  ['zh', '明天3点半', 'ambiguous-hour'],
  ['en', '<t:1234567890:F>', 'past'],
  ['en', '2020-01-01 10:00', 'past'],
  ['en', 'today 9:00', 'past'],
  ['en', '2 March', 'past'],
  ['en', '25/12', 'past'],
  ['en', 'Saturday 5 March', 'wrong-weekday'],
  ['en', 'Fri 25/3', 'wrong-weekday'],
  ['en', 'tomorrow Friday', 'wrong-weekday'],
  ['en', ' ', 'unreadable'],
  ['en', 'soon', 'unreadable'],
  ['en', '9', 'unreadable'],
  ['en', 'at', 'unreadable'],
  ['en', 'Friday after lunch', 'unreadable'],
  ['en', 'tomorrow 25:00', 'unreadable'],
  ['en', '24:30', 'unreadable'],
  ['en', '9:75', 'unreadable'],
  ['en', 'Friday evening', 'unreadable'],
  ['en', 'tonight', 'unreadable'],
  ['en', 'weekend', 'unreadable'],
  ['en', 'next week', 'unreadable'],
  ['en', 'last Friday', 'unreadable'],
  ['en', 'March', 'unreadable'],
  ['en', 'March 2028', 'unreadable'],
  ['en', '31 April', 'unreadable'],
  ['en', '2027-13-05', 'unreadable'],
  ['en', '31/4', 'unreadable'],
  ['en', '13/13', 'unreadable'],
  ['en', '0/20', 'unreadable'],
  ['en', '5 March 10', 'unreadable'],
  ['en', 'Friday night at 1', 'unreadable'],
  ['en', 'in 2 hours', 'unreadable'],
  ['en', 'in 2 days', 'unreadable'],
  ['en', '2h', 'unreadable'],
  ['en', '9:00-10:00', 'unreadable'],
  ['en', '9-17', 'unreadable'],
  ['en', '2-4pm', 'unreadable'],
  ['en', 'Mon to Fri', 'unreadable'],
  ['en', 'Monday Friday', 'unreadable'],
  ['en', '5-7 March', 'unreadable'],
  ['en', '14.05', 'unreadable'],
  ['en', 'Fri 9:00 EST', 'unreadable'],
  ['en', 'Fri 9:00 Europe/Paris', 'unreadable'],
  ['en', '9:00 UTC+25', 'unreadable'],
  ['en', '9:00 +', 'unreadable'],
  ['en', '14:00 am', 'unreadable'],
  ['en', 'viernes 23:59', 'unreadable'],
  ['es', 'viernes por la mañana', 'unreadable'],
  ['es', '5 a 7 de marzo', 'unreadable'],
  ['es', 'lunes a viernes', 'unreadable'],
  ['es', '2 horas', 'unreadable'],
  ['fr', 'vendredi soir', 'unreadable'],
  ['fr', 'de 9h à 10h', 'unreadable'],
  ['de', '31.4.', 'unreadable'],
  ['de', 'morgen halb 9', 'unreadable'],
  ['de', 'Montag bis Freitag', 'unreadable'],
  ['en', 'Friday midnight', 'unreadable'],
  ['en', 'Fri 9:00 (Atlantis)', 'unreadable'],
  ['en', '<t:99999999999999999>', 'unreadable'],
  ['zh', '明天晚上12点', 'unreadable'],
  ['zh', '明天中午1点', 'unreadable'],
  ['zh', '明天下午', 'unreadable'],
  ['zh', '上周五', 'unreadable'],
  ['zh', '13月5日', 'unreadable'],
  ['zh', '大后天', 'unreadable'],
])('in %s, "%s" is refused as %s', async (language, typed, fault) => {
  expect(await read(typed, { language })).toBe(fault);
});

test.each([
  ['5 March', '2027-03-05 00:00'],
  ['Wednesday', '2027-03-10 00:00'],
  ['Monday 24:00', '2027-03-09 00:00'],
  ['today', 'past'],
])('%s opens at %s', async (typed, expected) => {
  expect(await read(typed, { edge: 'opens' })).toBe(expected);
});

test.each([
  ['11:15', '2027-04-05 11:15'],
  ['9:00', '2027-04-06 09:00'],
  ['Fri 23:59', '2027-04-09 23:59'],
  ['Monday 9:00', '2027-04-12 09:00'],
  ['tomorrow', '2027-03-04 23:59'],
])('after an opening on Monday 5 April at 9:00, %s is %s', async (typed, expected) => {
  expect(await read(typed, { after: '2027-04-05T09:00-05:00' })).toBe(expected);
});

test.each([
  ['10 January', '2028-01-10 23:59'],
  ['29 Feb', '2028-02-29 23:59'],
  ['25/12', '2027-12-25 23:59'],
  ['19 December', 'past'],
])('on 20 December, %s is %s', async (typed, expected) => {
  expect(await read(typed, { now: '2027-12-20T10:00-06:00' })).toBe(expected);
});

test('a date alone is good where the clocks skip midnight', async () => {
  expect(await read('14 March', { zone: 'America/Havana', edge: 'opens' })).toBe('2027-03-14 01:00');
});

test('a date alone closes at the later 23:59 where there are two', async () => {
  const now = Date.parse('2024-04-01T12:00Z');
  const context = { zone: 'America/Santiago', now, after: now, edge: 'closes', language: translatorFor('en').language };
  expect(await readClockTime('6 April', context)).toEqual({ at: Date.parse('2024-04-06T23:59-04:00') });
});
