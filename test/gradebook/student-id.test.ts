import { expect, test } from 'vitest';
import { readStudentId } from '../../src/gradebook/student-ids.js';

test.each([
  ['email', ' ada@example.edu ', 'ada@example.edu'],
  ['email', 'Ada L <ada@example.edu>', 'ada@example.edu'],
  ['email', 'mailto:o’neil@example.edu', "o'neil@example.edu"],
  ['email', 'ａｄａ＠example.edu.', 'ada@example.edu'],
  ['email', 'ada', undefined],
  ['email', 'ada@example', undefined],
  ['email', '=ada@example.edu', undefined],
  ['login', '00123', '00123'],
  ['login', 'j.müller-2', 'j.müller-2'],
  ['login', 'two words', undefined],
  ['login', '-1+1', undefined],
  ['login', ' ', undefined],
])('the %s %j is %j', (kind, typed, id) => expect(readStudentId(kind, typed)).toBe(id));
