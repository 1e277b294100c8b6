import { customId } from '../../discord/custom-id.js';
import { button, modal, row } from '../../discord/message.js';
import { bold, codeBlock, dotted, lines, listed, paragraphs, spaced, subtext } from '../../discord/text.js';
import type { Cell } from '../../games/input.js';
import { shifted } from '../../games/map/grid.js';
import {
  classicMap,
  halfGiven,
  LARGEST_MAP,
  type MapChallenge,
  type MapState,
  map,
  placing,
  SMALLEST_MAP,
} from '../../games/map/rules.js';
import { shortestShifts } from '../../games/map/solver.js';
import { drawMap } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import type { Shift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import type { Session } from '../session.js';
import {
  briefShifts,
  describeShift,
  directionControls,
  type GameBoard,
  type GameView,
  shiftModal,
  shiftsOf,
  typeMoveButton,
} from './view.js';

const SIZES = range(LARGEST_MAP - SMALLEST_MAP + 1, SMALLEST_MAP).map(String);
const NO_MORE = { rules: '', ending: [], tools: [] };

function askSize(t: Translator, { id, moveCount, ending }: Session): GameBoard {
  return {
    ...NO_MORE,
    rules: t('map.rules-classic'),
    position: ending ? '' : lines(bold(t('map.ask-size')), t('map.press-size')),
    controls: row(...SIZES.map((size) => button(size, customId('move', id, moveCount, size), 'Primary'))),
  };
}

function askPlace(t: Translator, { id, moveCount, ending }: Session, state: MapState, size: number): GameBoard {
  const last = size - 1;
  const fits = state.puzzle.kind !== 'classic' || classicMap({ ...state.puzzle, size }).ok;
  return {
    ...NO_MORE,
    position: lines(
      t('map.size-set', { size }),
      !fits && spaced(t('map.does-not-fit'), t('move.bad-coordinates', { last })),
      !ending && t('map.ask-place', { last }),
      codeBlock(drawMap(state)),
    ),
    controls: row(button(t('button.place'), customId('ask-cell', id, moveCount), 'Primary')),
  };
}

function classicBoard(t: Translator, session: Session, state: MapState, size: number, marker: Cell): GameBoard {
  const { moves } = state;
  const justPlaced = moves.length === 0 || moves.at(-1) === String(size) || moves.at(-1)?.startsWith(placing(''));
  return {
    ...NO_MORE,
    position: lines(
      justPlaced && !session.ending && moves.length <= 2 && t('map.axes'),
      bold(t(justPlaced ? 'map.placed' : 'map.x-is-at', marker)),
      codeBlock(drawMap(state)),
    ),
    key: dotted(t('key.treasure'), t('key.map-size', { size })),
    controls: directionControls(t, session, size),
    tools: [
      typeMoveButton(t, session),
      button(t('button.update'), customId('ask-cell', session.id, session.moveCount)),
    ],
  };
}

/** A screen reader cannot follow the grid, and without every rock its user could not plan a route at par. */
function rocksInWords(t: Translator, { rocks, size }: MapChallenge): string {
  const rows = range(size).flatMap((number) => {
    const columns = rocks.filter((rock) => rock.row === number).map((rock) => rock.column);
    return columns.length > 0 ? [`${number}: ${columns.join(' ')}`] : [];
  });
  return subtext(t('map.rocks', { rows: rows.join('; ') }));
}

function challengeBoard(
  t: Translator,
  session: Session,
  state: MapState,
  puzzle: MapChallenge,
  marker: Cell,
): GameBoard {
  const won = session.ending === 'won';
  return {
    rules: spaced(t('map.rules'), t('map.axes')),
    history: session.ending ? undefined : rocksInWords(t, puzzle),
    position: lines(
      bold(t('map.x-is-at', marker)),
      !won && t('map.flag-is-at', puzzle.flag),
      codeBlock(drawMap(state)),
    ),
    ending: [t('map.reached', { count: state.moves.length })],
    key: dotted(t('key.x-you'), !won && t('key.flag'), t('key.rock')),
    controls: directionControls(t, session, puzzle.size),
    tools: [typeMoveButton(t, session)],
  };
}

/** Hints and reviews are offered only where there is a par. */
function challengeOf({ puzzle }: MapState): MapChallenge {
  if (puzzle.kind === 'classic') throw new RangeError('The classic map has no par.');
  return puzzle;
}

function bestRoute(state: MapState): readonly Shift[] {
  const puzzle = challengeOf(state);
  return shortestShifts(puzzle.start, puzzle.flag, puzzle) ?? [];
}

function routeSection(
  t: Translator,
  heading: 'map.review.yours' | 'map.review.shortest',
  state: MapState,
  shifts: readonly Shift[],
): string {
  const { start } = challengeOf(state);
  const trail: Cell[] = [];
  for (const { direction, steps } of shifts) {
    const from = trail.at(-1) ?? start;
    trail.push(...range(steps, 1).map((step) => shifted(from, direction, step)));
  }
  const moves = shifts.map((shift) => describeShift(t, shift));
  return lines(
    bold(t(heading, { count: shifts.length })),
    listed(t, moves, 270),
    shifts.length > 0 && codeBlock(drawMap({ ...state, marker: start }, trail)),
  );
}

export const mapView: GameView<MapState> = {
  emoji: '🗺️',
  movesMade: (t, { moves }) => briefShifts(t, shiftsOf(moves)),
  shortestRoute: (t, state) => briefShifts(t, bestRoute(state)),

  board(t, session, state) {
    const { puzzle, size, marker } = state;
    if (size === undefined) return askSize(t, session);
    if (!marker) return askPlace(t, session, state, size);
    return puzzle.kind === 'classic'
      ? classicBoard(t, session, state, size, marker)
      : challengeBoard(t, session, state, puzzle, marker);
  },

  idea(t, state) {
    const puzzle = challengeOf(state);
    const count = shortestShifts(state.marker ?? puzzle.start, puzzle.flag, puzzle)?.length ?? 0;
    return { text: count === 1 ? t('map.idea.in-sight') : paragraphs(t('map.corners'), t('map.idea', { count })) };
  },

  workedExample: (t, state) =>
    lines(routeSection(t, 'map.review.shortest', state, bestRoute(state)), subtext(t('map.review.key'))),

  bestMove(t, state) {
    const puzzle = challengeOf(state);
    const { marker = puzzle.start } = state;
    const [first, ...rest] = shortestShifts(marker, puzzle.flag, puzzle) ?? [];
    if (!first) throw new RangeError('A hint needs a challenge that is still open.');
    const move = describeShift(t, first);
    if (rest.length === 0) return spaced(t('hint.go', { move }), t('map.hint.clear'));
    return t('map.hint.corner', { move, count: rest.length, ...shifted(marker, first.direction, first.steps) });
  },

  review(t, state) {
    const puzzle = challengeOf(state);
    const taken = shiftsOf(state.moves);
    const atPar = map.outcome(state) === 'won' && taken.length === puzzle.par;
    const text = lines(
      routeSection(t, 'map.review.yours', state, taken),
      atPar ? t('map.review.at-par') : routeSection(t, 'map.review.shortest', state, bestRoute(state)),
      t('map.corners'),
      subtext(t('map.review.key')),
    );
    return { text };
  },

  moveModal: (t, session, { marker }) => shiftModal(t, session, marker ? t('map.x-is-at', marker) : ''),

  cellModal(t, { id, moveCount }, state) {
    const { row: givenRow, column } = halfGiven(state) ?? {};
    return modal(customId('typed-cell', id, moveCount), {
      title: t(state.marker ? 'button.update' : 'button.place'),
      label: t(state.marker ? 'box.update-cell' : 'box.first-cell'),
      description: spaced(
        t('box.cell-range', { last: (state.size ?? 0) - 1 }),
        givenRow !== undefined && t('box.row-given', { row: givenRow }),
        column !== undefined && t('box.column-given', { column }),
      ),
      placeholder: '4 3',
    });
  },
};
