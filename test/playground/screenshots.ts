// Retakes the pictures in docs/images, by playing in the playground. Run it with `npm run screenshots`.
import type { Locator, Page, ViewportSize } from 'playwright-core';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { launchChromium, newMessage, PHONE, playBest, press, readBoard, run, type } from './browser.js';
import { spawnPlayground } from './spawn-playground.js';

const BOARD_WIDTH = 380;
const DESKTOP = { width: 900, height: 740 };
/** The header and the message box, with their margins. */
const FRAME_HEIGHT = 136;
const SMALLEST_RADIUS = 8;
const CONTEST_WARM_UP_MS = 30_000;

const playground = await spawnPlayground();
try {
  const browser = await launchChromium();
  const open = async (address: string, viewport: ViewportSize, deviceScaleFactor = 1): Promise<Page> => {
    const page = await browser.newPage({ viewport, deviceScaleFactor, locale: 'en-US' });
    await page.goto(`${playground.url}/#${address}`);
    return page;
  };
  try {
    await takeGames(await open('chloe/dm', { width: BOARD_WIDTH, height: 1000 }, 2));
    await takeHunt(await open('ada/general', DESKTOP));
    await takeReview(await open('dev/dm', { ...DESKTOP, height: 1400 }));
    await takePhone(await open('ben/dm', PHONE));
    await takeExpert(await open('ada/dm', PHONE));
    await takeReport(await open('teacher/dm', PHONE));
    await takeContest(await open('teacher/homework', DESKTOP));
  } finally {
    await browser.close();
  }
} finally {
  await playground.stop();
}

async function save(name: string, page: Page, part: Page | Locator = page): Promise<void> {
  await fitToNewest(page);
  // Takes the focus ring and the pointer off the buttons.
  await page.getByRole('heading', { level: 1 }).click();
  await part.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  console.log(`docs/images/${name}.png`);
}

/** Makes the window as tall as the newest message, so that nothing above it is cut in half. */
async function fitToNewest(page: Page): Promise<void> {
  const box = await page.locator('article').last().boundingBox();
  const { width } = page.viewportSize() ?? DESKTOP;
  await page.setViewportSize({ width, height: Math.ceil(box?.height ?? 0) + FRAME_HEIGHT });
  await page.locator('.welcome').evaluate((welcome) => welcome.style.setProperty('visibility', 'hidden'));
  // The scroller is reversed, so 0 is its lower end.
  await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
}

/** Deals again if the opening has happened to find the treasure. */
async function gameUnderWay(page: Page, command: string, opening: (board: Locator) => Promise<void>): Promise<Locator> {
  const board = await run(page, command);
  await opening(board);
  return isPlaying(await readBoard(board)) ? board : gameUnderWay(page, command, opening);
}

/** The three games' boards side by side, each after its first move. */
async function takeGames(page: Page): Promise<void> {
  const pictures: string[] = [];
  for (const command of ['/commute level:medium', '/hunt level:easy', '/map level:medium']) {
    const board = await gameUnderWay(page, command, (it) => playBest(it, 1));
    await page.getByRole('heading', { level: 1 }).click();
    const picture = await board.screenshot({ animations: 'disabled' });
    pictures.push(`<img width="${BOARD_WIDTH}" src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  const background = await page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
  await page.goto('about:blank');
  await page.setViewportSize({ width: pictures.length * BOARD_WIDTH, height: 1000 });
  await page.setContent(`<body style="margin: 0">
    <main style="display: flex; align-items: start; padding: 12px 0; background: ${background}">${pictures.join('')}</main>`);
  await page.locator('main').screenshot({ path: 'docs/images/games.png' });
  console.log('docs/images/games.png');
}

async function takeHunt(page: Page): Promise<void> {
  await gameUnderWay(page, '/hunt', async (board) => {
    await type(board, 'Type a move', 'n 6');
    if (isPlaying(await readBoard(board))) await type(board, 'Type a move', 'e 7');
  });
  await save('hunt', page);
}

/** A treasure close to a stop would draw a circle too small to see. */
async function takeReview(page: Page): Promise<void> {
  const board = await gameUnderWay(page, '/hunt level:classic', (it) => playBest(it, 2));
  const distances = [...(await readBoard(board)).text.matchAll(/([\d.]+) away/g)].map((match) => Number(match[1]));
  if (Math.min(...distances) < SMALLEST_RADIUS) return takeReview(page);
  await playBest(board);
  const review = await newMessage(page, () => press(board, 'Review'));
  await review.locator('.picture img').waitFor();
  await save('review', page, review.locator('.discord-embed-wrapper'));
}

async function takePhone(page: Page): Promise<void> {
  await playBest(await run(page, '/map level:medium'), 1);
  await save('phone', page);
}

async function takeExpert(page: Page): Promise<void> {
  await playBest(await run(page, '/map level:expert'), 1);
  await save('expert', page);
}

async function takeReport(page: Page): Promise<void> {
  const handout = await run(page, '/exercise game:commute');
  await press(handout, 'Check my program');
  await page.getByRole('button', { name: 'Faulty sample' }).click();
  const report = await newMessage(page, () => page.getByRole('button', { name: 'Submit' }).click());
  await report.getByRole('button', { name: 'Check my program' }).waitFor();
  await handout.getByRole('button', { name: 'Dismiss message' }).click();
  await handout.waitFor({ state: 'detached' });
  await save('report', page);
}

async function takeContest(page: Page): Promise<void> {
  await run(page, '/contest start teams:3 name:Friday warm-up');
  await page.getByRole('button', { name: 'My rank' }).waitFor();
  await page.getByRole('button', { name: 'Add a simulated class' }).click();
  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await page.waitForTimeout(CONTEST_WARM_UP_MS);
  await save('contest', page);
}
