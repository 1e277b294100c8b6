import parseDuration from 'parse-duration';
import { readNumberWord, tidy } from '../../games/input.js';
import type { Language } from '../../languages/translator.js';
import { inEnglish } from '../../languages/words.js';
import { DAY, SECOND } from '../../time.js';
import { UserError } from '../../user-error.js';
import type { Span } from './calendar.js';

export const CONTEST_LENGTH = { leastMs: 10 * SECOND, mostDays: 30 };
/** How far ahead a contest may open. */
export const LEAD_TIME = { leastMs: 0, mostDays: 180 };

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const UNIT = '(?:weeks?|wks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)';
/** parse-duration skips what it cannot read and adds up the rest, so the whole text is checked first. */
const WELL_FORMED = new RegExp(`^(?:${NUMBER} ?${UNIT} ?)+$`);
const BARE_NUMBER = new RegExp(`^${NUMBER}$`);
const DAYS_OR_WEEKS = new RegExp(`${NUMBER} ?[dw]`, 'g');

function spellOut(text: string): string {
  const line = tidy(text)
    .replace(/^(?:in |for |\+ ?)/, '')
    .replace(/^now$/, '0')
    .replace(/^(?:half(?: an)?|1[/⁄]2) ?(?=[a-z])/, '0.5 ')
    .replace(/^(?:an?|one) /, '1 ')
    .replace(/^[a-z]+(?= )/, (word) => String(readNumberWord(word) ?? word))
    .replace(/^(\d+) ?([a-z]+) and a half$/, '$1.5 $2')
    .replace(/^1 month$/, '30 days')
    .replace(/(\d)-(?=[a-z])/g, '$1 ')
    // A comma before three digits may mean thousands, so it stays and is refused.
    .replace(/(\d),(\d{1,2})(?!\d)/g, '$1.$2')
    .replace(/([a-z])\.?(?: ?,? and | ?, ?)/g, '$1 ')
    .replace(/(\d ?(?:hours?|hrs?|h) ?\d+)$/, '$1 min')
    .replace(/(\d ?(?:minutes?|mins?|m) ?\d+)$/, '$1 s');
  return BARE_NUMBER.test(line) ? `${line} min` : line;
}

/** Reads `90s`, `10`, `1h30`, `1,5 h` or `2 days`. A bare number is minutes. `2 days` are on the calendar, `48h` exact. */
export function readDuration(option: string, text: string, language: Language, limits = CONTEST_LENGTH): Span {
  const line = spellOut(inEnglish(text, language.words.durations));
  const ms = WELL_FORMED.test(line) ? parseDuration(line) : null;
  if (ms === null && !/^-\d/.test(line)) throw new UserError('unreadable-duration', { option });
  if (ms === null || ms < limits.leastMs)
    throw new UserError('too-short', { option, seconds: limits.leastMs / SECOND });
  if (ms > limits.mostDays * DAY) throw new UserError('too-long', { option, days: limits.mostDays });
  const days = Math.floor((parseDuration(line.match(DAYS_OR_WEEKS)?.join(' ')) ?? 0) / DAY);
  return { days, ms: Math.round(ms - days * DAY) };
}
