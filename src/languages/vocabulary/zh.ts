import type { Vocabulary, Words } from '../words.js';

// Model-translated, and not reviewed by native speakers.

const UNITS = ['', ...'一二三四五六七八九'];
const TENS = ['', '十', ...UNITS.slice(2).map((unit) => `${unit}十`)];
const NUMERALS = TENS.flatMap((ten) => UNITS.map((unit) => ten + unit));

const NUMBERS: Words = {
  ...Object.fromEntries(NUMERALS.map((word, number) => [number, [word]])),
  0: ['零', '〇'],
  2: ['二', '两'],
};

export const words: Vocabulary = {
  moves: {
    ...NUMBERS,
    north: ['北', '上'],
    south: ['南', '下'],
    east: ['东', '右'],
    west: ['西', '左'],
    'north east': ['东北', '右上'],
    'north west': ['西北', '左上'],
    'south east': ['东南', '右下'],
    'south west': ['西南', '左下'],
    steps: ['步', '格', '格子', '单位'],
    go: ['走', '移', '移动', '前进'],
    to: ['向', '往', '朝'],
    and: ['再', '然后'],
    '': ['请', '个', '方', '方向', '边', '面'],
  },
  cells: {
    ...NUMBERS,
    'row # column #': ['#行#列', '#行 第#列', '行#列#'],
    'column # row #': ['#列#行', '#列 第#行', '列#行#'],
    '': ['第'],
  },
  durations: {
    ...NUMBERS,
    seconds: ['秒', '秒钟'],
    minutes: ['分', '分钟', '分零'],
    hours: ['小时', '钟头', '小时零'],
    days: ['天', '日'],
    weeks: ['周', '星期', '礼拜'],
    month: ['个月'],
    '0.5': ['半'],
    'minutes and a half': ['分半', '分半钟'],
    'hours and a half': ['个半小时', '个半钟头', '小时半'],
    'days and a half': ['天半'],
    '15 minutes': ['一刻钟'],
    '45 minutes': ['三刻钟'],
    now: ['现在', '马上', '立即'],
    '': ['个', '后', '之后', '以后'],
  },
  clock: {
    '#-#-#': ['#年#月#日', '#年#月#号'],
    '--#-#': ['#月#日', '#月#号'],
    '#:#': ['#点#分'],
    '#:30': ['#点半'],
    today: ['今天'],
    tomorrow: ['明天'],
    overmorrow: ['后天'],
    'next week': ['下'],
    noon: ['中午12点', '中午'],
    morning: ['上午', '早上', '凌晨'],
    pm: ['下午'],
    evening: ['晚上'],
    oclock: ['点'],
  },
};
