import { INVALID_CHOICE } from '../../games/commute/rules.js';
import { drawMap, type MapState, map, type Result } from '../../games/index.js';
import { readShift, readWholeNumber } from '../../games/input.js';
import { type MapLevel, placing } from '../../games/map/rules.js';
import { EXITING, flagSentence, placedSentence, sizeSentence } from '../../games/map/text.js';
import type { Console } from './console.js';
import { type Setup, scoreLine } from './dialogue.js';

const MENU = ['1) Update treasure coordinates (row/column)', '2) Shift X (N,S,E,W)', '3) Exit program'];
const twoWords = (): boolean => true;

function readChoice(line: string): Result<number> {
  const choice = readWholeNumber(line) ?? 0;
  return MENU[choice - 1] ? { ok: true, value: choice } : { ok: false, code: 'unreadable', message: INVALID_CHOICE };
}

function askShift(console: Console, state: MapState): Promise<MapState | undefined> {
  // Read first, since the game would also take `place 4 3` here.
  const read = (line: string): Result<MapState> => {
    const shift = readShift(line);
    return shift.ok ? map.play(state, line) : shift;
  };
  return console.ask('Shift X (N,S,E,W) and unit number: ', read, twoWords);
}

async function askCell(console: Console, state: MapState, question: string): Promise<MapState | undefined> {
  const placed = await console.ask(question, (line) => map.play(state, placing(line)), twoWords);
  if (placed?.marker && !state.marker) console.say(placedSentence(placed.marker));
  return placed;
}

async function playClassic(console: Console, blank: MapState): Promise<void> {
  const sized = await console.ask('Enter a map size between 5 and 9 inclusive: ', (line) => map.play(blank, line));
  if (!sized?.size) return;
  console.say(sizeSentence(sized.size));
  let state = await askCell(console, sized, 'Initial location of X (row column): ');
  while (state) {
    console.say(drawMap(state), ...MENU);
    const choice = await console.ask('Select: ', readChoice);
    if (choice === undefined) return;
    if (choice === 3) return console.say(EXITING);
    state = await (choice === 1
      ? askCell(console, state, 'Update location of X (row column): ')
      : askShift(console, state));
  }
}

async function playLevel(console: Console, puzzle: MapLevel): Promise<void> {
  const goal = puzzle.kind === 'tour' ? 'Shift X onto or over every flag F, in any order.' : 'Shift X onto the flag F.';
  console.say(`${goal} Rocks (#) block the way. Par: ${puzzle.par}`);
  let state: MapState | undefined = map.start(puzzle);
  while (state) {
    console.say(drawMap(state));
    if (map.outcome(state) === 'won')
      return console.say(flagSentence(state), scoreLine(puzzle.par, state.moves.length, true));
    state = await askShift(console, state);
  }
}

export function playMap(console: Console, { level, random }: Setup): Promise<void> {
  const puzzle = map.deal(level, random);
  console.say('Treasure Map', '------------');
  return puzzle.kind === 'classic' ? playClassic(console, map.start(puzzle)) : playLevel(console, puzzle);
}
