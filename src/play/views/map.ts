import { bold, ComponentType, codeBlock } from 'discord.js';
import { customId } from '../../discord/custom-id.js';
import { button, modal, row } from '../../discord/message.js';
import { dotted, lines, spaced } from '../../discord/text.js';
import { type Cell, shiftsOf } from '../../games/input.js';
import {
  classicMap,
  halfGiven,
  LARGEST_MAP,
  type MapChallenge,
  type MapState,
  placing,
  SMALLEST_MAP,
} from '../../games/map/rules.js';
import { drawMap } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import type { Translator } from '../../languages/translator.js';
import type { Session } from '../session.js';
import { bestMove, bestRoute, idea, review } from './map-lessons.js';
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
function mapInWords(t: Translator, { rocks, size, flag }: MapChallenge): string {
  const rows = range(size).map((row) => {
    const columns = rocks.filter((rock) => rock.row === row).map((rock) => String(rock.column));
    return columns.length > 0 && t('map.rocks-in-row', { row, count: columns.length, columns: t.list(columns) });
  });
  return lines(t('map.flag-is-at', flag), ...rows);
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
    position: lines(
      bold(t('map.x-is-at', marker)),
      !won && t('map.flag-is-at', puzzle.flag),
      codeBlock(drawMap(state)),
    ),
    ending: [t('map.reached', { count: state.moves.length })],
    key: dotted(t('key.x-you'), !won && t('key.flag'), t(session.ending ? 'key.rock' : 'key.rock-listed')),
    controls: directionControls(t, session, puzzle.size),
    tools: [typeMoveButton(t, session)],
  };
}

export const mapView: GameView<MapState> = {
  emoji: '🗺️',
  idea,
  bestMove,
  review,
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

  moveModal(t, session, { puzzle, marker }) {
    const box = shiftModal(t, session, marker ? t('map.x-is-at', marker) : '');
    if (puzzle.kind === 'classic') return box;
    const inWords = { type: ComponentType.TextDisplay, content: mapInWords(t, puzzle) } as const;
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
