import type { Vocabulary, Words } from '../words.js';

// Model-translated, and not reviewed by native speakers.

const UNITS = 'ein zwei drei vier fünf sechs sieben acht neun'.split(' ');
const TEENS = 'zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'.split(' ');
const TENS = 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');
const NUMERALS = ['null', ...UNITS, ...TEENS, ...TENS.flatMap((ten) => [ten, ...UNITS.map((it) => `${it}und${ten}`)])];

const spellings = (word: string): string[] => [word, word.replace('ü', 'ue').replace('ö', 'oe').replace('ß', 'ss')];

const NUMBERS: Words = {
  ...Object.fromEntries(NUMERALS.map((word, number) => [number, spellings(word)])),
  1: ['eins', 'ein', 'eine', 'einen', 'einem', 'einer'],
};

const compounds = (first: string, second: string): string[] =>
  ['', '-'].flatMap((joint) => ['', 'en', 'lich'].flatMap((ending) => spellings(first + joint + second + ending)));

export const words: Vocabulary = {
  moves: {
    ...NUMBERS,
    north: ['nord', 'norden', 'nördlich', 'noerdlich', 'oben', 'hoch', 'rauf', 'aufwärts'],
    south: ['süd', 'sued', 'süden', 'sueden', 'südlich', 'suedlich', 'unten', 'u', 'runter', 'abwärts'],
    east: ['o', 'ost', 'osten', 'östlich', 'oestlich', 'rechts'],
    west: ['westen', 'westlich', 'links'],
    'north east': ['no', ...compounds('nord', 'ost'), 'rechts oben'],
    'north west': [...compounds('nord', 'west'), 'links oben'],
    'south east': ['so', ...compounds('süd', 'ost'), 'rechts unten'],
    'south west': [...compounds('süd', 'west'), 'links unten'],
    steps: ['schritt', 'schritte', 'feld', 'felder', 'kästchen'],
    go: ['geh', 'gehe', 'gehen', 'lauf', 'laufe', 'zieh', 'ziehe', 'bitte'],
    to: ['nach', 'gen', 'richtung', 'in richtung', 'um'],
    and: ['und', 'dann'],
  },
  cells: {
    ...NUMBERS,
    row: ['zeile', 'reihe', 'z'],
    column: ['spalte', 'sp', 's'],
    and: ['und'],
    'row # column #': ['#. zeile #. spalte', '#. reihe #. spalte'],
    'column # row #': ['#. spalte #. zeile', '#. spalte #. reihe'],
  },
  durations: {
    ...NUMBERS,
    seconds: ['sekunde', 'sekunden', 'sek'],
    minutes: ['minuten', 'min'],
    hours: ['stunde', 'stunden', 'std'],
    days: ['tag', 'tage', 'tagen', 't'],
    weeks: ['woche', 'wochen'],
    month: ['monat'],
    '0.5': ['halbe', 'eine halbe', 'einer halben', 'ein halber', 'einen halben', 'einem halben'],
    '1.5': ['anderthalb', 'eineinhalb'],
    '2.5': ['zweieinhalb'],
    '15 minutes': ['viertelstunde', 'eine viertelstunde', 'einer viertelstunde'],
    '45 minutes': ['dreiviertelstunde', 'eine dreiviertelstunde', 'einer dreiviertelstunde'],
    and: ['und'],
    for: ['für', 'fuer'],
    now: ['jetzt', 'sofort'],
  },
  clock: {
    today: ['heute'],
    tomorrow: ['morgen'],
    overmorrow: ['übermorgen'],
    next: ['nächsten', 'nächster'],
    noon: ['Mittag', 'mittags'],
    morning: ['morgens', 'früh'],
    pm: ['Nachmittag', 'nachmittags'],
    evening: ['Abend', 'abends'],
    oclock: ['Uhr', 'h'],
    at: ['um'],
    '': ['den', 'dem'],
  },
};
