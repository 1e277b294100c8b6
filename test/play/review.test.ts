import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { replay } from '../../src/games/list.js';
import { range } from '../../src/games/range.js';
import { ENGLISH } from '../../src/languages/list.js';
import { reviewView, withPicture } from '../../src/play/explanation.js';
import { drawHunt } from '../../src/play/picture/hunt-picture.js';
import { startDiscordAndBot } from '../support/bot.js';

const paced = (count) =>
  replay(
    'hunt',
    { field: FIELDS.hard, treasure: { x: 1, y: 30 } },
    range(count).map((n) => ['n 9', 'e 9', 's 9', 'w 9'][n % 4]),
  );
const reviewAfter = (moves) => reviewView(ENGLISH, { id: '1', game: 'hunt', state: paced(moves) });

test('the text comes first, and the picture by an edit, where files are allowed', async () => {
  const { discord, student } = await startDiscordAndBot();
  const review = async (where) => (await winRound(await student('Ada', where).command('hunt'))).press('Review');
  const plain = await review(discord.addChannel({ botPermissions: BOT_PERMISSIONS & ~Permission.AttachFiles }));
  const drawn = await review();
  expect(drawn.files).toEqual([]);
  expect(drawn.text).toContain('899 cells');
  await expect.poll(() => drawn.now().files).toHaveLength(1);
  expect(drawn.now().files[0].description).toMatch(/circles cross at the treasure/);
  expect(plain.now().files).toEqual([]);
});

test.each([0, 3, 200])('after %i moves the treasure’s star is in its corner, on opaque paper', async (moves) => {
  const image = await loadImage(drawHunt(reviewAfter(moves).picture.subject));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  expect([...pen.getImageData(93, 85, 1, 1).data]).toEqual([0xf0, 0xb4, 0, 255]);
  expect(pen.getImageData(0, 0, 1, 1).data[3]).toBe(255);
});

test('the review of the longest game fits Discord’s limits', () => {
  const { message, picture } = reviewAfter(1000);
  const { embed, file } = withPicture(message, picture, Buffer.alloc(0));
  expect(embed.description.length).toBeLessThanOrEqual(4096);
  expect(file.description.length).toBeLessThanOrEqual(1024);
  expect(embed.description).toContain('996 more clues');
});
