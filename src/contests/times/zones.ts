import { distance } from 'fastest-levenshtein';
import { tidy } from '../../games/input.js';

const MAX_SUGGESTIONS = 25;

/** Node lists the first name that a zone ever had. It accepts today's too. */
const RENAMED: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Catamarca': 'America/Argentina/Catamarca',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Cordoba': 'America/Argentina/Cordoba',
  'America/Godthab': 'America/Nuuk',
  'America/Indianapolis': 'America/Indiana/Indianapolis',
  'America/Jujuy': 'America/Argentina/Jujuy',
  'America/Louisville': 'America/Kentucky/Louisville',
  'America/Mendoza': 'America/Argentina/Mendoza',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

/** Offered first, with other names that a teacher may know each by. */
const COMMON: Readonly<Record<string, readonly string[]>> = {
  'America/New_York': ['US/Eastern', 'New York City', 'Nueva York', 'Nova York'],
  'America/Chicago': ['US/Central'],
  'America/Denver': ['US/Mountain'],
  'America/Los_Angeles': ['US/Pacific', 'San Francisco'],
  'America/Toronto': ['Canada/Eastern', 'Montreal', 'Ottawa'],
  'America/Mexico_City': ['Ciudad de México', 'CDMX'],
  'America/Bogota': [],
  'America/Sao_Paulo': ['Brasília', 'Rio de Janeiro'],
  'America/Argentina/Buenos_Aires': [],
  'Europe/London': ['Londres'],
  'Europe/Lisbon': ['Lisboa'],
  'Europe/Madrid': [],
  'Europe/Paris': [],
  'Europe/Berlin': [],
  'Europe/Vienna': ['Wien'],
  'Africa/Lagos': [],
  'Africa/Johannesburg': [],
  'Asia/Dubai': [],
  'Asia/Kolkata': ['Delhi', 'New Delhi', 'Mumbai'],
  'Asia/Singapore': ['新加坡'],
  'Asia/Shanghai': ['Beijing', '北京', '北京时间', '上海'],
  'Asia/Tokyo': [],
  'Australia/Sydney': [],
  'Pacific/Auckland': ['Wellington'],
  UTC: ['Etc/UTC'],
};

interface Zone {
  readonly name: string;
  readonly keys: readonly string[];
}

/** Without accents or punctuation. */
function keyOf(text: string): string {
  return tidy(text)
    .normalize('NFD')
    .replace(/[\p{M}.'’]/gu, '')
    .replace(/[\s_/-]+/g, ' ')
    .trim();
}

let zones: readonly Zone[] | undefined;

/** Places only. Intl would also take `EST` for Panama, `BST` for Dhaka, and `Etc/GMT+5` for five hours behind. */
function listZones(): readonly Zone[] {
  if (zones) return zones;
  const formerNames = new Map(Object.entries(RENAMED).map(([former, name]) => [name, former]));
  const places = Intl.supportedValuesOf('timeZone').filter((name) => /^(?!Etc\/).+\//.test(name));
  zones = [...new Set([...Object.keys(COMMON), ...places.map((name) => RENAMED[name] ?? name)])].map((name) => {
    const spellings = [name, formerNames.get(name) ?? name];
    const cities = spellings.map((spelling) => spelling.slice(spelling.lastIndexOf('/') + 1));
    return { name, keys: [...new Set([...cities, ...(COMMON[name] ?? []), ...spellings].map(keyOf))] };
  });
  return zones;
}

/** Today's IANA name for a zone's name or city. */
export function findTimeZone(typed: string): string | undefined {
  const key = keyOf(typed);
  return listZones().find(({ keys }) => keys.includes(key))?.name;
}

/** These mean several zones, or only half of a zone's year, so they are offered and never assumed. */
const ABBREVIATIONS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^e[sd]?t$/, 'America/New_York', 'America/Toronto'],
  [/^c[sd]?t$/, 'America/Chicago', 'America/Mexico_City', 'Asia/Shanghai'],
  [/^m[sd]?t$/, 'America/Denver', 'America/Phoenix'],
  [/^p[sd]?t$/, 'America/Los_Angeles', 'America/Vancouver'],
  [/^(?:gmt|bst)$/, 'Europe/London', 'UTC'],
  [/^(?:ces?t|mes?z)$/, 'Europe/Berlin', 'Europe/Paris', 'Europe/Madrid'],
  [/^ist$/, 'Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
];

/** Best first: the whole name, its start, a word's start, any part, then a slip of the finger. */
export function suggestTimeZones(typed: string): string[] {
  const wanted = keyOf(typed);
  const fits: readonly ((key: string) => boolean)[] = [
    (key) => key === wanted,
    (key) => key.startsWith(wanted),
    (key) => key.includes(` ${wanted}`),
    (key) => key.includes(wanted),
    (key) => wanted.length > 4 && distance(key, wanted) <= wanted.length / 4,
  ];
  const [, ...meant] = ABBREVIATIONS.find(([pattern]) => pattern.test(wanted)) ?? [];
  const found = fits.flatMap((fit) => listZones().filter(({ keys }) => keys.some(fit)));
  return [...new Set([...meant, ...found.map(({ name }) => name)])].slice(0, MAX_SUGGESTIONS);
}
