import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { readExercise } from '../../src/programs/exercise.js';
import { formatText } from '../../src/programs/report.js';
import { readSourceFiles } from '../../src/programs/sandbox/from-disk.js';
import { createSandbox } from '../../src/programs/sandbox/sandbox.js';
import { refusalOf } from '../../src/programs/sandbox/sources.js';
import { scratch } from '../support/scratch.js';
import { commuteInCpp } from './sandbox-support.js';

const sandbox = createSandbox();
afterAll(() => sandbox.stop());

const exercise = readExercise('commute').value;
const sourceFiles = (files) => Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
const check = (files, seconds = 100) => sandbox.examine({ exercise, seconds }, sourceFiles(files));
const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g).map(Number);
const textOf = (report) => formatText(report, false);

/** One game, of a player that does only this. */
async function lossOf(body, seconds = 100) {
  const match = { game: 'commute', level: 'easy', games: 1, seed: '1' };
  const source = `using namespace std;\nint down(int n) { return down(n + 1) + 1; }\nint main() { ${body} }`;
  return textOf(await sandbox.examine({ match, seconds }, sourceFiles({ 'player.cpp': source })));
}

const WITH_TABLE = `static __externref_t table[0];
  __attribute__((target("reference-types"))) int main() {
    return __builtin_wasm_table_grow(table, __builtin_wasm_ref_null_extern(), 9000000);
  }`;

describe('in the sandbox', () => {
  test('a program passes as Visual Studio saved it, with a beginner’s habits and Canvas’s names', async () => {
    const top = `#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n#include "../Rides.h"
      char map[9][9];
      int greet() { cout << "Grüezi " << sqrt(map[0][0]) << endl; }`;
    const before = 'system("cls"); Sleep(900000); this_thread::sleep_for(1h); try { greet(); } catch (...) {}';
    const main = commuteInCpp({ top, before, bus: 'bus()', after: '_getch();' }).replace('int main', 'void main');
    const report = await check({
      '-o main.CPP': Buffer.from(`\ufeff${main.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'rides-1.cpp.txt': '#include "rides.h"\nint bus() { return 2; }',
      'rides-2.h': 'int bus();',
    });
    expect(report.score, textOf(report)).toBe(100);
  });

  test('a program finds no file, setting or socket, and goes on', async () => {
    const folder = scratch();
    const [secret, mark] = ['secret', 'mark'].map((name) => JSON.stringify(join(folder, name)));
    writeFileSync(JSON.parse(secret), 'secret');
    const top = `#include <wasi/api.h>\nextern "C" char **environ;`;
    const before = `__wasi_fd_t file;
      ofstream(${mark}) << 1;
      system("touch " ${mark});
      if (ifstream(${secret}) || *environ || !__wasi_sock_accept(3, 0, &file)) return 0;
      for (int folder = 0; folder < 20; folder++) if (!__wasi_path_open(folder, 0, ${secret}, 0, 2, 2, 0, &file)) return 0;`;
    expect((await check({ 'a.cpp': commuteInCpp({ top, before }) })).score).toBe(100);
    expect(existsSync(JSON.parse(mark))).toBe(false);
    expect(textOf(await check({ 'a.c': `#include ${secret}` }))).toContain('file not found');
  });

  test.each([
    [{ 'hw 3.cpp': 'int main() {\n  int miles = 14\n}' }, /hw 3\.cpp:2:\d+: error: expected ';'/],
    [{ 'a.cpp': 'using namespace std;\nint count;\nint main() { count++; }' }, /“count”.*rename/],
    [{ 'a.c': 'int bus();\nint main() { bus(); }' }, /“bus” is used, but is defined in none/],
    [{ 'a.c': 'int mian() {}' }, /no main\(\)/],
    [{ 'a.c': 'int main() {}', 'b.c': 'int main(int n, char **words) {}' }, /2 programs.*a\.c, b\.c/],
    [{ 'a.c': WITH_TABLE }, /cannot declare WebAssembly tables/],
    [{ 'a.py': 'print(14)' }, /a\.py is not C or C\+\+/],
  ])('%j is no program, and the report says why', async (files, cause) => {
    const report = await check(files);
    expect(report).toMatchObject({ score: 0, failures: ['not-run'] });
    expect(textOf(report)).toMatch(cause);
  });

  test.each([
    ['for (string all; ; ) all += string(1 << 20, 1);', /ran out of memory/],
    ['down(0);', /endless recursion/],
    ['try { stoi("x"); } catch (...) {}', /exception \(invalid_argument\).*no fault of yours/],
    ['for (;;) cerr << "again";', /without end/],
  ])('%s is stopped, and named', async (body, cause) => {
    expect(await lossOf(body)).toMatch(cause);
  });

  test('a player that catches the end of its run makes no more moves', async () => {
    const source = `__attribute__((import_module("env"), import_name("anything"))) int anything(void);
      void say(void) { anything(); puts("nonsense"); }
      __attribute__((target("exception-handling"))) int main() {
        for (int tries = 0; tries < 3; tries++) asm volatile("try\\ncall say\\ncatch_all\\nend_try");
      }`;
    const match = { game: 'commute', level: 'easy', games: 1, seed: '1' };
    const report = await sandbox.examine({ match }, sourceFiles({ 'player.c': source }));
    expect(textOf(report).match(/→ refused/g)).toHaveLength(1);
  });

  test('a loop that makes no call is stopped at the time limit', async () => {
    expect(await lossOf('for (char *all = new char[1 << 24]; ; ) memset(all, 1, 1 << 24);', 0.1)).toContain(
      'still running after 0.1 seconds',
    );
  });

  test.skipIf(process.platform !== 'linux')('a check outlives the killing of its process', async () => {
    await check({ 'a.c': '' });
    const pid = childrenOf(process.pid).at(-1);
    expect(readFileSync(`/proc/${pid}/environ`, 'utf8')).not.toContain('PATH=');
    const report = check({ 'a.cpp': commuteInCpp() });
    process.kill(pid, 'SIGKILL');
    expect((await report).score).toBe(100);
  });

  test('a file that blows up the compiler gets a report', async () => {
    const bomb = '#define A(x) x x x x x x x x x x\n#define B(x) A(A(A(x)))\nint main() { int i; B(B(B(i++;))) }';
    expect(textOf(await check({ 'a.c': bomb }))).toContain('expands without end');
  });
});

test.skipIf(process.platform !== 'linux')('a program that hangs does not outlive a killed parent', async () => {
  const script = `import { createSandbox } from './dist/src/programs/sandbox/sandbox.js';
    const files = [{ name: 'a.c', bytes: Buffer.from('int main() { for (;;); }') }];
    const match = { game: 'commute', level: 'classic', games: 1, seed: '1' };
    const sandbox = createSandbox();
    await sandbox.examine({ match }, [{ name: 'a.c', bytes: Buffer.from('') }]);
    sandbox.examine({ match, seconds: 1000 }, files);
    setTimeout(console.log, 500);`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script]);
  onTestFinished(() => void parent.kill());
  await once(parent.stdout, 'data');
  const [child] = childrenOf(parent.pid);
  parent.kill('SIGKILL');
  // A process that has ended but is not yet collected has no command line.
  await expect.poll(() => existsSync(`/proc/${child}`) && readFileSync(`/proc/${child}/cmdline`, 'utf8')).toBeFalsy();
});

test.each([
  [{ 'a.CPP': 102_400 }, undefined],
  [
    { 'a.cpp': 102_400, 'a.h': 1 },
    { cause: 'too-large', kilobytes: 101, limit: 100 },
  ],
  [
    { 'a.cpp': 1, 'a.docx': 1 },
    { cause: 'not-source', name: 'a.docx' },
  ],
  [{ 'a.h': 1 }, { cause: 'only-headers' }],
  [
    { 'a.c': 1, 'b.c': 1, 'c.c': 1, 'd.c': 1, 'e.c': 1, 'f.c': 1 },
    { cause: 'too-many', count: 6, limit: 5 },
  ],
])('the names and sizes %j are judged before anything is read', (sizes, refusal) => {
  expect(refusalOf(Object.entries(sizes).map(([name, size]) => ({ name, size })))).toEqual(refusal);
});

test('of the files beside a source file, only those that it includes are read, and no link or other program', () => {
  const folder = scratch();
  const elsewhere = join(scratch(), 'secret.h');
  const files = {
    'main.cpp': `#include "Rides.h"\n#include "link.h"\n#include "${elsewhere}"\n#include "classmate.cpp"`,
    'classmate.cpp': 'int main() {}',
    'rides.h': '#include "miles.h"\n#include "rides.h"',
    'miles.h': '',
    'other.h': '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  writeFileSync(elsewhere, '');
  symlinkSync(elsewhere, join(folder, 'link.h'));
  expect(readSourceFiles([join(folder, 'main.cpp')]).map(({ name }) => name)).toEqual([
    'main.cpp',
    'rides.h',
    'miles.h',
  ]);
  expect(() => readSourceFiles([join(folder, 'mian.cpp')])).toThrow('there is no such file');
});
