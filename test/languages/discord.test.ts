import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ENGLISH, TRANSLATORS, translatorFor } from '../../src/languages/list.js';
import { startDiscord, startDiscordAndBot } from '../support/bot.js';

const [de, zh] = [translatorFor('de'), translatorFor('zh')];
const ONE_COMMUTE = { game: 'commute', rounds: 1, name: 'Week 1' };
const LOCALES = TRANSLATORS.flatMap((t) => t.language.locales.map((locale) => [locale, t]));

const atHome = (t) => t('commute.from', { miles: 14 });
const speaker = ({ discord, channel }, locale, more = {}) =>
  discord.addPerson({ name: 'Ada', channel, locale, ...more });
const registrations = ({ calls }) => calls.filter(({ method }) => method === 'PUT').length;
const partsOf = (part) => [part, ...(part.options ?? []).flatMap(partsOf)];
const commandNamed = ({ commands }, name) => commands.find((command) => command.name === name);

test('each player of one bot gets boards, buttons and reviews in their own language', async () => {
  const world = await startDiscordAndBot();
  for (const [locale, t] of [...LOCALES, ['th', ENGLISH], ['zh-TW', ENGLISH]]) {
    let board = await speaker(world, locale).command('commute');
    expect(board.text, locale).toContain(atHome(t));
    for (const ride of ['jetpack', 'bus', 'bus']) board = await board.press(t(`commute.${ride}`));
    expect(board.text, locale).toContain(t('commute.won'));
    expect((await board.press(t('button.review'))).text, locale).toContain(t('commute.review.shortest'));
  }
});

test('a board follows a player who changes their language', async () => {
  const ada = speaker(await startDiscordAndBot(), 'de');
  const board = await ada.command('commute');
  ada.locale = 'zh-CN';
  expect((await board.press(de('commute.bus'))).text).toContain(zh('commute.from', { miles: 12 }));
});

test('text boxes take each language’s own words, and refuse in it', async () => {
  const world = await startDiscordAndBot();
  for (const t of TRANSLATORS) {
    const board = await speaker(world, t.language.locales[0]).command('map', { size: 9, row: 4, column: 4 });
    const moved = await board.type(t('button.type-move'), t('brief.e', { steps: 2 }));
    expect(moved.text).toContain(t('map.x-is-at', { row: 4, column: 6 }));
    expect((await moved.type(t('button.type-move'), t('brief.e', { steps: 3 }))).text).toContain(t('move.beyond-map'));
  }
  const empty = await speaker(world, 'zh-CN').command('map', { size: 9 });
  expect((await empty.type(zh('button.place'), '3列4行')).text).toContain(zh('map.placed', { row: 4, column: 3 }));
});

test.each([
  ['the server’s language', 'de', 'zh-CN', de],
  ['its host’s language where the server has chosen none', 'en-US', 'zh-CN', zh],
  ['English where the server has chosen British English', 'en-GB', 'de', ENGLISH],
])('a card and its results are in %s', async (_, guildLocale, hostLocale, t) => {
  const world = await startDiscordAndBot();
  const channel = world.discord.addChannel({ guildLocale });
  const host = speaker(world, hostLocale, { teacher: true, channel });
  expect((await host.command('contest start', ONE_COMMUTE)).text).toContain(
    translatorFor(hostLocale)('host.what-next'),
  );
  const card = await world.posted('Week 1', channel);
  expect(host.look(card).text).toContain(t('card.how'));

  const board = await world.student('Bob', channel).look(card).press(t('button.play'));
  expect(board.text).toContain(ENGLISH('round.of', { round: 1, rounds: 1 }));
  await world.posted(t('card.playing', { count: 1 }), channel);
  await world.bot.stop();
  await world.start();
  await world.teacher(channel).command('contest end');
  await world.posted(t('results.title'), channel);
});

test('a race’s card is in its starter’s language, whatever the server’s or a rival’s', async () => {
  const world = await startDiscordAndBot();
  const channel = world.discord.addChannel({ guildLocale: 'de' });
  const card = await speaker(world, 'zh-CN', { channel }).command('race', { game: 'commute', rounds: 1 });
  expect(card.text).toContain(zh('race.how'));
  const board = await world.student('Bob', channel).look(card.message).press(zh('button.play'));
  expect(board.text).toContain(ENGLISH('round.of', { round: 1, rounds: 1 }));
  await expect.poll(() => card.now().text).toContain('Bob');
  expect(card.now().text).toContain(zh('race.how'));
});

test('an alias is drawn in the card’s language, and is the same everywhere', async () => {
  const world = await startDiscordAndBot();
  const host = speaker(world, 'de', { teacher: true });
  await host.command('contest start', { ...ONE_COMMUTE, anonymous: true });
  const ada = speaker(world, 'zh-CN');
  const board = await ada.command('play');
  const [{ alias }] = parse((await host.command('contest export')).files[0].bytes, { bom: true, columns: true });
  const [quality, animal] = alias.split(' ');
  expect(de('alias.qualities').split(', ')).toContain(quality);
  expect(de('alias.animals').split(', ')).toContain(animal);

  expect(board.text).toContain(zh('round.alias', { alias }));
  const card = await world.posted(alias);
  ada.locale = 'en-US';
  expect((await ada.look(card).press(de('button.rank'))).text).toContain(ENGLISH('rank.alias', { alias }));
});

test('an export is the same file in every language', async () => {
  const world = await startDiscordAndBot();
  await speaker(world, 'de', { teacher: true }).command('contest start', {
    ...ONE_COMMUTE,
    teams: 2,
    'ask-id': 'email',
  });
  const board = await (await speaker(world, 'zh-CN').command('play')).submit('ada@example.edu');
  await board.press(board.buttons[0]);
  await world.teacher().command('contest end');
  for (const format of ['csv', 'canvas', 'moodle']) {
    const [english] = (await world.teacher().command('contest export', { format, points: 10 })).files;
    const text = Buffer.from(english.bytes).toString();
    expect(text).toContain('ada@example.edu');
    if (format === 'csv') expect(parse(text, { bom: true, columns: true })[0].team).toMatch(/^(Red|Blue)$/);
    for (const [locale] of LOCALES) {
      const [file] = (await speaker(world, locale, { teacher: true }).command('contest export', { format, points: 10 }))
        .files;
      expect(file.name, locale).toBe(english.name);
      expect(Buffer.from(file.bytes).toString(), locale).toBe(text);
    }
  }
});

test.each([
  ['en', ENGLISH],
  ['Deutsch', de],
])('BOT_LANGUAGE=%s fixes boards, cards and descriptions for all', async (value, t) => {
  const world = await startDiscordAndBot({ BOT_LANGUAGE: value });
  const channel = world.discord.addChannel({ guildLocale: 'zh-CN' });
  const host = speaker(world, 'zh-CN', { teacher: true, channel });
  expect((await host.command('commute')).text).toContain(atHome(t));
  await host.command('contest start', ONE_COMMUTE);
  expect(host.look(await world.posted('Week 1', channel)).text).toContain(t('card.how'));

  expect(commandNamed(world.discord, 'hunt').description).toBe(t('command.hunt'));
  expect(commandNamed(world.discord, 'hunt').options[0].description).toBe(t('option.level'));
  expect(world.discord.commands.flatMap(partsOf).filter((part) => part.description_localizations)).toEqual([]);
  await world.bot.stop();
  await world.start({ BOT_LANGUAGE: value });
  expect(registrations(world.discord)).toBe(1);
});

test('a bad BOT_LANGUAGE ends the bot with one sentence that lists the good ones', async () => {
  const { discord, run } = await startDiscord();
  const { code, output } = await run(['bot'], { BOT_LANGUAGE: 'Klingon' }).finish();
  expect(code).toBe(1);
  expect(output).toMatch(/^BOT_LANGUAGE must be one of .*\.\n$/);
  expect(output).toContain(TRANSLATORS.map((t) => t.language.code).join(', '));
  expect(registrations(discord)).toBe(0);
});

test('commands are described in every language, under their English names', async () => {
  const { discord } = await startDiscordAndBot();
  const others = LOCALES.filter(([, t]) => t !== ENGLISH);
  expect(commandNamed(discord, 'hunt').description_localizations).toEqual(
    Object.fromEntries(others.map(([locale, t]) => [locale, t('command.hunt')])),
  );
  for (const part of discord.commands.flatMap(partsOf)) {
    expect(Object.keys(part.description_localizations), part.name).toEqual(others.map(([locale]) => locale));
    expect(part.name_localizations ?? {}, part.name).toEqual({});
  }
});

test.each([
  ['a command', (hunt) => hunt.description_localizations],
  ['an option', (hunt) => hunt.options[0].description_localizations],
  ['a choice', (hunt) => hunt.options[0].choices[0].name_localizations],
])('commands are registered once, and again when the translation of %s has changed', async (_, translationsIn) => {
  const { discord, start } = await startDiscord();
  const runOnce = async () => (await start()).stop();
  const translations = () => translationsIn(commandNamed(discord, 'hunt'));
  await runOnce();
  await runOnce();
  expect(registrations(discord)).toBe(1);

  const current = translations().de;
  translations().de = 'veraltet';
  await runOnce();
  expect(registrations(discord)).toBe(2);
  expect(translations().de).toBe(current);
});

test.each([
  ['set', {}, { BOT_LANGUAGE: 'en' }],
  ['cleared', { BOT_LANGUAGE: 'en' }, {}],
])('commands are registered again when BOT_LANGUAGE is %s', async (_, before, after) => {
  const { discord, start } = await startDiscord();
  for (const env of [before, after]) await (await start(env)).stop();
  expect(registrations(discord)).toBe(2);
});
