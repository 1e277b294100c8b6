import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { huntCloseUp } from '../../src/games/hunt/text.js';
import { hunt, huntOverview } from '../../src/games/index.js';
import { replay } from '../../src/games/list.js';
import { DIRECTIONS } from '../../src/games/shift.js';
import { holds } from '../support/property.js';

const viewAfter = (field, moves) => hunt.view(replay('hunt', { field, treasure: { x: 1, y: 2 } }, moves));

/** Each mark with its cell, as the drawing's own labels give it. */
function marksOn(drawing) {
  const lines = drawing.split('\n');
  const labels = [...lines.pop().matchAll(/\d+/g)].map((label) => ({
    x: Number(label[0]),
    column: label.index + label[0].length - 1,
  }));
  const origins = new Set(labels.map(({ x, column }) => x - column / 2));
  expect(origins.size).toBe(1);
  const [origin] = origins;
  return lines.flatMap((line) =>
    [...line.matchAll(/[.o@]/g)].map(({ 0: mark, index }) => ({
      mark,
      x: origin + index / 2,
      y: Number.parseInt(line, 10),
    })),
  );
}

test.each(['easy', 'medium'])('on the %s field every move shows, and every mark is where its labels say', (level) => {
  const field = FIELDS[level];
  const move = fc.tuple(fc.constantFrom(...DIRECTIONS), fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 20 })));
  holds(fc.array(move), (moves) => {
    let state = hunt.start({ field, treasure: { x: 1, y: 2 } });
    for (const typed of moves) {
      const next = hunt.play(state, typed.join(' '));
      if (!next.ok) continue;
      expect(huntCloseUp(hunt.view(next.value))).not.toBe(huntCloseUp(hunt.view(state)));
      state = next.value;
    }
    const drawing = huntCloseUp(hunt.view(state));
    const marks = marksOn(drawing);
    const stops = [field.start, ...state.clues.map(({ at }) => at)];
    expect(marks.filter(({ mark }) => mark === '@')).toEqual([{ mark: '@', ...state.explorer }]);
    expect(marks.filter(({ mark, x, y }) => (mark !== '.') !== stops.some((it) => it.x === x && it.y === y))).toEqual(
      [],
    );
    expect(marks.filter(({ x, y }) => Math.min(x, y) < 1 || Math.max(x, y) > field.size)).toEqual([]);
    expect(Math.max(...drawing.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(28);
  });
});

test.each(DIRECTIONS)('a first step %s moves the explorer, and not the window', (direction) => {
  const [before, after] = [[], [`${direction} 1`]].map((moves) => huntCloseUp(viewAfter(FIELDS.classic, moves)));
  expect(after.replace('@', '.').replace('o', '@')).toBe(before);
});

test('the easy field is drawn whole', () => {
  expect(marksOn(huntCloseUp(viewAfter(FIELDS.easy, ['n 4'])))).toHaveLength(81);
});

test('the library’s overview keeps its coarse squares', () => {
  const [before, after] = [[], ['s 1']].map((moves) => huntOverview(viewAfter(FIELDS.classic, moves)));
  expect(after).toBe(before);
});
