import { expect, test } from 'vitest';
import { isSameId, readStudentId } from '../../src/gradebook/spelling.js';

test.each([
  ['email', ' ada@example.edu ', 'ada@example.edu'],
  ['email', 'Ada L <ada@example.edu>', 'ada@example.edu'],
  ['email', 'mailto:o’neil@example.edu', "o'neil@example.edu"],
  ['email', 'ａｄａ＠example.edu.', 'ada@example.edu'],
  ['email', 'ada', undefined],
  ['email', 'ada@example', undefined],
  ['email', '=ada@example.edu', undefined],
  ['login', '00123', '00123'],
  ['login', '#00123', '00123'],
  ['login', 'j.müller-2', 'j.müller-2'],
  ['login', 'two words', undefined],
  ['login', '-1+1', undefined],
  ['login', ' ', undefined],
])('the %s %j is %j', (kind, typed, id) => expect(readStudentId(kind, typed)).toBe(id));

test.each([
  ['Ada1', 'aDA1', true],
  ['ada', 'ADA@uni.example', true],
  ['00417', '417', true],
  ['00417@uni.example', '417', true],
  ['ada@uni.example', 'ada@mail.example', false],
  ['0ada', 'ada', false],
  ['4170', '417', false],
])('%s and %s are one id: %s', (a, b, expected) => {
  expect([isSameId(a, b), isSameId(b, a)]).toEqual([expected, expected]);
});
