// Where the focus, the scroll position and a double click's second half go when the bot answers.
import { type ButtonInteraction, MessageFlags } from 'discord.js';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, launchChromium, newMessage, PHONE, press, run, type } from './browser.js';
import { button, row, startSmallBot } from './small-bot.js';
import { hiddenPixels, openTab, startTestPlayground } from './tabs.js';

const flags = MessageFlags.Ephemeral;
const BOARD = { content: 'Board', components: [row(...['Move', 'Type', 'Hint', 'Review'].map((it) => button(it)))] };
const longText = (lines: number, start = 'Start', color = 0) => ({
  embeds: [{ title: 'Long', color, description: `${start}${'\n.'.repeat(lines)}` }],
});

/** Shows `/board`, and notes each press that reaches it. Typed text says how it answers. */
async function startBoardBot(connection: { token: string; apiUrl: string }, presses: ButtonInteraction[]) {
  const commands = ['board', 'long'].map((name) => ({ name, description: name }));
  const bot = await startSmallBot(connection, commands);
  bot.handle = (it) => {
    if (it.isChatInputCommand()) return it.reply(it.commandName === 'board' ? BOARD : longText(60));
    if (it.isModalSubmit() && it.isFromMessage()) {
      const answers = {
        win: () => it.update({ content: 'Won', components: [row(button('Again'))] }),
        end: () => it.update({ content: 'Ended', components: [] }),
        post: () => it.reply({ content: 'Posted', flags }),
        read: () => it.update(longText(60)),
        move: () => it.update(longText(60, 'Moved')),
        lose: () => it.update(longText(60, 'Lost', 0xff0000)),
        turn: () => it.update(longText(60, '# Page 2')),
      };
      return answers[it.fields.getTextInputValue('text')]();
    }
    if (!it.isButton()) return undefined;
    presses.push(it);
    const component = { type: 4, custom_id: 'text', style: 1 } as const;
    const answers = {
      Move: () => it.update(`Move ${presses.length}`),
      Type: () =>
        it.showModal({ custom_id: 'box', title: 'Type', components: [{ type: 18, label: 'Text', component }] }),
      Hint: () => it.reply({ content: 'A hint', components: [row(button('Back'))], flags }),
      Back: () => it.deferUpdate().then(() => it.deleteReply()),
      Review: () => it.reply({ ...longText(3), flags }),
    };
    return answers[it.customId]();
  };
  return bot;
}

async function centreOf(part: Locator) {
  const { x, y, width, height } = (await part.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks, taps or presses Enter with a time of the test's choosing, so that the machine's speed does not count. */
async function inputOf(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now();
  return {
    async click(point: { x: number; y: number }, atMs: number, clickCount: number) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const timestamp = (start + atMs) / 1000;
        await devTools.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
      }
    },
    async enter(atMs: number) {
      const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp: (start + atMs) / 1000 };
      await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    },
    async tap(point: { x: number; y: number }, atMs: number) {
      const timestamp = (start + atMs) / 1000;
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    },
  };
}

describe.skipIf(!chromiumPath)('when the bot answers', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function openBoard({ hasTouch = false } = {}) {
    const presses: ButtonInteraction[] = [];
    const { url } = await startTestPlayground((it) => startBoardBot(it, presses));
    const page = await openTab(browser, url, PHONE, hasTouch);
    const board = await run(page, '/board');
    const pressed = () => presses.map(({ customId }) => customId);
    const focused = () => page.locator(':focus').evaluate((it) => it.id || it.textContent);
    return { page, board, presses, pressed, focused };
  }

  test('the focus stays in a message whose modal has removed its own button', async () => {
    const { page, board, focused } = await openBoard();
    await type(board, 'Type', 'win');
    await expect.poll(focused).toBe('Again');
    const second = await run(page, '/board');
    await type(second, 'Type', 'end');
    await expect.poll(focused).toBe(await second.getAttribute('id'));
  });

  test('the focus moves to a message that a button or a modal posts, and back when that is deleted', async () => {
    const { page, board, focused } = await openBoard();
    const hint = await newMessage(page, () => board.getByRole('button', { name: 'Hint' }).press('Enter'));
    expect(await focused()).toBe(await hint.getAttribute('id'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await hint.waitFor({ state: 'detached' });
    expect(await focused()).toBe('Hint');

    const posted = await newMessage(page, () => type(board, 'Type', 'post'));
    await expect.poll(focused).toBe(await posted.getAttribute('id'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(focused).toBe('Type');
  });

  test('a message that comes while the person types a command leaves the focus there', async () => {
    const { page, board, presses, focused } = await openBoard();
    await press(board, 'Move');
    await page.keyboard.press('/');
    await newMessage(page, () => presses[0].followUp('Later'));
    expect(await focused()).toBe('line');
  });

  test.each([100, 400, 500])('a double click with %i ms between its clicks makes one move', async (gapMs) => {
    const { page, board, pressed } = await openBoard();
    const input = await inputOf(page);
    const move = board.getByRole('button', { name: 'Move' });
    await input.click(await centreOf(move), 0, 1);
    await board.getByText('Move 1').waitFor();
    await input.click(await centreOf(move), gapMs, 2);
    // Presses arrive in order, so a second move would be there before this hint.
    await newMessage(page, () => press(board, 'Hint'));
    expect(pressed()).toEqual(['Move', 'Hint']);
  });

  test('a double Enter makes one move, and a later Enter another', async () => {
    const { page, board, pressed } = await openBoard();
    const input = await inputOf(page);
    await board.getByRole('button', { name: 'Move' }).focus();
    await input.enter(0);
    await board.getByText('Move 1').waitFor();
    await input.enter(400);
    await newMessage(page, () => press(board, 'Hint'));
    await board.getByRole('button', { name: 'Move' }).focus();
    await input.enter(1000);
    await board.getByText('Move 3').waitFor();
    await input.enter(1600);
    await expect.poll(pressed).toEqual(['Move', 'Hint', 'Move', 'Move']);
  });

  test('a held Enter key makes one move', async () => {
    const { page, board, pressed } = await openBoard();
    await board.getByRole('button', { name: 'Move' }).focus();
    await page.keyboard.down('Enter');
    await board.getByText('Move 1').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await newMessage(page, () => press(board, 'Hint'));
    expect(pressed()).toEqual(['Move', 'Hint']);
  });

  test.each([150, 450])('a second tap after %i ms does not dismiss the answer, and a later one does', async (gapMs) => {
    const { page, board } = await openBoard({ hasTouch: true });
    const input = await inputOf(page);
    // The link that dismisses an answer appears where a board's last row was.
    const point = await centreOf(board.getByRole('button', { name: 'Hint' }));
    const hint = await newMessage(page, () => input.tap(point, 0));
    const link = (await hint.getByRole('button', { name: 'Dismiss message' }).boundingBox())!;
    const onLink = { x: point.x, y: Math.max(point.y, link.y + 2) };
    await input.tap(onLink, gapMs);
    await board.getByRole('button', { name: 'Move' }).press('Enter');
    await board.getByText('Move 2').waitFor();
    expect(await hint.count()).toBe(1);
    await input.tap(await centreOf(hint.getByRole('button', { name: 'Dismiss message' })), 2000);
    await hint.waitFor({ state: 'detached' });
  });

  test('an arrow leads to the end of a long answer, and goes once the end is in view', async () => {
    const { page } = await openBoard();
    const arrow = page.getByRole('button', { name: 'Scroll to the end' });
    expect(await arrow.isVisible()).toBe(false);
    await run(page, '/long');
    await arrow.click();
    await arrow.waitFor({ state: 'hidden' });
    expect(await page.locator('.scroller').evaluate((it) => it.scrollTop)).toBe(0);
  });

  test('a long answer opens at its start, whether it is new, grows later or replaces a board, and a move does not', async () => {
    const { page, board, presses } = await openBoard();
    const showsStart = (message: Locator) =>
      expect.poll(() => hiddenPixels(message.locator('.embed-title'))).toBeLessThan(1);
    const review = await newMessage(page, () => press(board, 'Review'));
    await presses[0].editReply(longText(60));
    await expect.poll(() => hiddenPixels(review)).toBeGreaterThan(100);
    await showsStart(review);
    await showsStart(await run(page, '/long'));
    const second = await run(page, '/board');
    await type(second, 'Type', 'read');
    await showsStart(second);

    for (const endingOrPage of ['lose', 'turn']) {
      await type(second, 'Type', 'read');
      await type(second, 'Type', 'move');
      await expect.poll(() => hiddenPixels(second.getByRole('button', { name: 'Type' }))).toBeLessThan(1);
      await type(second, 'Type', endingOrPage);
      await showsStart(second);
    }
  });
});
