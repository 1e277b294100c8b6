import { createRequire } from 'node:module';
import type { RawTimeZone } from '@vvo/tzdb';
import { distance } from 'fastest-levenshtein';
import { tidy } from '../../games/input.js';
import { TRANSLATORS } from '../../languages/list.js';

const MAX_SUGGESTIONS = 25;
/** IANA's names for a fixed offset, which tzdb leaves out. */
const FIXED_OFFSET = /^(?:etc\/.+|utc|uct|universal|zulu|greenwich|gmt[+-]?0)$/;
/** IANA keeps these on winter time all year, which few who type them mean. */
const MISLEADING = ['EST', 'MST'];

/** All but `name` are keys. */
interface Zone {
  readonly name: string;
  /** Its IANA name and aliases, and the city in its name. */
  readonly names: readonly string[];
  readonly cities: readonly string[];
  /** Countries, everyday names and abbreviations. Several zones share each, so they are offered and never assumed. */
  readonly hints: readonly string[];
}

// The libraries load on first use, since most runs of the bot never look up a zone.
const require = createRequire(import.meta.url);
let zones: readonly Zone[] | undefined;

/** In Latin letters, so that `北京` is Beijing, and without punctuation or the `Standard Time` of a zone's name. */
function keyOf(text: string): string {
  const { default: anyAscii }: typeof import('any-ascii') = require('any-ascii');
  return anyAscii(tidy(text))
    .toLowerCase()
    .replace(/[.']|(?: standard| daylight| summer)? time$/g, '')
    .replace(/[\s_/-]+/g, ' ')
    .trim();
}

/** tzdb has no populations, but the best-known zones have the most nicknames, such as `US/Pacific`, and then aliases. */
function byRenown(a: RawTimeZone, b: RawTimeZone): number {
  const nicknames = ({ name, group }: RawTimeZone): number =>
    group.filter((alias) => /^US\/|^[^/]+$/.test(alias) && alias !== name).length;
  return nicknames(b) - nicknames(a) || b.group.length - a.group.length;
}

function listZones(): Zone[] {
  const { rawTimeZones, timeZonesNames }: typeof import('@vvo/tzdb') = require('@vvo/tzdb');
  const current = new Set(timeZonesNames);
  // Node lists some zones by a former name, such as `Asia/Calcutta`.
  const places = new Set([...current, ...Intl.supportedValuesOf('timeZone')]);
  const countries = TRANSLATORS.flatMap(({ language }) =>
    (['long', 'short'] as const).map((style) => new Intl.DisplayNames(language.code, { type: 'region', style })),
  );
  const zoneOf = (name: string, names: string[], cities: string[] = [], hints: (string | undefined)[] = []): Zone => ({
    name,
    names: names
      .filter((alias) => !MISLEADING.includes(alias))
      .flatMap((alias) => (places.has(alias) ? [alias, alias.replace(/.*\//, '')] : [alias]))
      .map(keyOf),
    cities: cities.map(keyOf),
    hints: [...new Set(hints)].filter((hint) => hint !== undefined).map(keyOf),
  });

  // tzdb groups a country's zones that keep the same time under the largest, with the aliases of them all.
  const largest = rawTimeZones.toSorted(byRenown).map((zone) => {
    const names = zone.group.filter((alias) => alias === zone.name || !current.has(alias));
    const hints = [zone.alternativeName, zone.abbreviation, zone.dstAbbreviation, zone.countryName];
    return zoneOf(zone.name, names, zone.mainCities, [...hints, ...countries.map((it) => it.of(zone.countryCode))]);
  });
  const others = [...current].filter((name) => !largest.some((zone) => zone.name === name));
  return [...largest, zoneOf('UTC', ['UTC'], [], ['GMT']), ...others.map((name) => zoneOf(name, [name]))];
}

function findFixedOffset(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Today's IANA name for a zone's name or alias, or for a city that only one zone has. */
export function findTimeZone(typed: string): string | undefined {
  if (FIXED_OFFSET.test(tidy(typed))) return findFixedOffset(tidy(typed));
  zones ??= listZones();
  const key = keyOf(typed);
  // The last, since a smaller zone's former name is also listed as an alias of the largest.
  const named = zones.findLast(({ names }) => names.includes(key));
  const [city, rival] = zones.filter(({ cities }) => cities.includes(key));
  return (named ?? (rival ? undefined : city))?.name;
}

/** Best first: what the text would be taken for, a whole key, part of one, a key among other words, then a typo. */
export function suggestTimeZones(typed: string): string[] {
  zones ??= listZones();
  const wanted = keyOf(typed);
  const fits: readonly ((key: string) => boolean)[] = [
    (key) => key === wanted,
    (key) => key.startsWith(wanted),
    (key) => key.includes(` ${wanted}`),
    (key) => key.includes(wanted),
    (key) => key.length > 4 && wanted.includes(key),
    (key) => wanted.length > 4 && distance(key, wanted) <= wanted.length / 4,
  ];
  const all = zones.map(({ name, ...keys }) => ({ name, keys: Object.values(keys).flat() }));
  const found = fits.flatMap((fit) => all.filter(({ keys }) => keys.some(fit)).map(({ name }) => name));
  return [...new Set([findTimeZone(typed) ?? [], found].flat())].slice(0, MAX_SUGGESTIONS);
}
