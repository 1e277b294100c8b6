import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCell, readShift } from '../../src/games/input.js';
import { DIRECTION_NAMES, DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { holds } from '../support/property.js';

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000');

describe('a typed move', () => {
  test.each([
    'n 3',
    'N3',
    'north 3',
    '3 n',
    '3n',
    'n, 3',
    'n,3',
    'up 3',
    '3 steps north',
    '  N  3. ',
    'ｎ　３。',
    'go north three',
    '3 steps to the north',
    '⬆️ 3',
    'n +3',
    'N. 3',
    'n.3',
    'North - 3',
    '[n, 3]',
    '`n 3`',
    'n=3',
    '3 squares up',
    'n 03',
    '"n 3"',
    'n\u00a03\u200b',
  ])('%j is north, 3 steps', (typed) =>
    expect(readShift(typed)).toEqual({ ok: true, value: { direction: 'n', steps: 3 } }),
  );

  test('a direction alone is one step', () => expect(readShift('W').value).toEqual({ direction: 'w', steps: 1 }));

  test.each([
    ['n 0', /Zero/],
    ['n -1', /negative/],
    ['n −1', /negative/],
    ['n 1.5', /whole number/],
    ['n 1,5', /whole number/],
    ['n .5', /whole number/],
    ['n ½', /whole number/],
    ['ne 2', /Diagonal/],
    ['north-west 2', /Diagonal/],
    ['n 1 e 1', /one move/],
    ['n 1e99', /one move/],
    ['3', /direction is missing/],
    ['', /direction is missing/],
    ['@everyone', /not a direction/],
    ['constructor 3', /not a direction/],
  ])('%j is refused with its cause and an example', (typed, cause) => {
    expect(readShift(typed)).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
    expect(readShift(typed).message).toContain('For example: n 3');
  });

  test('every spelling of every move reads the same', () => {
    const spellings = fc.constantFrom(
      (d, n) => `${d}${n}`,
      (d, n) => `${n} ${d}`,
      (d, n) => ` ${d},  ${n}. `,
      (d, n) => `${n} steps ${d}`,
    );
    const keyboards = fc.constantFrom(String, (text) => text.toUpperCase(), fullWidth);
    holds(
      fc.constantFrom(...DIRECTIONS),
      fc.integer({ min: 1, max: 999 }),
      fc.boolean(),
      spellings,
      keyboards,
      (direction, steps, long, spell, type) => {
        expect(readShift(type(spell(long ? DIRECTION_NAMES[direction] : direction, steps))).value).toEqual({
          direction,
          steps,
        });
      },
    );
  });

  test('any text is refused, or is a move that survives being stored', () => {
    holds(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[nsew0-9 ,.-]{1,6}$/)), (typed) => {
      const read = readShift(typed);
      if (read.ok) expect(readShift(writeShift(read.value))).toEqual(read);
      else expect(read.code).toBe('unreadable');
    });
  });
});

describe('a typed cell', () => {
  test.each([
    '4 3',
    '4,3',
    '(4, 3)',
    '4;3',
    'row 4 column 3',
    'Row: 4, Col: 3.',
    'column 3 row 4',
    'r4c3',
    'row 4, col. 3',
    '[4][3]',
    '４，３',
    'row 4 and column 3',
  ])('%j is row 4, column 3', (typed) => expect(readCell(typed).value).toEqual({ row: 4, column: 3 }));

  test.each(['', '4', '43', '4 3 2', '4.5 3', 'a b', 'row 4 row 3', '4-3'])(
    '%j is refused with an example',
    (typed) => {
      expect(readCell(typed).message).toContain('For example: 4 3');
    },
  );
});
