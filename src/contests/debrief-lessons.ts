import { codeBlock } from 'discord.js';
import { lines, spaced } from '../discord/text.js';
import { shortestRides } from '../games/commute/solver.js';
import { type HuntPuzzle, type HuntState, hunt } from '../games/hunt/rules.js';
import { possibleCounts, shiftsBetween } from '../games/hunt/solver.js';
import { describePoint } from '../games/hunt/text.js';
import { type Cell, shiftsOf } from '../games/input.js';
import { type GameName, replay } from '../games/list.js';
import { isAmong, sameCell } from '../games/map/grid.js';
import { reviewRoute } from '../games/map/review.js';
import type { MapChallenge } from '../games/map/rules.js';
import { shortestShifts } from '../games/map/solver.js';
import { drawRoute } from '../games/map/text.js';
import type { Mistake } from '../games/mistakes.js';
import { range } from '../games/range.js';
import type { Shift } from '../games/shift.js';
import type { Translator } from '../languages/translator.js';
import { runSentence } from '../play/views/map-lessons.js';
import { describeShift, type Picture } from '../play/views/view.js';

// What the debrief teaches about each game. No level deals these small puzzles, so they give nothing away to a student
// who has extra time or a retry, or who plays next week. They also fit a projector.

export interface DebriefLesson {
  /** The mistake, played on the example. */
  readonly failure: string;
  /** The idea's name, and how it solves the same example. */
  readonly idea: string;
  readonly solution: string;
  readonly question: string;
  readonly picture?: Picture;
}

/** Its par is 2, and every level's is at least 3. */
const COMMUTE = { distance: 12, speeds: [4, 6, 9] } as const;

/** Every level's field is 9 or 30 cells wide. */
const HUNT: HuntPuzzle = { field: { size: 8, start: { x: 4, y: 4 }, decimals: 2, par: 4 }, treasure: { x: 5, y: 7 } };
const HUNT_CLUES = ['w 3', 's 3'];
const HUNT_SLOW_WAY = ['e 2', 'n 3', 'e 2', 'n 3'];

/** Every level's map is at least 5 cells wide. */
const MAP: MapChallenge = {
  kind: 'challenge',
  size: 4,
  rocks: [
    { row: 0, column: 3 },
    { row: 1, column: 1 },
    { row: 2, column: 2 },
  ],
  start: { row: 3, column: 3 },
  flag: { row: 0, column: 1 },
  par: 3,
};
const MAP_SHORTEST_WALK = ['n 2', 'w 1', 'n 1', 'w 1'];
const MAP_WALKS: Partial<Record<Mistake, string[]>> = {
  'split-line': ['n 1', 'n 1', 'w 1', 'n 1', 'w 1'],
  'turned-back': ['w 1', 'e 1', ...MAP_SHORTEST_WALK],
};

function describeShifts(t: Translator, shifts: readonly Shift[]): string {
  return shifts.map((shift) => describeShift(t, shift)).join(t('list.separator'));
}

function commuteLesson(t: Translator, mistake: Mistake | undefined): DebriefLesson {
  const { distance, speeds } = COMMUTE;
  const [, subway, jetpack] = speeds;
  const speedList = t.list(speeds.map(String));
  const leftBy = (ride: number): string => `${distance} − ${ride} = ${distance - ride}`;
  const overshot = subway + jetpack;
  const choices = speeds.map((ride) => {
    const count = shortestRides(distance - ride, speeds)?.length;
    const sum = leftBy(ride);
    return `- ${count ? t('debrief.commute.leaves', { sum, count }) : t('debrief.commute.strands', { sum })}`;
  });
  return {
    failure: spaced(
      t('debrief.commute.puzzle', { miles: distance, speeds: speedList }),
      mistake === 'overshot'
        ? t('debrief.commute.overshot', { sum: `${subway} + ${jetpack} = ${overshot}`, miles: overshot - distance })
        : t('debrief.commute.greedy', { sum: leftBy(jetpack) }),
    ),
    idea: t('debrief.commute.idea'),
    solution: lines(
      t('debrief.commute.method'),
      ...choices,
      t('debrief.commute.answer', { sum: `${distance} = ${shortestRides(distance, speeds)?.join(' + ')}` }),
    ),
    question: t('debrief.commute.question', { speeds: speedList }),
  };
}

function huntLesson(t: Translator): DebriefLesson {
  const view = hunt.view(replay('hunt', HUNT, HUNT_CLUES) as HuntState);
  const treasure = describePoint(HUNT.treasure);
  const counts = possibleCounts(view);
  const clues = view.clues.map(({ at, distance }, index) => {
    const count = counts[index + 1] ?? 1;
    return `- ${t('debrief.hunt.clue', { point: describePoint(at), distance: String(distance), count })}`;
  });
  const slow = describeShifts(t, shiftsOf(HUNT_SLOW_WAY));
  const moves = describeShifts(t, shiftsBetween(view.explorer, HUNT.treasure));
  return {
    failure: t('debrief.hunt.kept-searching', { treasure, slow, count: HUNT_SLOW_WAY.length }),
    idea: t('debrief.hunt.idea'),
    solution: lines(t('debrief.hunt.method'), ...clues, t('debrief.hunt.answer', { treasure, moves })),
    question: t('debrief.hunt.question'),
    picture: { subject: { view, treasure: HUNT.treasure }, description: t('debrief.hunt.picture', { treasure }) },
  };
}

/** Each free cell shows its number of moves, the flag's in brackets. Row labels would be taken for such numbers. */
function drawSearch(): string {
  const mark = (cell: Cell): string => {
    if (isAmong(cell, MAP.rocks)) return ' # ';
    const moves = shortestShifts(MAP.start, cell, MAP)?.length;
    return sameCell(cell, MAP.flag) ? `[${moves}]` : ` ${moves || 'X'} `;
  };
  const axis = range(MAP.size);
  return codeBlock(lines(...axis.map((row) => axis.map((column) => mark({ row, column })).join(''))));
}

function mapLesson(t: Translator, mistake: Mistake | undefined): DebriefLesson {
  const walk = shiftsOf((mistake && MAP_WALKS[mistake]) ?? MAP_SHORTEST_WALK);
  const { runs, corrected } = reviewRoute(MAP, walk);
  const [run] = runs;
  return {
    failure: lines(
      spaced(
        t('debrief.map.walk', { count: walk.length, moves: describeShifts(t, walk) }),
        run ? runSentence(t, run) : t('debrief.map.corners'),
      ),
      codeBlock(drawRoute(MAP, walk)),
    ),
    idea: t('debrief.map.idea'),
    solution: lines(
      t('debrief.map.method'),
      drawSearch() + t('debrief.map.answer', { count: corrected.length, moves: describeShifts(t, corrected) }),
    ),
    question: t('debrief.map.question'),
  };
}

/** Without a mistake, each shows the one that its game is built around. */
export const LESSONS: Readonly<Record<GameName, (t: Translator, mistake: Mistake | undefined) => DebriefLesson>> = {
  commute: commuteLesson,
  hunt: huntLesson,
  map: mapLesson,
};
