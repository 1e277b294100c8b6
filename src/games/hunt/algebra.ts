import { type Clue, type HuntView, type Point, samePoint, shownDistance } from './rules.js';

/** How two clues give the treasure, step by step. */
export interface Derivation {
  /** The equations of the first two clues' circles. */
  readonly circles: readonly [string, string];
  /** Their difference, and the coordinate that it gives. */
  readonly difference: readonly string[];
  /** That coordinate put back into the first circle, and what is left for the other. */
  readonly substitution: readonly string[];
  /** The circles' second crossing, and what rules it out. Left out if they only touch. */
  readonly rival?: { readonly at: Point; readonly ruledOut: 'outside' | 'start' | 'never' | { readonly clue: number } };
  /** `x = 12` and `y = 17`, unless nothing rules the rival out. */
  readonly answer?: readonly [string, string];
  readonly crossing: Point;
}

const signed = (value: number): string => String(value).replace('-', '−');

/** Two decimals are within 0.005, so on a field this small the square is within 0.5 of its whole number. */
function squared({ distance }: Clue): number {
  return Math.round(distance ** 2);
}

export function circleEquation(clue: Clue): string {
  return `(x−${clue.at.x})² + (y−${clue.at.y})² = ${squared(clue)}`;
}

function whatRulesOut(cell: Point, { field, clues }: HuntView): NonNullable<Derivation['rival']>['ruledOut'] {
  if (Math.min(cell.x, cell.y) < 1 || Math.max(cell.x, cell.y) > field.size) return 'outside';
  if (samePoint(cell, field.start)) return 'start';
  const index = clues.findIndex(({ at, distance }) => shownDistance(at, cell, field) !== distance);
  return index < 0 ? 'never' : { clue: index + 1 };
}

/**
 * Works from the clues alone, and gives nothing where they are rounded or too few.
 *
 * One move lies between the first two stops, so they differ in one coordinate only. Subtracting one circle's equation
 * from the other's removes both squares and the other coordinate, and leaves a linear equation. Its solution, put back,
 * leaves a square, whose two roots are the circles' crossings.
 */
export function deriveTreasure(view: HuntView): Derivation | undefined {
  const [first, second] = view.clues;
  if (view.field.decimals < 2 || !first || !second?.distance) return undefined;
  const [along, across] = first.at.x === second.at.x ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const [a, b, middle] = [first.at[along], second.at[along], first.at[across]];
  const factor = 2 * (b - a);
  const product = squared(first) - squared(second) + b ** 2 - a ** 2;
  const found = product / factor;
  const square = squared(first) - (found - a) ** 2;
  const cellAt = (value: number): Point => (along === 'x' ? { x: found, y: value } : { x: value, y: found });

  const [low, high] = [cellAt(middle - Math.sqrt(square)), cellAt(middle + Math.sqrt(square))];
  const [crossing, other] = whatRulesOut(low, view) === 'never' ? [low, high] : [high, low];
  const rival = square > 0 ? { at: other, ruledOut: whatRulesOut(other, view) } : undefined;
  const constant = a ** 2 - b ** 2;
  const roots = [...new Set([low[across], high[across]])].map(signed);
  return {
    circles: [circleEquation(first), circleEquation(second)],
    difference: [
      `${signed(factor)}${along} ${constant < 0 ? '−' : '+'} ${Math.abs(constant)} = ${signed(squared(first) - squared(second))}`,
      `${along} = ${found}`,
    ],
    substitution: [
      `(${across}−${middle})² = ${square}`,
      roots.length === 1 ? `${across} = ${roots[0]}` : `${across} ∈ {${roots.join(', ')}}`,
    ],
    rival,
    crossing,
    answer: rival?.ruledOut === 'never' ? undefined : [`x = ${crossing.x}`, `y = ${crossing.y}`],
  };
}
