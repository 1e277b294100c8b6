import { type Clue, type HuntView, type Point, samePoint, shownDistance } from './rules.js';

/** How two clues give the treasure, step by step. */
export interface Derivation {
  /** The coordinate in which the two stops differ, and the one that they share. */
  readonly along: keyof Point;
  readonly across: keyof Point;
  /** The first two distances squared, such as `4.47² ≈ 20`. */
  readonly squares: readonly string[];
  /** The equations of the first two clues' circles. */
  readonly circles: readonly string[];
  /** The first equation minus the second. */
  readonly difference: readonly string[];
  /** Its two brackets, multiplied out. */
  readonly expanded: readonly string[];
  /** The linear equation that is left, and its solution. */
  readonly solved: readonly string[];
  /** That solution put back into the first circle, and what is left for the other coordinate. */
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

function squareEquation(clue: Clue): string {
  const sign = Number.isInteger(clue.distance) ? '=' : '≈';
  return `${clue.distance.toFixed(2)}² ${sign} ${squared(clue)}`;
}

function circleEquation(clue: Clue): string {
  return `(x−${clue.at.x})² + (y−${clue.at.y})² = ${squared(clue)}`;
}

function whatRulesOut(cell: Point, { field, clues }: HuntView): NonNullable<Derivation['rival']>['ruledOut'] {
  if (Math.min(cell.x, cell.y) < 1 || Math.max(cell.x, cell.y) > field.size) return 'outside';
  if (samePoint(cell, field.start)) return 'start';
  const index = clues.findIndex(({ at, distance }) => shownDistance(at, cell, field) !== distance);
  return index < 0 ? 'never' : { clue: index + 1 };
}

/**
 * Works from the clues alone, and returns undefined where they are rounded or too few.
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
  const gap = signed(squared(first) - squared(second));
  return {
    along,
    across,
    squares: [first, second].map(squareEquation),
    circles: [first, second].map(circleEquation),
    difference: [`(${along}−${a})² − (${along}−${b})² = ${gap}`],
    expanded: [a, b].map((centre) => `(${along}−${centre})² = ${along}² − ${2 * centre}${along} + ${centre ** 2}`),
    solved: [
      `${signed(factor)}${along} ${constant < 0 ? '−' : '+'} ${Math.abs(constant)} = ${gap}`,
      `${along} = ${found}`,
    ],
    substitution: [
      `${(found - a) ** 2} + (${across}−${middle})² = ${squared(first)}`,
      `(${across}−${middle})² = ${square}`,
      square > 0 ? `${across} = ${middle} ± ${Math.sqrt(square)}` : `${across} = ${middle}`,
    ],
    rival,
    crossing,
    answer: rival?.ruledOut === 'never' ? undefined : [`x = ${crossing.x}`, `y = ${crossing.y}`],
  };
}
