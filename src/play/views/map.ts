import { bold, ComponentType, codeBlock } from 'discord.js';
import { customId } from '../../discord/custom-id.js';
import { BUTTONS_PER_ROW, button, modal, row, rowsOf } from '../../discord/message.js';
import { dotted, lines, spaced } from '../../discord/text.js';
import { type Cell, shiftsOf } from '../../games/input.js';
import { legalShifts, shifted } from '../../games/map/grid.js';
import { shortestRoute } from '../../games/map/review.js';
import {
  classicMap,
  halfGiven,
  LARGEST_MAP,
  type MapChallenge,
  type MapLevel,
  type MapState,
  placing,
  SMALLEST_MAP,
} from '../../games/map/rules.js';
import { drawMap } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import { writeShift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import type { Session } from '../session.js';
import { bestMove, idea, review } from './map-lessons.js';
import { tourBestMove, tourIdea, tourReview } from './map-tour-lessons.js';
import { briefShifts, directionControls, type GameBoard, type GameView, shiftModal, typeMoveButton } from './view.js';

const SIZES = range(LARGEST_MAP - SMALLEST_MAP + 1, SMALLEST_MAP).map(String);
const BOARD_DEFAULTS = { rules: '', ending: [], tools: [] };

function askSize(t: Translator, { id, moveCount, ending }: Session): GameBoard {
  return {
    ...BOARD_DEFAULTS,
    rules: t('map.rules-classic'),
    position: ending ? '' : lines(bold(t('map.ask-size')), t('map.press-size')),
    controls: row(...SIZES.map((size) => button(size, customId('move', id, moveCount, size), 'Primary'))),
  };
}

function askPlace(t: Translator, { id, moveCount, ending }: Session, state: MapState, size: number): GameBoard {
  const last = size - 1;
  const fits = state.puzzle.kind !== 'classic' || classicMap({ ...state.puzzle, size }).ok;
  return {
    ...BOARD_DEFAULTS,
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
    ...BOARD_DEFAULTS,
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
function mapInWords(t: Translator, { rocks, size }: MapLevel, flags: readonly Cell[]): string {
  const rows = range(size).map((row) => {
    const columns = rocks.filter((rock) => rock.row === row).map((rock) => String(rock.column));
    return columns.length > 0 && t('map.rocks-in-row', { row, count: columns.length, columns: t.list(columns) });
  });
  return lines(...flags.map((flag) => t(flags.length > 1 ? 'map.a-flag-is-at' : 'map.flag-is-at', flag)), ...rows);
}

/** The row in which the last move's button stood, on the board before this one. */
function rowOfLastMove({ moves }: MapState, puzzle: MapLevel, marker: Cell): number | undefined {
  const [last] = shiftsOf(moves.slice(-1));
  if (!last) return undefined;
  const offered = legalShifts(shifted(marker, last.direction, -last.steps), puzzle).map(writeShift);
  return Math.floor(offered.indexOf(writeShift(last)) / BUTTONS_PER_ROW);
}

function levelBoard(t: Translator, session: Session, state: MapState, puzzle: MapLevel, marker: Cell): GameBoard {
  const { id, moveCount } = session;
  const won = session.ending === 'won';
  const isTour = puzzle.kind === 'tour';
  const goal = isTour ? t('map.flags-left', { count: state.flagsLeft.length }) : t('map.flag-is-at', puzzle.flag);
  const moveButtons = legalShifts(marker, puzzle).map((shift) =>
    button(t(`button.${shift.direction}`, shift), customId('move', id, moveCount, writeShift(shift)), 'Primary'),
  );
  return {
    rules: spaced(t(isTour ? 'map.rules-tour' : 'map.rules'), t('map.axes')),
    position: lines(bold(t('map.x-is-at', marker)), !won && goal, codeBlock(drawMap(state))),
    ending: [t(isTour ? 'map.collected' : 'map.reached', { count: moveCount })],
    key: dotted(t('key.x-you'), !won && t('key.flag'), t(session.ending ? 'key.rock' : 'key.rock-listed')),
    controls: rowsOf(moveButtons),
    tools: [typeMoveButton(t, session)],
    rowUnderFinger: rowOfLastMove(state, puzzle, marker),
  };
}

/** Hints and reviews are offered only where there is a par. */
function challengeOf({ puzzle }: MapState): MapChallenge {
  if (puzzle.kind !== 'challenge') throw new RangeError('The classic map has no par.');
  return puzzle;
}

export const mapView: GameView<MapState> = {
  emoji: '🗺️',
  idea: (t, state) => (state.puzzle.kind === 'tour' ? tourIdea(t, state) : idea(t, state, challengeOf(state))),
  bestMove: (t, state) =>
    state.puzzle.kind === 'tour' ? tourBestMove(t, state) : bestMove(t, state, challengeOf(state)),
  review: (t, state) =>
    state.puzzle.kind === 'tour' ? tourReview(t, state, state.puzzle) : review(t, state, challengeOf(state)),
  movesMade: (t, { moves }) => briefShifts(t, shiftsOf(moves)),
  shortestRoute: (t, start) => briefShifts(t, shortestRoute(start) ?? []),

  board(t, session, state) {
    const { puzzle, size, marker } = state;
    if (size === undefined) return askSize(t, session);
    if (!marker) return askPlace(t, session, state, size);
    return puzzle.kind === 'classic'
      ? classicBoard(t, session, state, size, marker)
      : levelBoard(t, session, state, puzzle, marker);
  },

  moveModal(t, session, { puzzle, marker, flagsLeft }) {
    const box = shiftModal(t, session, marker ? t('map.x-is-at', marker) : '');
    if (puzzle.kind === 'classic') return box;
    const inWords = { type: ComponentType.TextDisplay, content: mapInWords(t, puzzle, flagsLeft) } as const;
    return { ...box, components: [...box.components, inWords] };
  },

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
