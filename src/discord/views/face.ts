import { type APISelectMenuOption, ComponentType } from 'discord.js';
import { counted, DIRECTIONS, type Direction, range } from '../../games/index.js';
import { MOST_STEPS } from '../../play/move.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import { type Button, button, type Row, row } from './message.js';

/** One game's part of a board. The frame around it is the same for all. */
export interface Face {
  /** Shown until the first move. */
  readonly rules: string;
  /** The position in words, and only then its drawing. */
  readonly position: string;
  /** The game's own sentences for a win or a loss. */
  readonly ending: readonly string[];
  /** What the drawing's marks mean. */
  readonly key?: string;
  readonly controls: readonly Row[];
  /** They share the last row with the frame's own. */
  readonly tools: readonly Button[];
}

const LABELS: Readonly<Record<Direction, string>> = { n: 'North', s: 'South', e: 'East', w: 'West' };
const STEP_OPTIONS: readonly APISelectMenuOption[] = range(MOST_STEPS, 1).map((steps) => ({
  label: counted(steps, 'step'),
  value: String(steps),
}));

export function directionControls({ id, moveCount, steps }: Session): Row[] {
  const options = STEP_OPTIONS.map((option, index) => (index + 1 === steps ? { ...option, default: true } : option));
  return [
    ...row({
      type: ComponentType.StringSelect,
      custom_id: customId('steps', id),
      placeholder: 'Number of steps',
      options,
    }),
    ...row(
      ...DIRECTIONS.map((direction) =>
        button(`${LABELS[direction]} ${steps}`, customId('step', id, moveCount, direction, steps), 'primary'),
      ),
    ),
  ];
}

export function typeMoveButton({ id, moveCount }: Session): Button {
  return button('Type a move', customId('ask-move', id, moveCount));
}
