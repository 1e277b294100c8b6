export const DIRECTIONS = ['n', 's', 'e', 'w'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { n: 'north', s: 'south', e: 'east', w: 'west' };

/** One move in Hunt or Map. */
export interface Shift {
  readonly direction: Direction;
  readonly steps: number;
}

/** The short form that is stored, such as `n 3`. */
export function writeShift({ direction, steps }: Shift): string {
  return `${direction} ${steps}`;
}
