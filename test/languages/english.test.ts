import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RIDE_NAMES } from '../../src/games/commute/rules.js';
import { commuteEnding, milesSentence } from '../../src/games/commute/text.js';
import { distanceSentence, explorerSentence, foundSentence } from '../../src/games/hunt/text.js';
import { commute, commuteTrack, hunt, map, seededRandom } from '../../src/games/index.js';
import { readCell, readShift } from '../../src/games/input.js';
import { games, replay } from '../../src/games/list.js';
import { placing } from '../../src/games/map/rules.js';
import { describeCell, EXITING, flagSentence, placedSentence, sizeSentence } from '../../src/games/map/text.js';
import { DIRECTION_NAMES, DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { ENGLISH as t } from '../../src/languages/list.js';

// The library has its own English, for the terminal. These tests keep the catalogue's the same.

const KEYS = Object.keys(t.language.sentences);
const namesUnder = (prefix) => KEYS.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
const sorted = (names) => [...new Set(names)].sort();

/** What the pattern captures in the library's source, so that a new name cannot be forgotten here. */
function namesInSource(pattern) {
  const folder = new URL('../../src/games/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(new URL(path, folder), 'utf8'));
  return sorted(sources.flatMap((source) => [...source.matchAll(pattern)].map(([, name]) => name)));
}

const commuteAfter = (...moves) => replay('commute', commute.deal('classic'), moves);
const freshHunt = hunt.start(hunt.deal('classic', seededRandom(1)));
const classicMap = map.start({ kind: 'classic', size: 9, row: 4, column: 4 });
const cell = (row, column) => ({ row, column });
const walledIn = (steps) =>
  map.start({
    kind: 'challenge',
    size: 9,
    start: cell(4, 4),
    flag: cell(0, 0),
    par: 2,
    rocks: [cell(4 - steps, 4), cell(4 + steps, 4), cell(4, 4 - steps), cell(4, 4 + steps)],
  });

describe('a refused move', () => {
  const refusals = [
    commute.play(commuteAfter('3', '3'), '1'),
    commute.play(commuteAfter(), '4'),
    ...DIRECTIONS.flatMap((direction) => [
      ...[1, 2, 3, 30].map((at) => hunt.play({ ...freshHunt, explorer: { x: at, y: at } }, `${direction} 99`)),
      ...[1, 2].map((steps) => map.play(walledIn(steps), `${direction} 3`)),
    ]),
    map.play(classicMap, 'n 5'),
    map.play(walledIn(1), 'n 9'),
    map.play(classicMap, placing('9 9')),
    map.play(map.start({ kind: 'classic' }), '4'),
    map.play(walledIn(1), placing('1 1')),
    ...['ne 1', 'jump', '3', 'n 1.5', 'n 1 s 2', 'n -1', 'n 0'].map(readShift),
    ...['1.5 2', '4'].map(readCell),
  ];

  test.each(refusals)('reads as in the library: $message', ({ cause, message }) => {
    expect(t.find(`move.${cause.name}`, cause.values)).toBe(message);
  });

  test('has a sentence for just the causes that the library can give', () => {
    const causes = namesInSource(/\b(?:refuse\(\s*'[a-z-]+',\s*|bad(?:Shift)?\()'([a-z-]+)'/g);
    expect(sorted(namesUnder('move.'))).toEqual(causes);
  });

  test('is tried here for every cause', () => {
    expect(sorted(refusals.map(({ cause }) => cause.name))).toEqual(sorted(namesUnder('move.')));
  });
});

describe('the catalogue has the library’s sentences', () => {
  test('of Commute', () => {
    expect(t('commute.from', { miles: 14 })).toBe(milesSentence(commuteAfter()));
    expect(t('commute.past', { miles: 6 })).toBe(milesSentence(commuteAfter('3', '3')));
    expect(commuteEnding(commuteAfter('3', '1', '1'))).toEqual([t('commute.won')]);
    expect(commuteEnding(commuteAfter('3', '3'))).toEqual([t('commute.overshot'), t('commute.lost')]);
    expect(commuteEnding(commuteAfter('1', '1', '1', '1'))).toEqual([t('commute.fell-short'), t('commute.lost')]);
    expect(['bus', 'subway', 'jetpack'].map((ride) => t(`commute.${ride}`))).toEqual(RIDE_NAMES);
    expect(commuteTrack(commuteAfter(), t('commute.home'), t('commute.campus'))).toBe(commuteTrack(commuteAfter()));
  });

  test.each([1, 2])('of Hunt, after move %i', (count) => {
    const clues = new Array(count).fill({ at: { x: 2, y: 3 }, distance: 2.236 });
    const view = { field: { decimals: 3 }, explorer: { x: 2, y: 3 }, clues };
    expect(t('hunt.explorer', { point: '(2, 3)' })).toBe(explorerSentence(view));
    expect(t('hunt.distance', { distance: '2.236' })).toBe(distanceSentence(view));
    expect(t('hunt.found', { count })).toBe(foundSentence(view));
  });

  test('of Map', () => {
    expect(t('map.size-set', { size: 7 })).toBe(sizeSentence(7));
    expect(t('map.placed', cell(4, 3))).toBe(placedSentence(cell(4, 3)));
    expect(t('map.x-is-at', cell(4, 3))).toContain(describeCell(cell(4, 3)));
    for (const moves of [['n 1'], ['n 1', 'e 1']]) {
      const count = moves.length;
      expect(t('map.reached', { count })).toBe(flagSentence({ puzzle: { kind: 'challenge' }, moves }));
      expect(t('map.collected', { count })).toBe(flagSentence({ puzzle: { kind: 'tour' }, moves }));
    }
    expect(t('ending.exited')).toBe(EXITING);
  });

  test.each(DIRECTIONS)('of a shift to %s', (direction) => {
    expect(t(`shift.${direction}`, { steps: 3 })).toBe(`${DIRECTION_NAMES[direction]} 3`);
    expect(t(`brief.${direction}`, { steps: 3 })).toBe(writeShift({ direction, steps: 3 }));
  });

  test.each(Object.keys(games))('and a name for %s', (game) => {
    expect(t.find(`game.${game}`)).toBeDefined();
  });
});
