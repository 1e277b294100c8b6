import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, launchChromium, NO_CHROMIUM, newMessage, PHONE, press, run } from './browser.js';
import { startSamplerBot } from './sampler-bot.js';
import { hiddenPixels, openTab, startTestPlayground } from './tabs.js';

if (!chromiumPath) process.stderr.write(`Skipping the page's tests. ${NO_CHROMIUM}\n`);

async function startSampler(fileWanted?: Promise<void>): Promise<string> {
  return (await startTestPlayground((it) => startSamplerBot(it, fileWanted))).url;
}

describe.skipIf(!chromiumPath)('the page, with a bot that it has never seen', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  test('offers each person the commands that they may use there', async () => {
    const page = await openTab(browser, await startSampler());
    const offered = () => page.locator('.cards b').allInnerTexts();
    expect(await offered()).toEqual(['/echo', '/counter', '/rich', '/file', '/hand-in', '/read', '/admin']);
    await page.getByRole('link', { name: 'Wayfinder' }).click();
    await expect.poll(offered).not.toContain('/admin');
    await page.getByRole('link', { name: 'homework' }).click();
    await expect.poll(offered).toContain('/admin');
    await page.getByRole('link', { name: 'Ada' }).click();
    await expect.poll(offered).not.toContain('/admin');
  });

  test('sends every type of option, from the form and from one line', async () => {
    const page = await openTab(browser, await startSampler());
    await page.getByRole('button', { name: '/admin' }).click();
    await page.getByRole('option', { name: '/admin form' }).click();
    await page.getByLabel(/^count/).fill('3');
    await page.getByLabel('share').fill('0.5');
    await page.getByLabel('loud').selectOption('False');
    await page.getByLabel('who').selectOption('Ben');
    await page.getByLabel('size').selectOption('Large');
    await page.getByLabel('week', { exact: true }).fill('2');
    await page.getByRole('option', { name: 'Week 2' }).click();
    const answer = await newMessage(page, () => page.getByRole('button', { name: 'Send' }).click());
    const sent = await answer.locator('code').innerText();
    expect(JSON.parse(sent)).toEqual([3, 0.5, false, expect.stringMatching(/^\d{17,19}$/), 'l', 'week-id']);

    const typed = await run(page, '/admin form count:3 share: 0.5 loud:false who:@ben size:large week:week-id');
    expect(await typed.locator('code').innerText()).toBe(sent);
    await page.keyboard.type('/admin form count:10\n');
    await expect.poll(() => page.getByRole('status').innerText()).toContain('"count" must be at most 9');
  });

  test('draws markdown, mentions, times and pictures, and fits a phone', async () => {
    const page = await openTab(browser, await startSampler(), PHONE);
    await page.getByRole('button', { name: 'Channels and people' }).click();
    await page.getByRole('link', { name: 'Ada' }).click();
    const message = await run(page, '/rich');
    expect(await message.locator('.markdown p').first().textContent()).toMatch(/^Ada \d+ years ago \*plain\* bold\s*$/);
    expect(await message.locator('li').allInnerTexts()).toEqual(['one', 'two', 'three']);
    expect(await message.locator('small').innerText()).toBe('small print');
    expect(await message.locator('pre').textContent()).toBe(' a  b');
    await expect.poll(() => message.getByAltText('A dot').evaluate((it) => Reflect.get(it, 'naturalWidth'))).toBe(1);
    const embeds = await message.locator('discord-embed').all();
    expect(await Promise.all(embeds.map((embed) => embed.getByAltText('A dot').count()))).toEqual([1, 0]);
    expect(await message.getByAltText('A dot').count()).toBe(1);
    const box = await (await run(page, `/echo text:${'w'.repeat(200)}`)).locator('.embed-title').boundingBox();
    expect(box!.x + box!.width).toBeLessThan(PHONE.width);
  });

  test('keeps what a user types as text', async () => {
    const page = await openTab(browser, await startSampler());
    const text = '<img src=x onerror=alert(1)> <b>hi</b> 123456789012345678 constructor';
    const message = await run(page, `/echo text:${text}`);
    const shown = await message.locator('.markdown, .embed-title, .embed-footer').allInnerTexts();
    expect(shown.map((it) => it.trim())).toEqual([text, text, text]);
    expect(await (await run(page, '/echo text:[x](javascript:alert(1))')).getByRole('link').count()).toBe(0);
  });

  test('shows two tabs the same public message live, and a private one to its owner alone', async () => {
    let deliver = () => {};
    const url = await startSampler(new Promise((resolve) => (deliver = resolve)));
    const [ada, ben] = [await openTab(browser, `${url}/#ada/general`), await openTab(browser, `${url}/#ben/general`)];
    const counter = await run(ada, '/counter');
    const file = await run(ada, '/file');
    await file.getByText('Wayfinder is thinking…').waitFor();
    deliver();
    const [download] = await Promise.all([ada.waitForEvent('download'), file.getByText('grades.csv').click()]);
    expect(download.suggestedFilename()).toBe('grades.csv');
    expect(await readFile(await download.path(), 'utf8')).toBe('a,b');

    await press(counter, 'Add');
    await ben.getByText('Count 1').waitFor();
    expect(await ben.locator('article').count()).toBe(1);
    await file.getByRole('button', { name: 'Dismiss message' }).press('Enter');
    await expect.poll(() => ada.locator('article').count()).toBe(1);
  });

  test('works by keyboard alone', async () => {
    const page = await openTab(browser, await startSampler());
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    const counter = await newMessage(page, () => keys('/', 'ArrowDown', 'Enter', 'Enter'));
    await keys('Shift+Tab', 'ArrowDown');
    await counter.getByText('Count 1').waitFor();
    await keys('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
    await counter.getByText('Count 2').waitFor();
    await keys('Tab', 'Enter');
    await page.getByRole('dialog', { name: 'Naming' }).getByText('Any will do').waitFor();
    await keys('Escape', 'Enter');
    await page.getByRole('dialog').waitFor();
    await keys('Z', 'Enter');
    await counter.getByText('Named Z').waitFor();
    await expect.poll(() => page.locator(':focus').innerText()).toBe('Name');
  });

  test('keeps the focus in the open menu, gives it back, and closes the menu in a wide window', async () => {
    const page = await openTab(browser, await startSampler(), PHONE);
    const menu = page.getByRole('button', { name: 'Channels and people' });
    await menu.press('Enter');
    expect(await page.locator('nav :focus').innerText()).toContain('general');
    for (let count = 0; count < 15; count++) {
      await page.keyboard.press('Tab');
      expect(await page.locator('main :focus').count()).toBe(0);
    }
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').innerText()).toBe('☰');
    await menu.click();
    await page.setViewportSize({ width: 1000, height: 700 });
    await page.locator('.shade').waitFor({ state: 'detached' });
    await run(page, '/counter');
  });

  test('hands in a sample or several files through a modal, and shows the text file that comes back', async () => {
    const page = await openTab(browser, await startSampler(), PHONE);
    const handIn = async (choose: () => Promise<void>) => {
      await page.getByRole('button', { name: '/hand-in' }).click();
      await choose();
      const answer = await newMessage(page, () => page.getByRole('button', { name: 'Submit' }).click());
      await answer.getByText('Read report.txt').click();
      await expect.poll(() => hiddenPixels(answer.locator('summary'))).toBeLessThan(1);
      return answer.locator('pre').innerText();
    };
    const sample = (name: string) => handIn(() => page.getByRole('button', { name }).click());
    expect(await sample('Faulty sample')).toMatch(/^faulty.cpp: #include <iostream>.*if \(miles <= 0\)/s);
    expect(await sample('Correct sample')).toMatch(/^correct.cpp: .*if \(miles == 0\)/s);
    const files = ['a.cpp', 'é.h'].map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(`<b>${name}`) }));
    expect(await handIn(() => page.getByLabel('Program').setInputFiles(files))).toBe('a.cpp: <b>a.cpp\né.h: <b>é.h');
  });

  test('keeps the focus and whatever is half filled in while others change the channel', async () => {
    const url = await startSampler();
    const [page, ben] = [await openTab(browser, url), await openTab(browser, `${url}/#ben/general`)];
    const counter = await run(page, '/counter');
    let count = 0;
    const disturb = async () => {
      await run(ben, `/echo text:Noise ${++count}`);
      await page.getByText(`Noise ${count}`).first().waitFor({ state: 'attached' });
    };
    const finishTyping = async (start: string, end: string) => {
      await page.keyboard.type(start);
      await disturb();
      await page.keyboard.type(end);
      return page.locator(':focus').inputValue();
    };
    expect(await finishTyping('/admin ', 'fo')).toBe('/admin fo');

    await page.keyboard.press('Tab');
    await page.getByLabel('size').selectOption('Large');
    await page.getByLabel('share').focus();
    expect(await finishTyping('0.', '5')).toBe('0.5');
    expect(await page.getByLabel('size').inputValue()).toBe('l');

    await press(counter, 'Name');
    await page.getByRole('dialog').waitFor();
    expect(await finishTyping('Zo', 'e')).toBe('Zoe');
    await page.keyboard.press('Escape');

    await counter.getByRole('combobox').click();
    await page.keyboard.press('End');
    await disturb();
    expect(await counter.locator('select:open').count()).toBe(1);
    await page.keyboard.press('Enter');
    await counter.getByText('Count 5').waitFor();
  });

  test('keeps the focus on a button that moves to another place', async () => {
    const url = await startSampler();
    const [ada, ben] = [await openTab(browser, `${url}/#ada/general`), await openTab(browser, `${url}/#ben/general`)];
    const counter = await run(ada, '/counter');
    await counter.getByRole('button', { name: 'Name' }).focus();
    await ben.locator('article select').selectOption('5');
    await counter.getByRole('button', { name: 'Reset' }).waitFor();
    expect(await ada.locator(':focus').innerText()).toBe('Name');
  });

  test("keeps each person's half-filled command while the tab is someone else", async () => {
    const page = await openTab(browser, await startSampler());
    await page.getByRole('button', { name: '/echo' }).click();
    await page.getByLabel(/^text/).fill('Half');
    await page.getByRole('link', { name: 'Ada' }).click();
    await page.getByPlaceholder('as Ada').waitFor();
    await page.getByRole('link', { name: 'Teacher' }).click();
    expect(await page.getByLabel(/^text/).inputValue()).toBe('Half');
  });

  test('attaches a file of over 5 MB, and keeps the form when one is too large', async () => {
    const page = await openTab(browser, await startSampler());
    const attach = async (size: number) => {
      const file = { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.alloc(size, 'id,') };
      await page.getByLabel(/^table/).setInputFiles(file);
      await page.getByRole('button', { name: 'Send' }).click();
    };
    await page.getByRole('button', { name: '/read' }).click();
    await attach(7_000_000);
    await expect.poll(() => page.getByRole('status').innerText()).toContain('up to 6 MB');
    expect(await page.getByLabel(/^table/).inputValue()).toContain('class.csv');
    await attach(5_500_000);
    await expect
      .poll(() => page.locator('article').innerText())
      .toContain('class.csv has 5500000 characters, from id,');
  });

  test("shows descriptions, choices and times in one person's language", async () => {
    const url = await startSampler();
    const [page, ada] = [await openTab(browser, url), await openTab(browser, `${url}/#ada/general`)];
    const message = await run(page, '/rich');
    await page.getByRole('button', { name: '/admin' }).click();
    await page.getByRole('option', { name: '/admin form' }).click();
    await page.getByLabel("Teacher's language").selectOption('Deutsch');
    await page.getByText('Über form').waitFor();
    expect(await page.locator('#about-size').innerText()).toBe('Über size');
    expect(await page.getByLabel('size').innerText()).toContain('Groß');
    expect(await message.locator('.markdown time').innerText()).toMatch(/^vor \d+ Jahren$/);
    expect(await ada.locator('.cards small').first().innerText()).toBe('About echo');
    await page.getByRole('button', { name: 'Cancel' }).click();
    expect(await (await run(page, '/admin form count:1 size:groß')).locator('code').innerText()).toBe('[1,"l"]');
  });

  test('draws headings, and keeps a right-to-left name from turning its line around', async () => {
    const page = await openTab(browser, await startSampler());
    const heading = await run(page, '/echo text:## Rank 3');
    expect(await heading.locator('.markdown').getByRole('heading').innerText()).toBe('Rank 3');
    expect(await heading.locator('.embed-title').innerText()).toBe('## Rank 3');
    const line = (await run(page, '/echo text:*\u2068שלום\u2069* · **100**')).locator('.markdown');
    const [name, score] = [await line.locator('em').boundingBox(), await line.locator('strong').boundingBox()];
    expect(score!.x).toBeGreaterThan(name!.x);
  });

  test('leaves a phone most of its screen, and brings the controls of an updated board into view', async () => {
    const page = await openTab(browser, await startSampler(), PHONE);
    expect((await page.locator('.scroller').boundingBox())!.height).toBeGreaterThanOrEqual(PHONE.height - 100);
    const counter = await run(page, '/counter');
    for (let count = 0; count < 3; count++) await run(page, '/rich');
    await counter.getByRole('combobox').evaluate((select) => select.scrollIntoView({ block: 'end' }));
    await counter.getByRole('combobox').selectOption('5');
    await counter.getByText('Count 5').waitFor();
    await expect.poll(() => hiddenPixels(counter.getByRole('combobox'))).toBeLessThan(1);
  });

  test('follows new messages after a move on a board that is taller than the screen', async () => {
    const url = await startSampler();
    const [ada, ben] = [
      await openTab(browser, url, { width: 375, height: 400 }),
      await openTab(browser, `${url}/#ben/general`),
    ];
    const counter = await run(ada, '/counter');
    await counter.getByRole('combobox').selectOption('5');
    await counter.getByText('Count 5').waitFor();
    await run(ben, '/echo text:News');
    const news = await ada.locator('.embed-footer').boundingBox();
    expect(news!.y).toBeLessThan((await ada.locator('.composer').boundingBox())!.y);
  });

  test('says so when a press gets no answer', async () => {
    const { url, discord } = await startTestPlayground(startSamplerBot);
    const counter = await run(await openTab(browser, url), '/counter');
    await counter.getByRole('button', { name: 'Ignored' }).click();
    await expect.poll(() => discord.interactions.size).toBe(2);
    discord.timeOutInteractions();
    expect(await counter.getByRole('alert').innerText()).toBe('This interaction failed');
    expect(await counter.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);
  });

  test('shows all 14 options of a subcommand on a phone, and suggests from those that are filled in', async () => {
    const page = await openTab(browser, await startSampler(), PHONE);
    await page.getByRole('combobox', { name: 'Command' }).fill('/admin form');
    await page.keyboard.press('Tab');
    expect(await page.locator('.option').count()).toBe(14);
    await page.getByLabel(/^count/).fill('3');
    await page.getByLabel('note-h').fill('Last');
    await page.getByLabel('week', { exact: true }).fill('2');
    await page.getByRole('option', { name: 'Week 2 of 3' }).click();
    expect(await page.getByLabel('week', { exact: true }).inputValue()).toBe('Week 2 of 3');
    const answer = await newMessage(page, () => page.getByRole('button', { name: 'Send' }).click());
    expect(await answer.locator('code').innerText()).toBe('[3,"week-id","Last"]');
  });
});
