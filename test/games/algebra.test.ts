import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { hunt } from '../../src/games/index.js';
import { range } from '../../src/games/range.js';
import { translatorFor } from '../../src/languages/list.js';
import { idea, review, workedExample } from '../../src/play/views/hunt-lessons.js';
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
    .replace(/^([xy]) ∈ \{(.*)\}$/, '[$2].includes($1)')
    .replace(' = ', ' === ');
  return new Function('{ x, y }', `return ${code};`);
}

function equationsIn(text) {
  return [...text.matchAll(/```\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n')).map(equation);
}

/** Each step must say neither more nor less than the two circles do, also beyond the field. */
function checkSteps(text, { field, treasure }) {
  const equations = equationsIn(text);
  expect(equations.map((isTrue) => isTrue(treasure))).toEqual(range(6).map(() => true));
  const [first, second, difference, coordinate, square, roots] = equations;
  const span = range(3 * field.size, 1 - field.size);
  const cross = span.flatMap((value) => [
    { ...treasure, x: value },
    { ...treasure, y: value },
  ]);
  const solutions = (...all) => cross.filter((point) => all.every((isTrue) => isTrue(point)));
  expect(solutions(difference)).toEqual(solutions(coordinate));
  expect(solutions(coordinate, square)).toEqual(solutions(first, second));
  expect(solutions(coordinate, roots)).toEqual(solutions(first, second));
  return solutions(first, second);
}

function checkConclusion(text, { puzzle: { field, treasure }, clues }, crossings) {
  const verdict = text.slice(text.lastIndexOf('```')).split('\n\n')[0];
  const rival = crossings.find((point) => !same(point, treasure));
  if (verdict.includes('No clue told')) {
    expect(pointsIn(verdict)).toEqual(expect.arrayContaining([treasure, rival]));
    expect(fitting(field, clues)).toContainEqual(rival);
    expect(verdict).not.toContain('So ');
    return;
  }
  expect(verdict).toContain(`**x = ${treasure.x}** and **y = ${treasure.y}**`);
  expect(pointsIn(verdict)).toEqual(rival ? [rival] : []);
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
      for (const point of pointsIn(lesson.text)) expect(state.clues.map(({ at }) => at)).toContainEqual(point);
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
    expect(equations.filter((isTrue) => isTrue(treasure))).toHaveLength(6);
  }
});

test('a worked example shows true algebra, wherever the treasure is', () => {
  const field = FIELDS.easy;
  for (const treasure of hidingPlaces(field)) {
    const text = workedExample(t, hunt.start({ field, treasure }));
    // Another treasure stands in for one that the first moves would hit.
    const [x, y] = ['x', 'y'].map((axis) => Number([...text.matchAll(`\\b${axis} = (\\d)\\b`)].at(-1)[1]));
    checkSteps(text, { field, treasure: { x, y } });
  }
});
