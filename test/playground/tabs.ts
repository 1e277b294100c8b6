import type { Browser, Page, ViewportSize } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** Opens a tab that fails the test if the page throws, logs an error or asks anything of another host. */
export async function openTab(browser: Browser, address: string, viewport?: ViewportSize): Promise<Page> {
  const page = await browser.newPage({ viewport });
  const problems: string[] = [];
  page.setDefaultTimeout(15_000);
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
