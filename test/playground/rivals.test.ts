import { MessageFlags } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LocalDiscord } from '../../playground/local-discord/index.js';
import { type Board, BoardReader } from '../../playground/simulated/board-reader.js';
import { Simulation } from '../../playground/simulated/simulation.js';
import { chooseMove, type PlayStyle } from '../../playground/simulated/student.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { possibleCounts } from '../../src/games/hunt/solver.js';
import { distanceSentence, explorerSentence } from '../../src/games/hunt/text.js';
import { hunt } from '../../src/games/index.js';
import { TEST_DISCORD } from '../support/noon.js';
import { chromiumPath, launchChromium, run } from './browser.js';
import { button, row, startSmallBot } from './small-bot.js';
import { openTab, startTestPlayground } from './tabs.js';

const card = (playId: string, style = 3) => ({
  content: 'Rennen',
  components: [row({ ...button('Spielen', playId), style }, button('Beenden', '1:end-race:7'))],
});

/** Its cards are in German, and its races are two rounds of one bus ride. `/race` takes the id of the card's button. */
async function startRaceBot(connection: { token: string; apiUrl: string }) {
  const options = [{ type: 3, name: 'id', description: 'Id' }];
  const bot = await startSmallBot(connection, [{ name: 'race', description: 'Race', options }]);
  const finishers: string[] = [];
  const board = (round: number) => ({
    content: 'You are 2 mile(s) from campus!',
    components: [row(button('Bus · 2 miles', `ride:${round}`))],
  });
  bot.handle = (it) => {
    if (it.isChatInputCommand()) return it.reply(card(it.options.getString('id') ?? '1:race:7'));
    if (!it.isButton()) return undefined;
    if (it.customId === '1:end-race:7') return it.update(card('1:race:7', 2));
    if (it.customId === 'ride:1') return it.update({ content: '100 points', components: [row(button('Next round'))] });
    if (it.customId === 'Next round') return it.update(board(2));
    if (it.customId !== 'ride:2') return it.reply({ ...board(1), flags: MessageFlags.Ephemeral });
    finishers.push(it.user.displayName);
    return it.update({ content: '100 points', components: [] });
  };
  return { ...bot, finishers };
}

async function startRaceSimulation() {
  const discord = await LocalDiscord.start(TEST_DISCORD);
  const bot = await startRaceBot(discord);
  const simulation = new Simulation(discord, 0);
  onTestFinished(async () => {
    simulation.stop();
    await bot.stop();
    await discord.stop();
  });
  return {
    simulation,
    finishers: bot.finishers,
    ada: discord.addPerson({ name: 'Ada', channel: discord.addChannel() }),
  };
}

describe('rivals', () => {
  test('play every round of a race whose card is in another language, once', async () => {
    const { simulation, finishers, ada } = await startRaceSimulation();
    const { message } = await ada.command('race');
    await simulation.addRivals(ada.channel, message);
    await expect.poll(() => finishers.toSorted()).toEqual(['Remy (simulated)', 'Suki (simulated)', 'Theo (simulated)']);
    await expect(simulation.addRivals(ada.channel, message)).rejects.toThrow('already');
  });

  test('keep out of a race that is over', async () => {
    const { simulation, ada } = await startRaceSimulation();
    const { message } = await (await ada.command('race')).press('Beenden');
    await expect(simulation.addRivals(ada.channel, message)).rejects.toThrow('over');
  });

  test.skipIf(!chromiumPath)("are offered to a student under a race's card, until they have joined", async () => {
    const playground = await startTestPlayground(startRaceBot);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await openTab(browser, `${playground.url}/#ada/general`);
    const add = (await run(page, '/race')).getByRole('button', { name: 'Add 3 simulated rivals' });
    await add.click();
    await expect.poll(() => page.getByRole('status').innerText()).toContain('3 simulated rivals are racing');
    expect(await add.count()).toBe(0);
    expect(await page.getByRole('button', { name: 'Add a simulated class' }).count()).toBe(0);
  });
});

test('a class takes neither a race nor a shared daily for a contest', async () => {
  const { simulation, finishers, ada } = await startRaceSimulation();
  await ada.command('race');
  await ada.command('race', { id: '1:play:daily-2021-03-04' });
  await expect(simulation.addClass(ada.channel)).rejects.toThrow('No contest is open');
  await ada.command('race', { id: '1:play:7' });
  await simulation.addClass(ada.channel);
  await expect.poll(() => finishers.length).toBe(30);
});

describe('a habit', () => {
  const moveWith = (habits: PlayStyle['habits'], board: Partial<Board>, reader = new BoardReader()) => {
    const whole = { text: '', buttons: [], codeBlocks: [], ...board };
    return chooseMove({ habits, skill: 1, paceMs: 0 }, reader.bestMove(whole), whole);
  };

  test('takes the fastest ride that fits, although it strands the student', () => {
    const buttons = ['Bus · 3 miles', 'Subway · 5 miles', 'Jetpack · 11 miles'];
    const board = { text: '**You are 9 mile(s) from campus!**', buttons };
    expect(moveWith([], board)).toEqual({ press: 'Bus · 3 miles' });
    expect(moveWith(['fastest-ride'], board)).toEqual({ press: 'Subway · 5 miles' });
  });

  test('splits a straight line in Map', () => {
    const board = { codeBlocks: ['0 X - F\n1 - - -\n2 - - -'] };
    expect(moveWith(['keeps-searching'], board)).toEqual({ type: 'e 2' });
    expect(moveWith(['splits-lines'], board)).toEqual({ type: 'e 1' });
  });

  test('keeps searching after the clues have fixed the treasure, and finds it in the end', () => {
    const reader = new BoardReader();
    let state = hunt.start({ field: FIELDS.classic, treasure: { x: 3, y: 28 } });
    while (hunt.outcome(state) === 'playing') {
      const view = hunt.view(state);
      const move = moveWith(
        ['keeps-searching'],
        { text: `${explorerSentence(view)}\n${distanceSentence(view)}` },
        reader,
      );
      const result = hunt.play(state, Reflect.get(move, 'type'));
      if (!result.ok) throw new Error('The move was refused.');
      state = result.value;
    }
    const countsBeforeEachMove = possibleCounts(hunt.view(state)).slice(0, -1);
    expect(countsBeforeEachMove.filter((count) => count === 1).length).toBeGreaterThan(2);
  });
});
