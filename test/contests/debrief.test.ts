import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { LESSONS } from '../../src/contests/debrief-lessons.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { MISTAKES } from '../../src/games/mistakes.js';
import { TRANSLATORS } from '../../src/languages/list.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { pressAll } from '../support/bot.js';
import { CORNER, ONE_COMMUTE, STRAIGHT, startClassWithDatabase, TRAP, typeAll } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const HIDDEN = { field: FIELDS.easy, treasure: { x: 2, y: 3 } };
const debriefOf = async (host) => (await host.command('contest status')).press('Debrief');

async function pagesOf(first) {
  const pages = [first];
  while (pages.at(-1).has('Next')) pages.push(await pages.at(-1).press('Next'));
  return pages;
}

onBothEngines('a debrief', (newDatabase) => {
  test('counts the class’s own mistakes in students, and is posted once', async () => {
    const { host, teacher, student, rig, wall, crash, posted } = await startClassWithDatabase(newDatabase);
    await host.command('contest start', { name: 'Quiz', rounds: 4 });
    async function play(name, rides, searches, shifts) {
      const player = student(name);
      let board = await player.command('play');
      for (const [puzzle, move, moves] of [
        [TRAP, pressAll, rides],
        [HIDDEN, typeAll, searches],
        [CORNER, typeAll, shifts],
        [TRAP, pressAll, rides],
      ]) {
        if (!moves) break;
        if (board.has('Next round')) board = await board.press('Next round');
        await rig(player, puzzle);
        board = await move(board, moves);
      }
      return player;
    }
    const greedy = ['Jetpack', 'Bus', 'Bus'];
    await play('Ada', ['Subway', 'Subway', 'Subway'], ['n 4', 'e 4', 'w 7', 's 6'], ['e 4', 's 4']);
    await play('Bob', greedy, ['n 4', 'e 4', 'w 3', 'w 4', 's 6'], ['e 2', 'e 2', 's 4']);
    await play('Cyril', greedy);
    await play('Dina');
    await host.command('contest remove', { player: await play('Edgar', greedy) });
    expect((await host.command('contest status')).has('Debrief')).toBe(false);
    expect((await host.command('contest debrief')).text).toContain('has not ended yet');
    await host.command('contest end');
    await posted('Final results');

    const [debrief, second] = [await debriefOf(host), await host.command('contest debrief')];
    const pages = await pagesOf(await teacher().command('contest debrief'));
    expect(pages.map(({ isPrivate }) => isPrivate)).toEqual([true, true, true]);
    const [commute, hunt, map] = pages.map(({ text }) => text);
    expect(commute).toMatch(
      /Mistake: 2 of 3 took the fastest ride that fits\n.*12 − 9 = 3.*dynamic programming.*12 = 6 \+ 6.*A question/s,
    );
    expect(hunt).toMatch(
      /Mistake: 1 of 2 kept searching after the clues had fixed the treasure\n.*trilateration.*4 cells.*1 cell.*east 4, north 6/s,
    );
    expect(map).toMatch(
      /Mistake: 1 of 2 split a straight line\n.*5 moves.*north 2.*breadth-first.*2 \[3\] 3 {2}#.*west 3, north 3, east 1/s,
    );
    expect(pages.map(({ files }) => files.length)).toEqual([0, 1, 0]);
    expect((await pages[2].press('Previous')).text).toBe(hunt);
    expect(commute + hunt + map).not.toMatch(/Ada|Bob|Cyril|Dina|Edgar|0 of|turned back|went past/);

    const answers = await Promise.all([debrief, second, debrief].map((screen) => screen.press('Post to class')));
    expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
    await crash();
    expect((await second.press('Post to class')).text).toContain('posted already');
    expect((await debriefOf(host)).has('Post to class')).toBe(false);
    const [post, ...others] = wall().filter((text) => text.includes('Debrief'));
    expect(others).toEqual([]);
    for (const page of [commute, hunt, map]) expect(post).toContain(page.slice(page.indexOf('# ')));
    expect(answers.find(({ isPrivate }) => !isPrivate).files).toHaveLength(1);
  });

  test('does not change when a student plays on in extra time', async () => {
    const { discord, host, student, rig } = await startClassWithDatabase(newDatabase);
    const [ada, bob] = [student('Ada'), student('Bob')];
    for (const player of [ada, bob]) await host.command('contest extra-time', { player, factor: 3 });
    await host.command('contest start', { game: 'map', rounds: 1, duration: '10m' });
    const fresh = await ada.command('play');
    await rig(ada, CORNER);
    const board = await typeAll(fresh, ['e 4']);
    discord.skip(15 * MINUTE);
    const before = await host.command('contest debrief');
    expect(before.text).toContain('1 played, and nobody made one of the usual mistakes');

    await typeAll(board, ['s 2', 's 2']);
    const late = await bob.command('play');
    await rig(bob, CORNER);
    await typeAll(late, ['e 2', 'e 2', 's 4']);
    expect((await host.command('contest debrief')).text).toBe(before.text);
  });
});

test('a debrief with no moves has nothing to post', async () => {
  const { host, student } = await startClassWithDatabase();
  await host.command('contest start', ONE_COMMUTE);
  await student().command('play');
  await host.command('contest end');
  const empty = await debriefOf(host);
  expect(empty.text).toContain('Nobody made a move');
  expect(empty.buttons).toEqual([]);
});

test('a debrief that Discord hid can be posted later', async () => {
  const { host, channel, student, rig, wall } = await startClassWithDatabase();
  const ada = student();
  await host.command('contest start', ONE_COMMUTE);
  const board = await ada.command('play');
  await rig(ada, STRAIGHT);
  await pressAll(board, ['Jetpack', 'Jetpack', 'Jetpack']);
  await host.command('contest end');
  const debrief = await debriefOf(host);
  channel.forcesPrivate = true;
  const hidden = await debrief.press('Post to class');
  await expect.poll(() => hidden.now().text).toContain('was not posted');
  channel.forcesPrivate = false;
  await debrief.press('Post to class');
  expect(wall()).toContain(debrief.text);
});

test('a round that nobody finished counts, and a page needs no file', async () => {
  const { discord, channel, host, student, rig } = await startClassWithDatabase();
  const ada = student();
  await host.command('contest start', { game: 'hunt', rounds: 1 });
  const board = await ada.command('play');
  await rig(ada, HIDDEN);
  await typeAll(board, ['n 4', 'e 4', 'w 1', 'w 1', 'w 1']);
  discord.skip(HOUR);
  channel.botPermissions = BOT_PERMISSIONS & ~Permission.AttachFiles;
  const page = await host.command('contest debrief');
  expect(page.text).toContain('1 of 1 kept searching');
  expect(page.text).not.toContain('(2, 3)');
  expect(page.files).toEqual([]);
  expect(page.buttons).toEqual(['Post to class']);
});

test.each(TRANSLATORS.map((t) => [t.language.code, t]))('in %s, all three lessons fit one message', (_, t) => {
  for (const mistake of MISTAKES) {
    const lessons = Object.values(LESSONS).map((lesson) => lesson(t, mistake));
    const text = lessons.map(({ failure, idea, solution, question }) => failure + idea + solution + question).join('');
    expect(text).not.toMatch(/undefined|NaN/);
    // Discord allows 6,000 characters. The rest is for the title, the headings and the counts.
    expect(text.length).toBeLessThan(4000);
  }
});
