import { expect, test } from 'vitest';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { pressAll } from '../support/bot.js';
import { CORNER, ONE_COMMUTE, STRAIGHT, startClassWithDatabase, TRAP, typeAll } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const HIDDEN = { field: FIELDS.easy, treasure: { x: 2, y: 3 } };
const debriefOf = async (host) => (await host.command('contest status')).press('Debrief');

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
    await host.command('contest end');
    await posted('Final results');

    const [debrief, second] = [await debriefOf(host), await debriefOf(teacher())];
    expect(debrief.isPrivate).toBe(true);
    const [, commute, hunt, map] = debrief.text.split(/^## /m);
    expect(commute).toMatch(/### 2 of 3 took the fastest ride that fits\nPlan .*15 = 5 \+ 5 \+ 5/s);
    expect(hunt).toMatch(/### 1 of 2 kept searching after the clues had fixed the treasure\n.*worked example/s);
    expect(map).toMatch(/### 1 of 2 split a straight line\n.*worked example.*east 4, south 4/s);
    expect(debrief.text).not.toMatch(/Ada|Bob|Cyril|Dina|Edgar|0 of|turned back|went past/);

    const answers = await Promise.all([debrief, second, debrief].map((screen) => screen.press('Post to class')));
    expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
    await crash();
    expect((await second.press('Post to class')).text).toContain('posted already');
    expect((await debriefOf(host)).buttons).toEqual([]);
    expect(wall().filter((text) => text.includes('Debrief'))).toEqual([debrief.text]);
  });
});

test('a debrief with no moves has nothing to post, and one that Discord hid can be posted later', async () => {
  const { host, channel, student, rig, wall } = await startClassWithDatabase();
  const ada = student();
  await host.command('contest start', ONE_COMMUTE);
  const board = await ada.command('play');
  await host.command('contest end');
  const empty = await debriefOf(host);
  expect(empty.text).toContain('Nobody made a move');
  expect(empty.buttons).toEqual([]);

  await host.command('contest extend', { player: ada, duration: '1h' });
  await rig(ada, STRAIGHT);
  await pressAll(board, ['Jetpack', 'Jetpack', 'Jetpack']);
  const debrief = await debriefOf(host);
  expect(debrief.text).toContain('nobody made one of the usual mistakes');
  channel.forcesPrivate = true;
  const hidden = await debrief.press('Post to class');
  await expect.poll(() => hidden.now().text).toContain('was not posted');
  channel.forcesPrivate = false;
  await debrief.press('Post to class');
  expect(wall()).toContain(debrief.text);
});

test('a game that nobody finished in time has its worked example too', async () => {
  const { discord, host, student, rig } = await startClassWithDatabase();
  const ada = student();
  await host.command('contest start', { game: 'map', rounds: 1 });
  const board = await ada.command('play');
  await rig(ada, CORNER);
  await typeAll(board, ['e 1', 'e 1']);
  discord.skip(HOUR);
  const { text } = await debriefOf(host);
  expect(text).toContain('1 of 1 split a straight line');
  expect(text).toContain('A worked example');
});

test('a student who is on the way to par in extra time has made no mistake', async () => {
  const { discord, host, student, rig } = await startClassWithDatabase();
  const ada = student();
  await host.command('contest extra-time', { player: ada, factor: 3 });
  await host.command('contest start', ONE_COMMUTE);
  discord.skip(20 * MINUTE);
  const board = await ada.command('play');
  await rig(ada, STRAIGHT);
  await board.press('Jetpack');
  expect((await debriefOf(host)).text).not.toContain('took the fastest ride');
});
