import type { Language } from '../../languages/translator.js';
import { type Patterns, withoutAccents } from '../../languages/words.js';

// Turns a language's words for days and times into English ones, so that one reader serves all. chrono's own
// translations misread everyday forms: `sexta 23:59` loses its day, and `中午1点` becomes one in the morning.

/** The weekdays from Monday, or the months from January. */
function namesOf(language: string, part: 'weekday' | 'month', length: 'long' | 'short' = 'long'): string[] {
  const { format } = new Intl.DateTimeFormat(language, { [part]: length, timeZone: 'UTC' });
  // 2024 began on a Monday.
  const dateOf = (index: number): number => (part === 'month' ? Date.UTC(2024, index) : Date.UTC(2024, 0, index + 1));
  return Array.from({ length: part === 'month' ? 12 : 7 }, (_, index) =>
    withoutAccents(format(dateOf(index)).toLowerCase()).replace(/\.|-feira/, ''),
  );
}

function calendarWords(language: string): Patterns {
  return (['weekday', 'month'] as const).flatMap((part) => {
    const [long, short] = [namesOf(language, part), namesOf(language, part, 'short')];
    return namesOf('en', part).map((english, index) => [english, `${long[index]}|${short[index]}\\.?`] as const);
  });
}

/** `23h59`, `9 h`, `14.30 Uhr`, `18:00 hrs`. A lone `2h` is left unread, since it is more likely a length of time. */
const HOURS =
  /(?!^[1-6] ?h[a-z]* ?\d*$)\b(\d\d?)(?:[:.](\d\d))? ?(?:h|hr?s|horas?|heures?|uhr)(?![a-z])(?:(?: (?=\d\d$))?(\d\d)(?:min)?)?/g;

function fromEuropean(text: string, words: Patterns): string {
  const pattern = new RegExp(words.map(([, word]) => `(?<![a-z])(${word})(?![a-z])`).join('|'), 'g');
  return text
    .replace(/(?<=[a-z])-(?=feira)|(?<=\b1)[o°](?= )/g, ' ')
    .replace(HOURS, (_, hour: string, before?: string, after?: string) => `${hour}:${before ?? after ?? '00'}`)
    .replace(pattern, (_, ...groups: unknown[]) => ` ${words[groups.findIndex(Boolean)]?.[0]} `);
}

const DIGITS = '零一二三四五六七八九';

function fromChinese(text: string, words: Patterns): string {
  const [weekdays, months] = [namesOf('en', 'weekday'), namesOf('en', 'month')];
  const dated = text
    .replace(/(?:(下)|这|本)?个?(?:周|星期|礼拜)([一二三四五六日天])/g, (_, next: string | undefined, day: string) => {
      const weekday = weekdays['一二三四五六日'.indexOf(day.replace('天', '日'))];
      return ` ${weekday} ${next ? 'next week' : ''} `;
    })
    .replace(/[零一二两三四五六七八九]/g, (digit) => String(DIGITS.indexOf(digit.replace('两', '二'))))
    .replace(/(\d)?十(\d)?/g, (_, tens = '1', units = '0') => `${tens}${units}`)
    .replace(/(?<=\d)\.(?=\d)/g, '/')
    .replace(/(?:(\d{4}) ?年 ?)?(\d\d?) ?月 ?(\d\d?) ?[日号]?/g, (whole, year = '', month: string, day: string) => {
      const name = months[Number(month) - 1];
      return name ? ` ${day} ${name} ${year}; ` : whole;
    })
    .replace(/(\d\d?) ?[点时][钟整]?(?:(半)|(\d\d?)分?)?/g, (_, hour: string, half?: string, minute?: string) =>
      half || minute ? ` ${hour}:${minute?.padStart(2, '0') ?? '30'} ` : ` at ${hour} `,
    );
  return words.reduce((line, [english, word]) => line.replace(new RegExp(word, 'g'), ` ${english} `), dated);
}

/** Takes tidied text without accents. A word that it does not know stays, for the reader to refuse. */
export function toEnglish(text: string, { code, words }: Language): string {
  if (code === 'en') return text;
  return code === 'zh' ? fromChinese(text, words.clock) : fromEuropean(text, [...words.clock, ...calendarWords(code)]);
}
