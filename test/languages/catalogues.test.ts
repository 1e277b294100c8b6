import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { definitions } from '../../commands/index.js';
import { commute, commuteTrack } from '../../src/games/index.js';
import { DIRECTIONS } from '../../src/games/shift.js';
import { ENGLISH, TRANSLATORS } from '../../src/languages/list.js';

const english = ENGLISH.language.sentences;
const KEYS = Object.keys(english);
const keysLike = (pattern) => KEYS.filter((key) => pattern.test(key));
/** Their backticks hold examples, which a language may give in its own words. */
const WITH_EXAMPLES = /^refusal\.(time-unreadable|time-ambiguous-date|unreadable-duration|no-zone)$/;
const COMMON_ENGLISH = /\b(the|you|your|with|and|from|this|moves|players?|again|treasure)\b/i;

const parse = (sentence, code = 'en') => new IntlMessageFormat(sentence, code, undefined, { ignoreTag: true }).getAst();
const flatten = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => flatten(value))]);
/** Type 0 is plain text, and the `#` of a plural has no name. */
const argumentsOf = (sentence) => flatten(parse(sentence)).filter(({ type, value }) => type !== 0 && value);
const placeholders = (sentence) => [...new Set(argumentsOf(sentence).map(({ value }) => value))].sort();
const columns = (text) => text.length + (text.match(/[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu)?.length ?? 0);

/** The sentence with each plural form and each direction. */
function samples(t, key) {
  return [0, 1, 2, 1_000_000].map((number, index) => {
    const values = placeholders(english[key]).map((name) => [name, name === 'direction' ? DIRECTIONS[index] : number]);
    return t(key, Object.fromEntries(values));
  });
}

describe.each(TRANSLATORS.map((t) => [t.language.code, t]))('%s', (code, t) => {
  const { sentences } = t.language;
  const byKey = (keys, read, catalogue = sentences) =>
    Object.fromEntries(keys.map((key) => [key, read(catalogue[key])]));
  const expectAsInEnglish = (read, keys = KEYS) => expect(byKey(keys, read)).toEqual(byKey(keys, read, english));

  test('has just the English keys, in their order', () => {
    expect(Object.keys(sentences)).toEqual(KEYS);
  });

  test('has only sentences that parse', () => {
    for (const key of KEYS) expect(() => parse(sentences[key], code), key).not.toThrow();
  });

  test('has the placeholders of the English', () => {
    expectAsInEnglish(placeholders);
  });

  test('formats every sentence, leaving nothing raw', () => {
    for (const key of KEYS) {
      for (const text of samples(t, key)) expect(text, key).not.toMatch(/^$|[{}]|undefined|NaN/);
    }
  });

  test('tells the four directions apart', () => {
    for (const key of ['move.beyond-field', 'move.rock']) {
      expect(new Set(DIRECTIONS.map((direction) => t(key, { direction, steps: 2 }))).size, key).toBe(4);
    }
  });

  test('keeps the bold marks', () => {
    expectAsInEnglish((sentence) => sentence.split('**').length - 1);
  });

  test('keeps the emoji', () => {
    expectAsInEnglish((sentence) => sentence.match(/\p{Extended_Pictographic}/gu));
  });

  test('keeps commands and options in English', () => {
    const keys = KEYS.filter((key) => !WITH_EXAMPLES.test(key));
    expectAsInEnglish((sentence) => sentence.match(/`[^`]*`/g)?.sort(), keys);
  });

  test('keeps the marks of the drawings', () => {
    expectAsInEnglish((sentence) => sentence.slice(0, 2), keysLike(/^key\.(?!scale|close-up|map-size)/));
  });

  test.skipIf(t === ENGLISH)('has no common English word left', () => {
    const isEnglish = (text) => COMMON_ENGLISH.test(text.replace(/`[^`]*`/g, ''));
    expect(KEYS.filter((key) => samples(t, key).some(isEnglish))).toEqual([]);
  });

  test.each([
    ['board.resumed', 'button.new-game'],
    ['hint.cost', 'button.show-move'],
    ['commute.hint.lost', 'button.review'],
    ['card.how', 'button.play'],
    ['card.own-result', 'button.play'],
    ['race.how', 'button.play'],
    ['help.levels.how', 'button.hint'],
    ['help.levels.how', 'button.review'],
    ['refusal.cannot-attach', 'permission.AttachFiles'],
    ['refusal.download-in-dm', 'permission.AttachFiles'],
  ])('%s uses the label of %s', (key, label) => {
    expect(sentences[key]).toContain(t(label));
  });

  test.each([
    ['descriptions of commands and options', 100, /^(command|option)\./],
    [
      'titles and labels of text boxes',
      45,
      /^(button\.(type-move|place|update)|box\.(shift|\w+-cell)|id\.(title|label-\w+))$/,
    ],
    ['labels of buttons', 80, /^button\.|^commute\.ride-button$/],
  ])('keeps %s within %i characters', (_, most, pattern) => {
    expect(keysLike(pattern).filter((key) => samples(t, key).some((text) => text.length > most))).toEqual([]);
  });

  test('keeps the whole description of a text box within 100 characters', () => {
    const range = t('box.cell-range', { last: 8 });
    for (const description of [
      `${t('hunt.you-are-at', { point: '(30, 30)' })} ${t('box.directions')}`,
      `${t('map.x-is-at', { row: 8, column: 8 })} ${t('box.directions')}`,
      `${range} ${t('box.row-given', { row: 8 })}`,
      `${range} ${t('box.column-given', { column: 8 })}`,
      t('id.who-sees'),
    ]) {
      expect(description.length, description).toBeLessThanOrEqual(100);
    }
  });

  test('fits four direction buttons into a phone’s row', () => {
    for (const direction of DIRECTIONS) expect(columns(t(`button.${direction}`, { steps: 25 }))).toBeLessThanOrEqual(9);
  });

  test('fits the commute’s track onto a phone', () => {
    const [home, campus] = [t('commute.home'), t('commute.campus')];
    expect(columns(home)).toBeLessThanOrEqual(10);
    expect(columns(campus)).toBeLessThanOrEqual(10);
    const [labels] = commuteTrack(commute.start(commute.deal('classic')), home, campus).split('\n');
    expect(columns(labels)).toBeLessThanOrEqual(28);
  });

  test.each(['alias.qualities', 'alias.animals'])('has 32 different %s', (key) => {
    const words = t(key).split(', ');
    expect(words).toHaveLength(32);
    expect(new Set(words).size).toBe(32);
    // An alias is shown without escapes.
    for (const word of words) expect(word).toMatch(/^\p{L}+(?:[ -]\p{L}+)*$/u);
  });
});

/** As Discord counts: each name, description and value, in its longest translation. */
function sizeOf(part) {
  const longest = (field) =>
    Math.max(...[part[field], ...Object.values(part[`${field}_localizations`] ?? {})].map((text) => text?.length ?? 0));
  const own = longest('name') + longest('description') + String(part.value ?? '').length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, inner) => sum + sizeOf(inner), own);
}

test.each(definitions(undefined))('the command $name has at most 8,000 characters', (command) => {
  expect(sizeOf(command)).toBeLessThanOrEqual(8000);
});
