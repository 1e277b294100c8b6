import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readExercise } from '../../src/programs/exercise.js';
import { enterMarks, openColumn } from '../../src/programs/grade/gradebook.js';
import { ownerOf } from '../../src/programs/grade/owners.js';
import { resultOf } from '../../src/programs/grade/results.js';
import { summarise } from '../../src/programs/grade/summary.js';
import { launch } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { commuteInCpp, zipOf } from './sandbox-support.js';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (41),HW 3 (42),Survey (43),Final Score
    Points Possible,,,,,50.00,10.00,0.00,(read only)
"Lovelace, Ada",501,S1,ada,CS,41.00,,,82
"Babbage, Bob",502,S2,bob,CS,,,,0
"Patra, Cleo",503,S3,cleo,CS,,EX,,0
"Kim, Dan",504,S4,dan,CS,,,,0
"Kim, Dan",505,S5,dan2,CS,,,,0`;

const MOODLE = `First name,Last name,ID number,Email address,Assignment: HW 3 (Real),Last downloaded from this course
Ada,Lovelace,,ada@school.example,-,1798000000
Bob,Babbage,,bob@school.example,-,1798000000`;

function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const open = (gradebook, column, points) =>
  openColumn(join(folderWith({ 'grades.csv': gradebook }), 'grades.csv'), column, points);
const report = (score, failures = []) => ({ score, failures, tests: [] });

test('Canvas’s download becomes marks, reports and a summary', async () => {
  const cwd = folderWith({
    'grades.csv': CANVAS,
    'submissions.zip': zipOf({
      'ada_LATE_501_9001_commute.cpp': commuteInCpp({ refusal: '' }),
      'bob_502_9002_commute.c': 'int main() { int miles = 14 }',
      'cleo_503_9003_commute.cpp': commuteInCpp(),
      '=eve_599_text.html': '<p>Sorry</p>',
    }),
  });
  const args = ['grade', 'commute', 'submissions.zip', '--gradebook', 'grades.csv', '--column', 'hw 3'];
  const { code, output } = await launch(args, { cwd }).finish();
  expect(code, output).toBe(0);
  for (const line of [
    /Marked 2 of 4/,
    /bob: It could not be compiled/,
    /cleo: has EX/,
    /Late.*\n {2}ada/,
    /found.*\n {2}Kim, Dan/,
  ])
    expect(output).toMatch(line);

  const written = (name) => readFileSync(join(cwd, 'graded', name));
  const [eve, ada, bob, cleo] = parse(written('results.csv'), { bom: true, columns: true });
  expect(eve).toMatchObject({ student: "'=eve", mark: '', look_at: expect.stringContaining('not in the gradebook') });
  expect(ada).toMatchObject({
    late: 'yes',
    mark: String(ada.score / 10),
    first_cross: expect.stringContaining('invalid'),
  });
  expect(bob).toMatchObject({ score: '', mark: '' });
  expect(cleo).toMatchObject({ score: '100', late: 'no' });
  expect(parse(written('import.csv')).slice(2)).toEqual([['Lovelace, Ada', '501', 'S1', 'ada', 'CS', ada.mark]]);
  const feedback = unzipSync(written('feedback.zip'));
  expect(Buffer.from(feedback['bob_502_9002_feedback.txt']).toString()).toContain('commute.c:1:');
  expect(Buffer.from(feedback['ada_LATE_501_9001_feedback.txt']).toString()).toContain(`${ada.score} out of 100`);
});

test.each([
  [['--gradebook', 'grades.csv', '--column', 'HW 9'], /no column “HW 9”.*\n {2}Essay\n {2}HW 3\n {2}Survey\n$/],
  [['--column', 'HW 3'], /needs --gradebook/],
  [['--out', 'earlier'], /already has files/],
])('%j is refused before any work', async (args, cause) => {
  const cwd = folderWith({ 'grades.csv': CANVAS, 'class.zip': zipOf({ 'ada.c': '' }) });
  mkdirSync(join(cwd, 'earlier'));
  writeFileSync(join(cwd, 'earlier', 'results.csv'), '');
  expect(await launch(['grade', 'commute', 'class.zip', ...args], { cwd }).finish()).toEqual({
    code: 2,
    output: expect.stringMatching(cause),
  });
  expect(existsSync(join(cwd, 'graded'))).toBe(false);
  expect(readdirSync(join(cwd, 'earlier'))).toEqual(['results.csv']);
});

test.each([
  [CANVAS, 'HW 3', 20, /worth 10, but --points says 20/],
  [CANVAS, 'Survey', 5, /worth 0/],
  [CANVAS.replace('Essay', 'HW 3'), 'HW 3', undefined, /more than one column/],
  [MOODLE, 'HW 3', undefined, /Add --points/],
  ['ada\nbob', 'HW 3', 10, /not a gradebook/],
])('a worth or a column is never guessed (%#)', async (gradebook, column, points, cause) => {
  await expect(open(gradebook, column, points)).rejects.toThrow(cause);
});

test('of two columns with one name, the whole heading chooses one', async () => {
  expect((await open(CANVAS.replace('Essay', 'HW 3'), 'HW 3 (42)')).column.worth).toBe(10);
});

test.each([
  [report(50), 5],
  [report(80, ['flood']), 8],
  [report(49), undefined],
  [report(90, ['crash']), undefined],
  [report(90, ['exception']), undefined],
  [report(90, ['timeout']), undefined],
])('%j gets the mark %s', (report, mark) => {
  const result = resultOf({ report }, 10);
  expect(result.mark).toBe(mark);
  expect(result.doubt === undefined).toBe(mark !== undefined);
});

async function marksFor(gradebook, folders) {
  const scored = folders.map((name) => resultOf({ submission: ownerOf(name, true), report: report(100) }, 10));
  return enterMarks(await open(gradebook, 'HW 3', 10), scored);
}

test('a folder’s name finds a row only if that is certain', async () => {
  const { results, filled } = await marksFor(CANVAS, ['ADA', 'bob', 'Bob Babbage', 'Dan Kim', 'eve']);
  expect(filled.students.map(({ name }) => name)).toEqual(['ADA']);
  expect(results.map(({ doubt }) => doubt)).toEqual([
    undefined,
    expect.stringContaining('Another submission'),
    expect.stringContaining('Another submission'),
    expect.stringContaining('More than one row'),
    expect.stringContaining('not in the gradebook'),
  ]);
});

test('the teacher is not sent to mark someone without hearing of the mark that they have', async () => {
  const target = await open(CANVAS, 'HW 3');
  const crashed = resultOf({ submission: ownerOf('cleo', true), report: report(90, ['crash']) }, 10);
  expect(enterMarks(target, [crashed]).results[0].doubt).toContain('already has EX');
  expect(enterMarks(target, []).absent).toContain('Patra, Cleo (has EX)');
});

test('a class in which no program is correct may have had another handout', () => {
  const summaryOf = (scores) => {
    const results = scores.map((score) => resultOf({ submission: ownerOf('ada', true), report: report(score) }, 10));
    return summarise({ exercise: readExercise('commute').value, results, absent: [], out: 'graded' });
  };
  expect(summaryOf([80, 80])).toContain('other options');
  expect(summaryOf([80, 100])).not.toContain('other options');
});

test('Moodle’s folders find their rows by name', async () => {
  const { filled, absent } = await marksFor(MOODLE, ['Ada Lovelace_7001_assignsubmission_file']);
  expect(filled.table.slice(1)).toEqual([['ada@school.example', 10, '1798000000']]);
  expect(absent).toEqual(['Bob Babbage']);
});
