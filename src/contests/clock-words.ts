// Turns a language's words for days and times into English ones, so that one reader serves all. chrono's own
// translations misread everyday forms: `sexta 23:59` loses its day, and `中午1点` becomes one in the morning.

export type ClockLanguage = 'en' | 'es' | 'pt' | 'fr' | 'de' | 'zh';

/** An English word, and a pattern without accents for what stands for it. Earlier rows win. */
type Words = readonly (readonly [english: string, pattern: string])[];

const WORDS: Readonly<Record<Exclude<ClockLanguage, 'en' | 'zh'>, Words>> = {
  es: [
    ['overmorrow', 'pasado manana'],
    ['morning', '(?:de|por|en) la (?:manana|madrugada)'],
    ['afternoon', '(?:de|por|en) la tarde|del mediodia'],
    ['night', '(?:de|por|en) la noche'],
    ['today afternoon', 'esta tarde'],
    ['tonight', 'esta noche'],
    ['today', 'hoy'],
    ['tomorrow', 'manana'],
    ['noon', 'mediodia'],
    ['midnight', 'medianoche'],
    ['next', 'proximo|que viene'],
    ['march', '(?<=de )mar'],
    ['at', 'a las?|al?(?!\\.)|las?'],
    ['', 'el|del?|este|hasta'],
  ],
  pt: [
    ['overmorrow', 'depois de amanha'],
    ['morning', '(?:d[ae]|pela) (?:manha|madrugada)'],
    ['afternoon', '(?:d[ae]|a) tarde'],
    ['night', '(?:d[ae]|a) noite'],
    ['today', 'hoje'],
    ['tomorrow', 'amanha'],
    ['noon', 'meio[ -]dia'],
    ['midnight', 'meia[ -]noite'],
    ['next', 'proxim[ao]|que vem'],
    ['at', 'as?(?!\\.)|ao'],
    ['', 'de|dia|n[ao]|n?est[ae]|ate|feira'],
  ],
  fr: [
    ['overmorrow', 'apres[ -]demain'],
    ['today', "aujourd['’]?hui"],
    ['tomorrow', 'demain'],
    ['tonight', 'ce soir'],
    ['morning', '(?:du )?matin'],
    ['afternoon', "(?:de l['’])?apres[ -]midi"],
    ['night', '(?:du )?soir'],
    ['noon', 'midi'],
    ['midnight', 'minuit'],
    ['next', 'prochain'],
    ['at', 'a'],
    ['', 'le|ce|(?<=\\b1)er'],
  ],
  de: [
    ['overmorrow', 'ue?bermorgen'],
    ['morning', '(?<=(?:tag|mittwoch|heute) )morgen|morgens|frue?h|vormittags?'],
    ['afternoon', 'nachmittags?'],
    ['night', 'abends?'],
    ['today', 'heute'],
    ['tomorrow', 'morgen'],
    ['noon', 'mittags?'],
    ['midnight', 'mitternacht'],
    ['next', '(?:nae?chste|kommende)[nr]'],
    ['march', 'maerz'],
    ['at', 'um'],
    ['', '(?<!\\d)am|de[mnr]|diesen|bis'],
  ],
};

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** The weekdays from Monday, or the months from January. */
function namesOf(language: string, part: 'weekday' | 'month', length: 'long' | 'short' = 'long'): string[] {
  const { format } = new Intl.DateTimeFormat(language, { [part]: length, timeZone: 'UTC' });
  // 2024 began on a Monday.
  const dateOf = (index: number): number => (part === 'month' ? Date.UTC(2024, index) : Date.UTC(2024, 0, index + 1));
  return Array.from({ length: part === 'month' ? 12 : 7 }, (_, index) =>
    withoutAccents(format(dateOf(index)).toLowerCase()).replace(/\.|-feira/, ''),
  );
}

function calendarWords(language: string): Words {
  return (['weekday', 'month'] as const).flatMap((part) => {
    const [long, short] = [namesOf(language, part), namesOf(language, part, 'short')];
    return namesOf('en', part).map((english, index) => [english, `${long[index]}|${short[index]}\\.?`] as const);
  });
}

/** `23h59`, `9 h`, `14.30 Uhr`, `18:00 hrs`. A lone `2h` is left unread, since it is more likely a length of time. */
const HOURS =
  /(?!^[1-6] ?h[a-z]* ?\d*$)\b(\d\d?)(?:[:.](\d\d))? ?(?:h|hr?s|horas?|heures?|uhr)(?![a-z])(?:(?: (?=\d\d$))?(\d\d)(?:min)?)?/g;

function fromEuropean(text: string, words: Words): string {
  const pattern = new RegExp(words.map(([, word]) => `(?<![a-z])(${word})(?![a-z])`).join('|'), 'g');
  return text
    .replace(/(?<=[a-z])-(?=feira)|(?<=\b1)[o°](?= )/g, ' ')
    .replace(HOURS, (_, hour: string, before?: string, after?: string) => `${hour}:${before ?? after ?? '00'}`)
    .replace(pattern, (_, ...groups: unknown[]) => ` ${words[groups.findIndex(Boolean)]?.[0]} `);
}

const DIGITS = '零一二三四五六七八九';
const CHINESE: Words = [
  ['tonight', '今晚'],
  ['tomorrow night', '明晚'],
  ['tomorrow morning', '明早'],
  ['today', '今[天日]'],
  ['tomorrow', '明[天日]'],
  ['overmorrow', '后天'],
  ['morning', '上午|早上|早晨|凌晨'],
  ['afternoon', '下午|傍晚'],
  ['night', '晚上?'],
  ['noon', '中午|正午'],
  ['midnight', '午夜'],
];

function fromChinese(text: string): string {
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
  return CHINESE.reduce((line, [english, word]) => line.replace(new RegExp(word, 'g'), ` ${english} `), dated);
}

/** Takes tidied text without accents. A word that it does not know stays, for the reader to refuse. */
export function toEnglish(text: string, language: ClockLanguage): string {
  if (language === 'en') return text;
  return language === 'zh' ? fromChinese(text) : fromEuropean(text, [...WORDS[language], ...calendarWords(language)]);
}
