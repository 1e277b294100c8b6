import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSubmissions } from '../../src/programs/grade/submissions.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from './sandbox-support.js';

function download(bytes) {
  const path = join(scratch(), 'submissions.zip');
  writeFileSync(path, bytes);
  return path;
}

/** Each student's file names, or their problem. */
function contentsOf(path) {
  const contents = readSubmissions(path).map(({ student, read }) => {
    const { files, problem } = read();
    return [student, problem ?? files.map(({ name }) => name)];
  });
  return Object.fromEntries(contents);
}

test.each([
  ['lovelaceada_501_9001_hw_3_4_final-1.CPP', { student: 'lovelaceada', canvasId: '501', isLate: false }],
  ['李明_LATE_502_9002_a.cpp', { student: '李明', canvasId: '502', isLate: true, feedbackStem: '李明_LATE_502_9002' }],
  ['de_la_cruz_503_text.html', { student: 'de_la_cruz', canvasId: '503' }],
  ['anon_x7Gq2_9004_a.cpp', { student: 'anon_x7Gq2', canvasId: 'anon_x7Gq2' }],
  ['LATE_anon_x7Gq2_9004_a.cpp', { student: 'anon_x7Gq2', isLate: true }],
  ['../../onea_501_9001_a.cpp', { student: 'onea' }],
  ['Ada Lovelace_7001_assignsubmission_file/a.cpp', { knownAs: 'Ada Lovelace' }],
  ['hw 3/section 1/ada.lovelace.cpp.txt', { student: 'ada.lovelace' }],
  ['hw 3\\Ada\\main.cpp', { student: 'Ada' }],
  ['hw 3/main.cpp', { student: 'hw 3' }],
])('%s has its owner', (name, owner) => {
  expect(readSubmissions(download(zipOf({ [name]: '' })))).toMatchObject([owner]);
});

test('two students of one name stay two, and one student’s files stay together', () => {
  const names = ['lee_501_1_main.cpp', 'lee_502_2_main.cpp', 'lee_501_3_rides-2.h'];
  const submissions = readSubmissions(download(zipOf(Object.fromEntries(names.map((name) => [name, ''])))));
  expect(submissions.map(({ read }) => read().files.length)).toEqual([2, 1]);
});

test('a bad file costs only its own student', () => {
  const project = { 'p/main.cpp': '', 'p/p.sln': '', '__MACOSX/p/._main.cpp': '', 'p/CMakeFiles/id.cpp': '' };
  const path = download(
    zipOf({
      'class/bomb.zip': zipOf({ 'a.cpp': new Uint8Array(5_000_000) }),
      'class/broken.zip': 'not a zip',
      'class/essay.docx': zipOf({ 'word/document.xml': '' }),
      'class/project.zip': zipOf(project),
      'class/.DS_Store': '',
    }),
  );
  expect(contentsOf(path)).toEqual({
    bomb: expect.stringContaining('the limit is 100 KB'),
    broken: expect.stringContaining('broken.zip cannot be read'),
    essay: 'There is no C or C++ source, only essay.docx.',
    project: ['main.cpp'],
  });
});

test('a link in a folder is not followed', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'ada.cpp'), '');
  mkdirSync(join(folder, 'bob'));
  symlinkSync('../ada.cpp', join(folder, 'bob', 'main.cpp'));
  expect(contentsOf(folder)).toEqual({ ada: ['ada.cpp'], bob: expect.stringContaining('links are not followed') });
});

test.each([
  ['is no zip', 'Student,ID', /cannot be read as a zip/],
  ['is empty', zipOf({}), /no submissions/],
  [
    'has too many students',
    zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.c`, '']))),
    /2001 students/,
  ],
])('a download that %s is refused', (_, bytes, cause) => {
  expect(() => readSubmissions(download(bytes))).toThrow(cause);
});
