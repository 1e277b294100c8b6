import { expect, test } from 'vitest';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { replay } from '../../src/games/list.js';
import * as mistakes from '../../src/games/mistakes.js';
import { CORNER, STRAIGHT, TRAP } from '../support/class-database.js';

const mistakesIn = (game, puzzle, moves) => mistakes.mistakesIn(replay(game, puzzle, moves));
const LONG_WAY = { distance: 21, speeds: [2, 7, 15], turns: 5, par: 3 };

test.each([
  ['par', TRAP, '222', []],
  ['par by the fastest rides', STRAIGHT, '333', []],
  ['cut off on the best route, which is the fastest rides', STRAIGHT, '33', []],
  ['cut off once the fastest ride has lost par', LONG_WAY, '3', ['greedy']],
  ['the fastest rides, until none fits', TRAP, '311', ['greedy']],
  ['the fastest rides, then any that does not fit', TRAP, '313', ['greedy']],
  ['a win over par by the fastest rides', LONG_WAY, '3111', ['greedy']],
  ['a win over par with one slower ride', LONG_WAY, '1311', []],
  ['a ride past campus while another fitted', TRAP, '33', ['overshot']],
  ['a ride past campus while the Bus would have arrived', LONG_WAY, '1133', ['overshot']],
  ['running out of turns', TRAP, '11111', []],
])('Commute: %s', (_, puzzle, rides, expected) => {
  expect(mistakesIn('commute', puzzle, [...rides])).toEqual(expected);
});

// From (15, 15), the first two of these moves leave only (12, 17).
test.each([
  ['two moves after the cell is fixed', ['n 15', 'e 15', 'w 18', 's 13'], []],
  ['three moves after', ['n 15', 'e 15', 'w 9', 'w 9', 's 13'], ['kept-searching']],
  ['three moves after, and no find', ['n 15', 'e 15', 'w 1', 'w 1', 'w 1'], ['kept-searching']],
  ['many moves along a line that leaves two cells', ['n 1', 'n 1', 'n 1', 'n 1', 'n 1', 'n 1'], []],
  ['no move', [], []],
])('Hunt: %s', (_, moves, expected) => {
  expect(mistakesIn('hunt', { field: FIELDS.medium, treasure: { x: 12, y: 17 } }, moves)).toEqual(expected);
});

test.each([
  ['par', ['e 4', 's 4'], []],
  ['one direction twice in a row', ['e 4', 's 1', 's 3'], ['split-line']],
  ['the same, typed in two ways', ['east 1', '3 right'], ['split-line']],
  ['one direction twice, with a corner between', ['e 2', 's 2', 'e 2', 's 2'], ['extra-corners']],
  ['back along the same line', ['e 4', 'w 1', 'e 1'], ['turned-back']],
  ['both', ['e 2', 'e 2', 's 3', 'n 1'], ['split-line', 'turned-back']],
])('Map: %s', (_, moves, expected) => {
  expect(mistakesIn('map', CORNER, moves)).toEqual(expected);
});
