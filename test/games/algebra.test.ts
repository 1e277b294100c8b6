import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { hunt } from '../../src/games/index.js';
import { range } from '../../src/games/range.js';
import { translatorFor } from '../../src/languages/list.js';
import { idea, review } from '../../src/play/views/hunt-lessons.js';
import { holds } from '../support/property.js';

const t = translatorFor('en');
const same = (a, b) => a.x === b.x && a.y === b.y;
const cellsOf = ({ size }) => range(size, 1).flatMap((x) => range(size, 1).map((y) => ({ x, y })));
const hidingPlaces = (field) => cellsOf(field).filter((cell) => !same(cell, field.start));
const pointsIn = (text) =>
  [...text.replaceAll('−', '-').matchAll(/\((-?\d+), (-?\d+)\)/g)].map(([, x, y]) => ({ x: +x, y: +y }));
const fits = (cell, { at, distance }, { decimals }) =>
  Math.hypot(cell.x - at.x, cell.y - at.y).toFixed(decimals) === distance.toFixed(decimals);
const fitting = (field, clues) => hidingPlaces(field).filter((cell) => clues.every((it) => fits(cell, it, field)));

/** Goes to each coordinate in turn, until the treasure is found. */
function walk(puzzle, stops) {
  let state = hunt.start(puzzle);
  for (const [axis, to] of stops) {
    const steps = to - state.explorer[axis];
    const next = hunt.play(state, `${{ x: 'we', y: 'sn' }[axis][Number(steps > 0)]} ${Math.abs(steps)}`);
    if (next.ok) state = next.value;
  }
  return state;
}

function games(field) {
  const coordinate = fc.integer({ min: 1, max: field.size });
  const stops = fc.array(fc.tuple(fc.constantFrom('x', 'y'), coordinate), { maxLength: 6 });
  return fc.tuple(fc.constantFrom(...hidingPlaces(field)), stops, fc.boolean()).map(([treasure, route, finishes]) => {
    const lastSteps = finishes ? Object.entries(treasure) : [];
    return walk({ field, treasure }, [...route, ...lastSteps]);
  });
}

/** A printed equation, as a test of a point. */
function equation(line) {
  const code = line
    .replaceAll('−', '-')
    .replaceAll('²', '**2')
    .replace(/(\d)([xy])/g, '$1*$2')
    .replace(/^([xy]) = (\d+) ± (\d+)$/, '[$2 - $3, $2 + $3].includes($1)')
    .replace(/^(.*) ≈ /, 'Math.round($1) === ')
    .replace(' = ', ' === ');
  return new Function('{ x, y }', `return ${code};`);
}

function equationsIn(text) {
  return [...text.matchAll(/```\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n')).map(equation);
}

/** Each step must say neither more nor less than the two circles do, also beyond the field. */
function checkSteps(text, { field, treasure }) {
  const equations = equationsIn(text);
  expect(equations.map((isTrue) => isTrue(treasure))).toEqual(range(12).map(() => true));
  const [, , first, second, difference, left, right, linear, coordinate, substituted, square, roots] = equations;
  const span = range(3 * field.size, 1 - field.size);
  const cross = span.flatMap((value) => [
    { ...treasure, x: value },
    { ...treasure, y: value },
  ]);
  const solutions = (...all) => cross.filter((point) => all.every((isTrue) => isTrue(point)));
  expect(solutions(left, right)).toEqual(cross);
  expect(solutions(difference)).toEqual(solutions(coordinate));
  expect(solutions(linear)).toEqual(solutions(coordinate));
  expect(solutions(coordinate, substituted)).toEqual(solutions(first, second));
  expect(solutions(coordinate, square)).toEqual(solutions(first, second));
  expect(solutions(coordinate, roots)).toEqual(solutions(first, second));
  return solutions(first, second);
}

function checkConclusion(text, { puzzle: { field, treasure }, clues }, crossings) {
  const verdict = text.slice(text.lastIndexOf('```')).split('\n\n')[0];
  const rival = crossings.find((point) => !same(point, treasure));
  if (verdict.includes('Both of them fit')) {
    expect(pointsIn(verdict)).toEqual(expect.arrayContaining([treasure, rival]));
    expect(fitting(field, clues)).toContainEqual(rival);
    expect(verdict).not.toContain('So ');
    return;
  }
  expect(verdict).toContain(`**x = ${treasure.x}** and **y = ${treasure.y}**`);
  expect(pointsIn(verdict)).toEqual(rival ? [treasure, rival, rival] : []);
  if (!rival) return;
  const number = verdict.match(/does not fit clue (\d+)/)?.[1];
  if (number) expect(fits(rival, clues[number - 1], field)).toBe(false);
  else if (verdict.includes('is the start')) expect(rival).toEqual(field.start);
  else expect(cellsOf(field).some((cell) => same(cell, rival))).toBe(false);
}

describe.each(Object.entries(FIELDS))('on the %s field', (_, field) => {
  test('a review’s equations and sentences are true', () => {
    holds(games(field), (state) => {
      const { text } = review(t, state);
      const telling = state.clues.filter(({ distance }) => distance > 0);
      const [, move] = text.match(/After move (\d+), only/) ?? [];
      if (move) expect(fitting(field, state.clues.slice(0, move))).toEqual([state.puzzle.treasure]);
      expect(text.includes('that was luck')).toBe(state.clues[0]?.distance === 0);
      if (field.decimals > 0 && telling.length >= 2) {
        checkConclusion(text, state, checkSteps(text, state.puzzle));
        return;
      }
      expect(text).not.toContain('```');
      if (telling.length === 0) return;
      const [, count, cells] = text.match(/Your clues left (\d+) cells?: (.*)/);
      expect(Number(count)).toBe(fitting(field, telling).length);
      expect(fitting(field, telling)).toEqual(expect.arrayContaining(pointsIn(cells)));
    });
  });

  test('a hint’s idea counts the cells that fit, and is the same for each of them', () => {
    holds(games(field), (state) => {
      fc.pre(hunt.outcome(state) === 'playing' && state.clues.length > 0);
      const cells = fitting(field, state.clues);
      const lesson = idea(t, state);
      expect(lesson.text).toContain(cells.length > 1 ? `${cells.length} cells fit` : 'Only one cell fits');
      expect(idea(t, { ...state, puzzle: { field, treasure: cells[0] } })).toEqual(lesson);
      expect(lesson.picture.subject).toEqual({ view: hunt.view(state) });
      const [circles, advice] = lesson.text.split('\n\n');
      for (const point of pointsIn(circles)) expect(state.clues.map(({ at }) => at)).toContainEqual(point);
      // The only cell left is the player's to work out.
      expect(pointsIn(advice)).toEqual(cells.length > 1 && cells.length <= 8 ? cells : []);
    });
  });
});

test('the longest distances still square to the right whole number', () => {
  const field = FIELDS.classic;
  for (const treasure of hidingPlaces(field).filter(({ x, y }) => x > 20 && y > 20)) {
    const route = [
      ['x', 1],
      ['y', 1],
    ];
    const equations = equationsIn(review(t, walk({ field, treasure }, route)).text);
    expect(equations.filter((isTrue) => isTrue(treasure))).toHaveLength(12);
  }
});

test('a hint names two mirror cells, and says how to tell them apart', () => {
  const route = [
    ['y', 16],
    ['y', 20],
  ];
  const { text } = idea(t, walk({ field: FIELDS.medium, treasure: { x: 12, y: 17 } }, route));
  expect(text).toContain('2 cells fit your clues: (12, 17) and (18, 17). All your stops are on one line');
});

test('a review shows how it rounds a square, and each step to the linear equation', () => {
  const route = [
    ['x', 6],
    ['x', 7],
  ];
  const { text } = review(t, walk({ field: FIELDS.easy, treasure: { x: 2, y: 3 } }, route));
  expect(text).toMatch(/4\.47² ≈ 20.*\(x−6\)² − \(x−7\)² = −9.*\(x−6\)² = x² − 12x \+ 36.*2x − 13 = −9/s);
});

describe('a better second stop', () => {
  const ADVICE = /lucky guess|saved a move/;
  const inLine = (a, b) => a.x === b.x || a.y === b.y;
  const field = FIELDS.medium;
  const byRecipe = (treasure) => walk({ field, treasure }, [['x', 1], ['y', 1], ...Object.entries(treasure)]);
  /** The cells that a stop finds in three moves: it is in line with them, and gives each a clue of its own. */
  const foundInThree = (stop, cells) => {
    const clue = (cell) => Math.hypot(cell.x - stop.x, cell.y - stop.y).toFixed(2);
    return cells.filter((cell) => inLine(stop, cell) && cells.filter((it) => clue(it) === clue(cell)).length === 1);
  };

  test('is the best by the first clue alone, and would have saved a move', () => {
    const games = hidingPlaces(field)
      .filter((_, index) => index % 7 === 0)
      .map(byRecipe);
    const advised = games.filter((state) => {
      const [working, ...rest] = review(t, state).text.split('\n\n');
      const advice = rest.find((paragraph) => ADVICE.test(paragraph));
      expect(working).not.toMatch(ADVICE);
      if (!advice) return false;
      const [stop] = pointsIn(advice);
      const [first, second] = state.clues;
      const cells = fitting(field, [first]);
      const found = foundInThree(stop, cells);
      expect(state.moves).toHaveLength(4);
      expect(inLine(first.at, stop)).toBe(true);
      expect(found).toContainEqual(state.puzzle.treasure);
      expect(found.length).toBeGreaterThan(foundInThree(second.at, cells).length);
      if (cells.length > 1)
        expect(advice).toMatch(new RegExp(`guess.*left ${cells.length} possible.*par for ${found.length} of them`));
      return true;
    });
    expect(advised.length / games.length).toBeGreaterThan(0.25);
    expect(advised.length).toBeLessThan(games.length);
  });

  test('is not offered when the second stop was good, and a later move was wasted', () => {
    const state = walk({ field, treasure: { x: 12, y: 17 } }, [
      ['x', 1],
      ['y', 17],
      ['x', 5],
      ['x', 12],
    ]);
    expect(hunt.outcome(state)).toBe('won');
    expect(review(t, state).text).not.toMatch(ADVICE);
  });
});
