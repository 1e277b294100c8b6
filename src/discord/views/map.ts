import {
  type ClassicMap,
  classicMap,
  describeCell,
  drawMap,
  flagSentence,
  LARGEST_MAP,
  type MapChallenge,
  type MapState,
  placedSentence,
  placing,
  range,
  SMALLEST_MAP,
  sizeSentence,
} from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import { directionControls, type Face, typeMoveButton } from './face.js';
import { button, type Message, row } from './message.js';
import { block, bold, dotted, lines, small } from './text.js';

const AXES = 'Rows and columns count from 0. North subtracts from the row, and east adds to the column.';
const SIZES = range(LARGEST_MAP - SMALLEST_MAP + 1, SMALLEST_MAP).map(String);

export const LEVEL_OR_LAYOUT: Message = {
  content: 'A level brings its own map. Give either `level`, or `size`, `row` and `column`. Nothing was changed.',
};

function askSize({ id, moveCount, ending }: Session): Face {
  return {
    rules: 'Make a map, put the treasure X on it, and move it about.',
    position: ending ? '' : lines(bold('Enter a map size between 5 and 9 inclusive:'), 'Press its number.'),
    ending: [],
    controls: row(...SIZES.map((size) => button(size, customId('move', id, moveCount, size), 'primary'))),
    tools: [],
  };
}

function askPlace({ id, moveCount, ending }: Session, state: MapState, puzzle: ClassicMap, size: number): Face {
  const given = classicMap({ ...puzzle, size });
  return {
    rules: '',
    position: lines(
      sizeSentence(size),
      !given.ok && `What you gave does not fit this size. ${given.message}`,
      !ending && `${bold('Where is the treasure?')} Rows and columns run from 0 to ${size - 1}.`,
      block(drawMap(state)),
    ),
    ending: [],
    controls: [],
    tools: [button('Place X', customId('ask-cell', id, moveCount), 'primary')],
  };
}

/** A screen reader cannot follow the grid, and without every rock its user could not plan a route at par. */
function rocksInWords({ rocks, size }: MapChallenge): string {
  const rows = range(size).flatMap((number) => {
    const columns = rocks.filter((rock) => rock.row === number).map((rock) => rock.column);
    return columns.length > 0 ? [`row ${number} at ${columns.join(' ')}`] : [];
  });
  return small(`Rocks: ${rows.join(', ')}.`);
}

export function mapFace(session: Session, state: MapState): Face {
  const { puzzle, size, marker, moves } = state;
  if (size === undefined) return askSize(session);
  if (!marker) return askPlace(session, state, puzzle.kind === 'classic' ? puzzle : { kind: 'classic' }, size);

  const where = bold(`X is at ${describeCell(marker)}.`);
  const controls = directionControls(session);
  if (puzzle.kind === 'challenge') {
    const won = session.ending === 'won';
    return {
      rules: lines(
        'Shift X onto the flag F in as few moves as you can. A move may be long, but cannot cross a rock.',
        AXES,
      ),
      position: lines(
        where,
        !won && `The flag is at ${describeCell(puzzle.flag)}.`,
        !session.ending && rocksInWords(puzzle),
        block(drawMap(state)),
      ),
      ending: won ? [flagSentence(state)] : [],
      key: dotted('X you', !won && 'F flag', '# rock'),
      controls,
      tools: [typeMoveButton(session)],
    };
  }
  const justPlaced = moves.length === 0 || moves.at(-1) === String(size) || moves.at(-1)?.startsWith(placing(''));
  return {
    rules: '',
    position: lines(
      justPlaced && !session.ending && moves.length <= 2 && `${AXES}\n`,
      justPlaced ? bold(placedSentence(marker)) : where,
      block(drawMap(state)),
    ),
    ending: [],
    key: `X treasure · ${size}×${size} map`,
    controls,
    tools: [typeMoveButton(session), button('Update coordinates', customId('ask-cell', session.id, session.moveCount))],
  };
}
