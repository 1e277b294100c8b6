// What the judge and a player say to each other.
import { describeDistance } from '../games/hunt/text.js';
import { games, type State } from '../games/list.js';
import { drawMap } from '../games/map/text.js';

export const MAX_MOVES = 1000;

export function puzzleLines(state: State): string[] {
  switch (state.game) {
    case 'commute':
      return [[state.puzzle.distance, ...state.puzzle.speeds, state.puzzle.turns].join(' ')];
    case 'hunt':
      return [`${state.puzzle.field.size} ${state.explorer.x} ${state.explorer.y}`];
    case 'map':
      return [String(state.size), ...(drawMap(state).match(/[-#XF].*/g) ?? [])];
  }
}

export function answerLine(state: State): string {
  switch (state.game) {
    case 'commute':
      return String(state.milesLeft);
    case 'hunt':
      return games.hunt.outcome(state) === 'won' ? '0' : describeDistance(state.clues.at(-1)!, state.puzzle.field);
    case 'map':
      return `${state.marker?.row} ${state.marker?.column}`;
  }
}
