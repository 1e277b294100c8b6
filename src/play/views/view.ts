import type { APISelectMenuOption } from 'discord.js';
import { customId } from '../../discord/custom-id.js';
import { type Button, button, type Modal, modal, type Row, row, selectRow } from '../../discord/message.js';
import { range } from '../../games/range.js';
import { DIRECTIONS, type Shift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import type { Subject } from '../picture/scene.js';
import { MAX_STEPS, type Session } from '../session.js';

/** One game's part of a board. The frame around it is the same for all. */
export interface GameBoard {
  /** Shown until the first move. */
  readonly rules: string;
  /** What has led here. */
  readonly history?: string;
  /** The position in words, and only then its drawing. */
  readonly position: string;
  /** The game's own sentences for a win or a loss. */
  readonly ending: readonly string[];
  /** What the drawing's marks mean. */
  readonly key?: string;
  readonly controls: readonly Row[];
  /** They share the last row with the frame's own. */
  readonly tools: readonly Button[];
  /** Where the controls' rows vary in number: the row in which the last move was pressed, counted from 0. */
  readonly rowUnderFinger?: number | undefined;
  /** Over in a few presses anyway, so free play needs no Give up. */
  readonly isShort?: boolean;
}

export interface Picture {
  readonly subject: Subject;
  /** Its alt text. */
  readonly description: string;
}

export interface Lesson {
  readonly text: string;
  readonly picture?: Picture;
}

/** All that Discord shows of one game. */
export interface GameView<State> {
  readonly emoji: string;
  board(t: Translator, session: Session, state: State): GameBoard;
  /** How to think about this position, without the move. */
  idea(t: Translator, state: State): Lesson;
  bestMove(t: Translator, state: State): string;
  review(t: Translator, state: State): Lesson;
  /** Each move in a few characters, for a race's results. */
  movesMade(t: Translator, state: State): string[];
  /** Empty where no player could have known it. */
  shortestRoute(t: Translator, start: State): string[];
  moveModal?(t: Translator, session: Session, state: State): Modal;
  cellModal?(t: Translator, session: Session, state: State): Modal;
}

// The rest is for games whose move is a direction and a number of steps.

export function describeShift(t: Translator, { direction, steps }: Shift): string {
  return t(`shift.${direction}`, { steps });
}

export function briefShifts(t: Translator, shifts: readonly Shift[]): string[] {
  return shifts.map(({ direction, steps }) => t(`brief.${direction}`, { steps }));
}

/** Cached, because translating 25 labels at every press would be a third of its cost. */
const stepOptions = new WeakMap<Translator, APISelectMenuOption[]>();

export function directionControls(t: Translator, { id, moveCount, steps }: Session, size: number): Row[] {
  const all =
    stepOptions.get(t) ?? range(MAX_STEPS, 1).map((count) => ({ label: t('steps', { count }), value: String(count) }));
  stepOptions.set(t, all);
  const options = all
    .slice(0, size - 1)
    .map((option, index) => (index + 1 === steps ? { ...option, default: true } : option));
  return [
    ...selectRow(customId('steps', id), t('board.steps'), options),
    ...row(
      ...DIRECTIONS.map((direction) =>
        button(t(`button.${direction}`, { steps }), customId('step', id, moveCount, direction, steps), 'Primary'),
      ),
    ),
  ];
}

export function typeMoveButton(t: Translator, { id, moveCount }: Session): Button {
  return button(t('button.type-move'), customId('ask-move', id, moveCount));
}

/** On a phone the box covers the board, so it repeats the position. */
export function shiftModal(t: Translator, { id, moveCount }: Session, position: string): Modal {
  return modal(customId('typed-move', id, moveCount), {
    title: t('button.type-move'),
    label: t('box.shift'),
    description: `${position} ${t('box.directions')}`,
    placeholder: t('box.shift-example'),
  });
}
