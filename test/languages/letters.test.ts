import { expect, test } from 'vitest';
import { readShift } from '../../src/games/input.js';
import { DIRECTIONS } from '../../src/games/shift.js';
import { translatorFor } from '../../src/languages/list.js';
import { inEnglish } from '../../src/languages/words.js';

/** Each language's everyday words for up, down, right and left. */
const EVERYDAY = {
  es: ['arriba', 'abajo', 'derecha', 'izquierda'],
  pt: ['cima', 'baixo', 'direita', 'esquerda'],
  fr: ['haut', 'bas', 'droite', 'gauche'],
  de: ['oben', 'unten', 'rechts', 'links'],
};

function directionOf(t, typed) {
  const read = readShift(inEnglish(`${typed} 3`, t.language.words.moves));
  return read.ok ? read.value.direction : 'refused';
}

test.each(Object.entries(EVERYDAY))('in %s, a direction’s first letter never moves another way', (code, words) => {
  const t = translatorFor(code);
  const labels = DIRECTIONS.map((direction) => t(`button.${direction}`, { steps: 3 }).charAt(0).toLowerCase());
  expect(labels.map((letter) => directionOf(t, letter))).toEqual(DIRECTIONS);
  for (const [index, [letter]] of words.entries()) {
    if (!labels.includes(letter)) expect([DIRECTIONS[index], 'refused'], letter).toContain(directionOf(t, letter));
  }
});

test.each([
  ['es', 'd', 'e'],
  ['pt', 'd', 'e'],
  ['fr', 'd', 'e'],
  ['de', 'u', 's'],
  ['en', 'd', 's'],
  ['en', 'u', 'n'],
])('in %s, %s is %s', (code, letter, direction) => expect(directionOf(translatorFor(code), letter)).toBe(direction));
