import {
  describeDistance,
  describePoint,
  distanceSentence,
  explorerSentence,
  foundSentence,
  type HuntState,
  type HuntView,
  hunt,
  huntOverview,
  overviewScale,
} from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { directionControls, type Face, typeMoveButton } from './face.js';
import { block, bold, dotted, lines, paragraphs, place } from './text.js';

const CLUES_SHOWN = 5;

function warmth(distance: number, before: number | undefined): string | undefined {
  if (before === undefined) return undefined;
  if (distance === before) return 'the same';
  return distance < before ? '🔥 warmer' : '🧊 colder';
}

function recentClues({ clues, field }: HuntView): string[] {
  const first = Math.max(0, clues.length - CLUES_SHOWN);
  return clues.slice(first).map((clue, offset) => {
    const index = first + offset;
    const stop = `${place(index + 1)} ${describePoint(clue.at)}`;
    if (clue.distance === 0) return `${stop} ⭐ the treasure`;
    const taken = `${stop} ${describeDistance(clue, field)} away`;
    return dotted(taken, warmth(clue.distance, clues[index - 1]?.distance));
  });
}

export function huntFace(session: Session, state: HuntState): Face {
  const view = hunt.view(state);
  // The only way by which the treasure reaches a board.
  const treasure = session.ending ? state.puzzle.treasure : undefined;
  const found = session.ending === 'won';
  const { size, decimals } = view.field;
  const distance = distanceSentence(view);
  const scale = overviewScale(view.field);
  return {
    rules: lines(
      `Stop on the hidden treasure. Each move tells you how far away it is${decimals === 0 ? ', to the nearest whole number' : ''}.`,
      `North adds to y and east adds to x, each from 1 to ${size}.`,
    ),
    position: paragraphs(
      lines(
        treasure && !found && `The treasure was at ${bold(describePoint(treasure))}.`,
        bold(explorerSentence(view)),
        distance && !found && bold(distance),
      ),
      lines(...recentClues(view)),
    ).concat('\n', block(huntOverview(view, treasure))),
    ending: found ? [foundSentence(view)] : [],
    key: dotted(
      !found && '@ you',
      treasure && 'X treasure',
      view.clues.length > 0 && 'o earlier stops',
      scale > 1 && `each dot is ${scale}×${scale} cells`,
    ),
    controls: directionControls(session),
    tools: [typeMoveButton(session)],
  };
}
