import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { requireExercise } from '../../src/exercises/exercise.js';
import { handoutView, reportView } from '../../src/exercises/messages.js';
import { GAME_NAMES } from '../../src/games/list.js';
import { ENGLISH as t } from '../../src/languages/list.js';
import { startClass } from '../support/class.js';

const COMMUTE = readFileSync('playground/page/samples/commute.cpp', 'utf8');
const upload = async (screen, files) => (await screen.press('Check my program')).attach(files);

async function reportOn(screen, files) {
  const waiting = await upload(screen, files);
  await expect.poll(() => waiting.now().text, { timeout: 100_000 }).not.toContain('⏳');
  return waiting.now();
}

test('a posted exercise outlives a restart, and checks a student’s file against the teacher’s numbers, in private', async () => {
  const { discord, host, student, crash } = await startClass();
  const lab = discord.addChannel();
  const own = await host.in(lab).command('exercise', { game: 'commute', distance: 12, speeds: '2, 5, 10' });
  expect([own.isPrivate, own.text]).toEqual([true, expect.stringContaining('You are 12 mile(s) from campus!')]);
  await Promise.all([own.press('Post'), own.press('Post')]);
  await crash();

  const [post, ...more] = discord.messagesIn(lab);
  const wrong = await reportOn(student().look(post), { 'hw.cpp': COMMUTE });
  expect(wrong.text).toMatch(/of \d+ checks passed.*❌.*Fix this first.*You are 12 mile.*You are 14 mile/s);
  const right = await reportOn(wrong, { 'hw.cpp': COMMUTE.replace('= 14', '= 12') });
  expect([right.isPrivate, right.files, right.text]).toEqual([
    true,
    [],
    expect.stringMatching(/All \d+ checks passed/),
  ]);
  expect([more, discord.messagesIn(lab)]).toEqual([[], [post]]);
});

test('a wrong or a large file is refused before it is fetched, and one that Discord loses is asked for again', async () => {
  const { discord, student } = await startClass();
  const handout = await student('Ada', discord.addChannel({ kind: 'dm' })).command('exercise', { game: 'hunt' });
  expect(handout.buttons).toEqual(['Check my program']);
  expect((await upload(handout, { '[x](y).py': '' })).text).toContain('**\\[x\\]\\(y\\).py** is not C or C++');
  expect((await upload(handout, { 'hunt.h': '' })).text).toContain('no `.cpp` or `.c` file');
  expect((await upload(handout, { 'a.cpp': 'x'.repeat(60_000), 'b.cpp': 'x'.repeat(60_000) })).text).toContain(
    '118 KB',
  );
  const isFetch = ({ path }) => path.includes('/attachments/');
  expect(discord.calls.filter(isFetch)).toEqual([]);

  discord.intercept = (call) => (isFetch(call) ? { status: 404 } : undefined);
  for (const _ of [1, 2]) expect((await upload(handout, { 'a.cpp': '' })).text).toContain('could not fetch');
});

test('wrong numbers are refused with their cause', async () => {
  const { host } = await startClass();
  for (const [options, cause] of [
    [{ game: 'map', turns: 3 }, '`turns` is only for `game:commute`'],
    [{ game: 'commute', distance: 0 }, 'from 1 to 99'],
    [{ game: 'commute', speeds: '5 4 3' }, 'three rising'],
    [{ game: 'commute', distance: 99 }, 'nobody can win'],
    [{ game: 'hunt', start: '0,31' }, 'from 1 to 30'],
  ])
    expect((await host.command('exercise', options)).text).toContain(cause);
});

test('with checking turned off, a handout has no button for it, and an old button says why', async () => {
  const { host } = await startClass({ CHECK_PROGRAMS: 'false' });
  const handout = await host.command('exercise', { game: 'map' });
  expect(handout.buttons).toEqual(['Post']);
  expect((await handout.pressId('1:ask-program:map::::0:')).text).toContain('turned off');
});

test.each(GAME_NAMES)('the handout of %s fits an embed', async (game) => {
  const { embed } = await handoutView(t, requireExercise(game, {}), { canCheck: true, canPost: true });
  expect(embed.description.length).toBeLessThanOrEqual(4096);
});

test('a program’s output cannot leave its code block, and a long cross goes on in a file', () => {
  const output = `\`\`\` @everyone \u202e${'`😀'.repeat(3000)} the end`;
  const report = { summary: '0 of 1 checks passed.', footer: '', tests: [{ name: 'Wins', status: 'failed', output }] };
  const { embed, file } = reportView(t, { game: 'map' }, report, true);
  expect(embed.description.match(/```/g)).toHaveLength(2);
  expect(embed.description).not.toMatch(/\u202e|\p{Surrogate}/u);
  expect(embed.description.length).toBeLessThanOrEqual(4096);
  expect(String(file.bytes)).toContain('the end');
  expect(reportView(t, { game: 'map' }, report, false)).toMatchObject({
    file: undefined,
    embed: { description: expect.stringContaining('cannot attach files') },
  });
});
