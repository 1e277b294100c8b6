import type { Browser, Locator, Page, ViewportSize } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { type PlaygroundOptions, startPlayground } from '../../playground/index.js';
import { TEST_DISCORD } from '../support/noon.js';

/** A playground that lasts as long as the test, with no real deadline and no pauses. */
export async function startTestPlayground(startBot: PlaygroundOptions['startBot']) {
  const playground = await startPlayground({ port: 0, deadlineMs: TEST_DISCORD.deadlineMs, paceMs: 0, startBot });
  onTestFinished(() => playground.stop());
  return playground;
}

/** How far a part of a message is outside the visible part of the channel. */
export async function hiddenPixels(part: Locator): Promise<number> {
  const [room, box] = [await part.page().locator('.scroller').boundingBox(), await part.boundingBox()];
  return Math.max(room!.y - box!.y, box!.y + box!.height - room!.y - room!.height);
}

/** Opens a tab that fails the test if the page throws, logs an error or asks anything of another host. */
export async function openTab(
  browser: Browser,
  address: string,
  viewport?: ViewportSize,
  hasTouch = false,
): Promise<Page> {
  const page = await browser.newPage({ viewport, hasTouch });
  const problems: string[] = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
  page.on('request', (request) => request.url().startsWith(new URL(address).origin) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(address);
  await page.getByRole('combobox', { name: 'Command' }).waitFor();
  return page;
}
