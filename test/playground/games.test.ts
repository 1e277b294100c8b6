import { readdir, readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import type { Playground } from '../../playground/index.js';
import { createLog } from '../../src/bot/log.js';
import { startBot } from '../../src/bot/start.js';
import { loadConfig } from '../../src/cli/settings.js';
import { scratch } from '../support/scratch.js';
import { chromiumPath, launchChromium, NO_CHROMIUM, PHONE, playBest, press, readBoard, run, type } from './browser.js';
import { spawnPlayground } from './spawn-playground.js';
import { openTab, startTestPlayground } from './tabs.js';

if (!chromiumPath) process.stderr.write(`Skipping the games in the browser. ${NO_CHROMIUM}\n`);

describe.skipIf(!chromiumPath)('the bot in Chromium', () => {
  let browser: Browser;
  let playground: Playground;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    playground = await startTestPlayground(({ token, apiUrl }) => {
      const config = loadConfig(scratch(), { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_URL: ':memory:' });
      return startBot(config, createLog('silent', token, String));
    });
  });

  test('`wayfinder playground` offers the games, and nothing reaches the disk', async () => {
    const spawned = await spawnPlayground();
    onTestFinished(spawned.stop);
    const page = await openTab(browser, spawned.url);
    expect(await page.locator('.cards b').allInnerTexts()).toEqual(
      expect.arrayContaining(['/commute', '/hunt', '/map']),
    );
    expect(await readdir(spawned.folder)).toEqual([]);
  });

  test('Commute is won while a classmate watches', async () => {
    const ada = await openTab(browser, `${playground.url}/#ada/general`);
    const ben = await openTab(browser, `${playground.url}/#ben/general`);
    const board = await run(ada, '/commute');
    await press(board, 'Jetpack');
    await ben.getByText('You are 4 mile(s) from campus!').waitFor();
    await press(ben.locator('article').last(), 'Subway');
    await ben.getByRole('button', { name: 'Start your own' }).waitFor();
    await press(board, 'Bus');
    await press(board, 'Bus');
    expect((await readBoard(board)).text).toContain('You have won!');
  });

  test('Hunt is won on a phone, and its review has a picture', async () => {
    const page = await openTab(browser, `${playground.url}/#chloe/dm`, PHONE);
    const board = await run(page, '/hunt');
    await board.getByRole('combobox').selectOption('7');
    await press(board, 'North 7');
    await playBest(board);
    expect((await readBoard(board)).text).toContain('You found the treasure');
    await press(board, 'Review');
    await expect
      .poll(() => page.locator('.picture img').evaluate((it) => Reflect.get(it, 'naturalWidth')))
      .toBeGreaterThan(0);
  });

  test('Map is sized, marked, shifted and left', async () => {
    const board = await run(await openTab(browser, `${playground.url}/#dev/dm`), '/map');
    await press(board, '5');
    await type(board, 'Place X', '1 3');
    await press(board, 'South');
    expect((await readBoard(board)).codeBlocks[0]).toContain('2 - - - X -');
    await press(board, 'Exit');
    expect((await readBoard(board)).text).toContain('Exiting program.');
  });

  test('the simulated class joins a contest, and the teacher downloads the grades', async () => {
    const page = await openTab(browser, `${playground.url}/#teacher/homework`);
    await run(page, '/contest start rounds:1 game:commute ask-id:email');
    await page.getByRole('button', { name: 'My rank' }).waitFor();
    await page.getByRole('button', { name: 'Add a simulated class' }).click();
    const exportedStudents = async () => {
      const file = (await run(page, '/contest export')).locator('.file');
      const [download] = await Promise.all([page.waitForEvent('download'), file.click()]);
      return (await readFile(await download.path(), 'utf8')).match(/\(simulated\),\w+@example\.edu/g)?.length;
    };
    await expect.poll(exportedStudents, { interval: 500 }).toBe(30);
  });
});
