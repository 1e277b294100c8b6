import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { type Board, BoardReader, byButton, isPlaying, TYPE_A_MOVE } from '../../playground/simulated/board-reader.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const DISABLED_FEATURES = [
  // Each window would load two hidden pages for its address bar, which doubles the cost of a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's own. These of its entries keep Chromium off the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // A page that has just loaded would ignore input for a moment.
  'PaintHolding',
];

export const NO_CHROMIUM = 'Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.';
export const PHONE = { width: 375, height: 667 };

export const chromiumPath: string | undefined =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: chromiumPath, args });
}

export async function messageIds(page: Page): Promise<string[]> {
  return Promise.all((await page.locator('article').all()).map(async (it) => (await it.getAttribute('id')) ?? ''));
}

/** Does something that brings a new message, and returns that message. */
export async function newMessage(page: Page, act: () => Promise<unknown>): Promise<Locator> {
  const fresh = page.locator(['article', ...(await messageIds(page)).map((id) => `:not(#${id})`)].join('')).first();
  await act();
  return page.locator(`#${await fresh.getAttribute('id')}`);
}

export async function run(page: Page, line: string): Promise<Locator> {
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.fill(line);
  return newMessage(page, () => box.press('Enter'));
}

/** Resolves once the bot has answered. */
export async function press(message: Locator, labelStart: string): Promise<void> {
  await message
    .getByRole('button', { name: new RegExp(`^${labelStart}`) })
    .first()
    .click();
  await message.locator('[aria-busy=true]').waitFor({ state: 'detached' });
}

export async function type(message: Locator, labelStart: string, text: string): Promise<void> {
  await press(message, labelStart);
  const dialog = message.page().getByRole('dialog');
  await dialog.getByRole('textbox').fill(text);
  await dialog.getByRole('textbox').press('Enter');
  await dialog.waitFor({ state: 'detached' });
}

export async function readBoard(message: Locator): Promise<Board> {
  return {
    text: (await message.locator('discord-embed-description').allInnerTexts()).join('\n'),
    buttons: await message.locator('.row button:enabled .label').allInnerTexts(),
    codeBlocks: await message.locator('pre').allInnerTexts(),
  };
}

/** Makes the best moves on the page, until the game ends or `limit` moves are made. */
export async function playBest(message: Locator, limit = 20): Promise<void> {
  const reader = new BoardReader();
  for (let count = 0; count < limit; count++) {
    const board = await readBoard(message);
    if (!isPlaying(board)) return;
    const move = byButton(reader.bestMove(board), board);
    await ('press' in move ? press(message, move.press) : type(message, TYPE_A_MOVE, move.type));
  }
}
