import { describe, expect, test } from 'vitest';
import { readDuration } from '../../src/contests/times/durations.js';
import { readClockTime } from '../../src/contests/times/times.js';
import { readCell, readShift } from '../../src/games/input.js';
import { DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { TRANSLATORS, translatorFor } from '../../src/languages/list.js';
import { inEnglish } from '../../src/languages/words.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time.js';

// Each gives what was read, or why it was refused.

function move(code, typed) {
  const read = readShift(inEnglish(typed, translatorFor(code).language.words.moves));
  return read.ok ? writeShift(read.value) : read.cause.name;
}

function cell(code, typed) {
  const read = readCell(inEnglish(typed, translatorFor(code).language.words.cells));
  return read.ok ? `${read.value.row} ${read.value.column}` : read.cause.name;
}

function duration(code, typed) {
  try {
    const { days, ms } = readDuration('duration', typed, translatorFor(code).language);
    return days * DAY + ms;
  } catch (error) {
    return error.reason;
  }
}

/** From `[expected, ...typed]` by language to one case for each typed text. */
const cases = (table) =>
  Object.entries(table).flatMap(([code, rows]) =>
    rows.flatMap(([expected, ...texts]) => texts.map((typed) => [code, typed, expected])),
  );

test.each(
  cases({
    en: [['not-a-move', 'o 2', 'norte 3', '北3']],
    es: [
      ['n 3', 'norte 3', 'tres pasos al norte'],
      ['w 2', 'o 2', 'oeste 2'],
      ['e 2', 'este 2'],
      ['diagonal', 'noreste 2'],
    ],
    pt: [
      ['n 3', 'norte 3', 'três passos para o norte'],
      ['w 2', 'o 2', 'oeste 2'],
      ['e 2', 'leste 2'],
      ['diagonal', 'nordeste 2'],
    ],
    fr: [
      ['n 3', '3 pas au nord', 'nord trois'],
      ['w 2', 'o 2', 'ouest 2'],
      ['e 2', 'est 2'],
      ['diagonal', 'nord-est 2'],
    ],
    de: [
      ['n 3', '3 Schritte nach Norden', 'geh drei Felder nach oben', 'NORD3', 'Nord, 3', '3 nördlich.'],
      ['s 2', 'Süd 2', 'sued 2', 'sud 2', 'zwei runter'],
      ['e 2', 'o 2', 'O2', '2 nach rechts'],
      ['w 1', 'einen Schritt nach Westen', 'links'],
      ['e 12', 'Ost zwölf', 'Ost zwoelf'],
      ['n 25', 'fünfundzwanzig nach Norden'],
      ['n 30', 'Nord dreißig', 'Nord dreissig'],
      ['diagonal', 'Nordost 2', 'no 2', 'so 1', 'nw 1', 'Süd-West 2', '2 nach Suedosten', 'nordöstlich', 'links oben'],
      ['several', 'Nord 2 und dann Ost 3'],
      ['fraction', 'Nord 1,5'],
      ['negative', 'Nord -2'],
      ['zero', 'null Schritte nach Norden'],
      ['no-direction', '3 Schritte'],
      ['not-a-move', 'Ostern 2', 'nicht nach Norden'],
    ],
    zh: [
      ['n 3', '向北3步', '北3', '北 ３', '向上移动三格。', '朝北方走3个格子'],
      ['e 3', '往东走三步', '右3'],
      ['s 2', '向南两步', '下二'],
      ['w 10', '西十'],
      ['w 12', '向西十二步'],
      ['e 21', '东二十一'],
      ['n 30', '北三十'],
      ['diagonal', '东北', '向西北走2步', '东南3', '西南方向1步', '右上2'],
      ['several', '向北2步再向东3步', '北三四步'],
      ['fraction', '北1.5'],
      ['negative', '北-2'],
      ['zero', '向北零步'],
      ['no-direction', '走三步'],
      ['not-a-move', '北京', '不要向北', '北一百'],
    ],
  }),
)('in %s, the move %s is %s', (code, typed, expected) => {
  expect(move(code, typed)).toBe(expected);
});

test.each(
  cases({
    es: [['4 3', 'fila 4 columna 3', 'columna 3, fila 4']],
    pt: [['4 3', 'linha 4 coluna 3', 'coluna 3, linha 4']],
    fr: [['4 3', 'ligne 4 colonne 3', 'colonne 3, ligne 4']],
    de: [
      ['4 3', 'Zeile 4 Spalte 3', 'Spalte 3, Zeile 4', 'Zeile vier und Spalte drei', 'Z4 S3', 'Z. 4, Sp. 3'],
      ['4 3', '4. Zeile, 3. Spalte', '3. Spalte 4. Zeile'],
      ['not-a-cell', 'Zeile 4 Zeile 3', '3. Spalte 4', 'Zeile 4'],
    ],
    zh: [
      ['4 3', '第4行第3列', '4行3列', '3列4行', '行4列3', '列3行4', '第3列第4行', '第四行第三列', '4，3'],
      ['4 3', '第 4 行，第 3 列', '行：4，列：3', '４行３列。'],
      ['0 8', '第零行第八列'],
      ['14 3', '14行3列', '十四行三列'],
      ['-1 3', '-1行3列'],
      ['fractional-cell', '1.5行3列'],
      // With one word alone, it cannot be told whether it belongs to the number before it or after it.
      ['not-a-cell', '3列4', '4行3', '4行3行', '第4行', '4行列3', '1 4行3列'],
    ],
  }),
)('in %s, the cell %s is %s', (code, typed, expected) => {
  expect(cell(code, typed)).toBe(expected);
});

test.each(
  cases({
    es: [
      [2 * HOUR, '2 horas'],
      [30 * MINUTE, 'media hora'],
      [2 * DAY, '2 días'],
    ],
    pt: [
      [2 * HOUR, '2 horas'],
      [30 * MINUTE, 'meia hora'],
      [2 * DAY, '2 dias'],
    ],
    fr: [
      [2 * HOUR, '2 heures'],
      [30 * MINUTE, 'une demi-heure'],
      [2 * DAY, '2 jours'],
    ],
    de: [
      [2 * HOUR, '2 Stunden', 'zwei Stunden', 'für 2 Std.'],
      [90 * SECOND, '90 Sek.', 'neunzig Sekunden'],
      [30 * MINUTE, 'eine halbe Stunde', 'in einer halben Stunde'],
      [15 * MINUTE, 'eine Viertelstunde'],
      [90 * MINUTE, '1,5 Std', 'anderthalb Stunden', '1 Std. 30 Min.', '1 Stunde, 30 Minuten', '1 Std und 30 Min'],
      [2 * DAY, '2 Tage'],
      [7 * DAY, 'eine Woche'],
      ['unreadable-duration', '2 Jahre', '10-15 Minuten', 'Stunden'],
    ],
    zh: [
      [10 * MINUTE, '10分钟', '十分钟', '10分钟后'],
      [30 * MINUTE, '半小时', '半个小时'],
      [45 * MINUTE, '四十五分钟', '三刻钟'],
      [65 * MINUTE, '一小时零五分'],
      [90 * SECOND, '90秒', '一分半'],
      [90 * MINUTE, '一个半小时', '1小时30分', '1.5小时', '1小时，30分钟'],
      [150 * MINUTE, '两个半小时'],
      [2 * DAY, '两天', '2天'],
      [7 * DAY, '一周', '一个星期'],
      ['unreadable-duration', '两三天', '3点', '一百分钟', '一年'],
    ],
  }),
)('in %s, the duration %s is %s', (code, typed, expected) => {
  expect(duration(code, typed)).toBe(expected);
});

describe.each(TRANSLATORS.map((t) => [t.language.code, t]))('%s', (code, t) => {
  test.each([
    ['n 3', 'n 3'],
    ['s 1', 's 1'],
    ['east 2', 'e 2'],
    ['w 2', 'w 2'],
    ['west 2', 'w 2'],
    ['up 3', 'n 3'],
    ['go three steps to the north', 'n 3'],
    ['northeast 2', 'diagonal'],
  ])('takes the English move %s', (typed, expected) => {
    expect(move(code, typed)).toBe(expected);
  });

  test.each(['4 3', '(4, 3)', 'row 4 column 3', 'col 3, row 4'])('takes the English cell %s', (typed) => {
    expect(cell(code, typed)).toBe('4 3');
  });

  test.each([
    ['10', 10 * MINUTE],
    ['90s', 90 * SECOND],
    ['1h30', 90 * MINUTE],
    ['half an hour', 30 * MINUTE],
    ['1 hour and 5 min', 65 * MINUTE],
    ['2 days', 2 * DAY],
  ])('takes the English duration %s', (typed, expected) => {
    expect(duration(code, typed)).toBe(expected);
  });

  test.each(['brief', 'shift', 'button'])('reads a move as its %s.* sentences write it', (kind) => {
    for (const direction of DIRECTIONS)
      expect(move(code, t(`${kind}.${direction}`, { steps: 12 }))).toBe(`${direction} 12`);
  });

  test('reads the example of its text box', () => {
    expect(move(code, t('box.shift-example'))).toBe('n 3');
  });

  test('reads the example that ends a refusal', () => {
    const example = (cause) => t(`move.${cause}`).split(/[:：]/).at(-1);
    for (const cause of ['diagonal', 'not-a-move', 'no-direction', 'fraction', 'several', 'negative', 'zero']) {
      expect(move(code, example(cause)), cause).toBe('n 3');
    }
    for (const cause of ['fractional-cell', 'not-a-cell']) expect(cell(code, example(cause)), cause).toBe('4 3');
  });

  /** In backticks or in quotation marks, after the option's name. */
  const examplesIn = (key) =>
    [...t(key, { option: 'closes' }).matchAll(/[`„“]([^`„“”]+)[`“”]/g)].map(([, example]) => example).slice(1);

  test('reads the durations that it suggests', () => {
    const examples = examplesIn('refusal.unreadable-duration');
    expect(examples).not.toEqual([]);
    for (const typed of examples) expect(duration(code, typed), typed).toBeTypeOf('number');
  });

  test('reads the times that it suggests', async () => {
    const now = Date.parse('2027-03-03T10:00:00Z');
    const context = { zone: 'UTC', now, after: now, edge: 'closes', language: t.language };
    const examples = ['refusal.time-unreadable', 'refusal.time-ambiguous-date', 'refusal.time-ambiguous-hour'].flatMap(
      examplesIn,
    );
    expect(examples).not.toEqual([]);
    for (const typed of examples) expect(await readClockTime(typed, context), typed).toHaveProperty('at');
  });

  test('reads the times in the descriptions of its options', async () => {
    const now = Date.parse('2027-03-03T10:00:00Z');
    const context = { zone: 'UTC', now, after: now, edge: 'closes', language: t.language };
    const examples = `${t('option.opens')}, ${t('option.closes')}`
      .split(/[,，、]| (?:or|ou?|oder|或) |such as|com[om]e?(?= )|etwa|如/)
      .filter((part) => /\d/.test(part));
    const times = await Promise.all(examples.map((typed) => readClockTime(typed, context)));
    expect(times).toEqual(
      ['03T14:30', '04T09:00', '05T14:00', '05T23:59'].map((time) => ({ at: Date.parse(`2027-03-${time}Z`) })),
    );
  });
});
