// Students call the library from plain JavaScript, where no compiler checks their arguments. These checks name the
// mistake and its fix. The bot uses the rules directly, so they cost it nothing.

import { z } from 'zod';
import type { Game, Rules } from './game.js';
import type { Random } from './random.js';

const text = z.string();
const EXAMPLE_MOVES = { commute: "'1'", hunt: "'n 3'", map: "'n 3'" };
type Name = keyof typeof EXAMPLE_MOVES;

/** The library's objects, each with a property that tells it from those below, and with how to get one. */
const KINDS = [
  { kind: 'result', property: 'ok', source: 'play()' },
  { kind: 'commute state', property: 'milesLeft', source: 'commute.start(puzzle)' },
  { kind: 'map state', property: 'marker', source: 'map.start(puzzle)' },
  { kind: 'hunt state', property: 'moves', source: 'hunt.start(puzzle)' },
  { kind: 'hunt view', property: 'clues', source: 'hunt.view(state)' },
  { kind: 'commute puzzle', property: 'speeds', source: 'commute.deal(level, random)' },
  { kind: 'hunt puzzle', property: 'treasure', source: 'hunt.deal(level, random)' },
  { kind: 'map puzzle', property: 'kind', source: 'map.deal(level, random)' },
] as const;
type Kind = (typeof KINDS)[number]['kind'];

function kindOf(value: unknown): Kind | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return KINDS.find(({ property }) => property in value)?.kind;
}

function describe(value: unknown): string {
  const kind = kindOf(value);
  if (kind === 'result') return 'the result of play(), which holds the next state in result.value if result.ok is true';
  if (kind) return `a ${kind}`;
  if (typeof value === 'string') return `the text '${value}'`;
  if (typeof value === 'number') return `the number ${value}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? JSON.stringify(value).slice(0, 80) : String(value);
}

function wrongArgument(call: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${call}() needs ${wanted}, but got ${describe(value)}.`);
}

export function checkKind(call: string, value: unknown, wanted: Kind): void {
  if (kindOf(value) === wanted) return;
  const source = KINDS.find(({ kind }) => kind === wanted)?.source;
  throw wrongArgument(call, `a ${wanted}, as ${source} returns`, value);
}

export function checkShape(call: string, value: unknown, schema: z.ZodType, wanted: string): void {
  if (!schema.safeParse(value).success) throw wrongArgument(call, wanted, value);
}

/** Checks each number as it is drawn, since a classic Commute or Map draws none and so needs no `random`. */
function checkedRandom(call: string, random: Random): Random {
  const wanted = "a source of whole numbers, such as seededRandom('my seed') or Node's crypto.randomInt";
  return (limit) => {
    if (typeof random !== 'function') throw wrongArgument(call, `as its second argument ${wanted}`, random);
    const number = random(limit);
    if (Number.isInteger(number) && number >= 0 && number < limit) return number;
    throw new TypeError(
      `${call}() needs ${wanted}. Asked for one from 0 to ${limit - 1}, yours returned ${describe(number)}.`,
    );
  };
}

/** The same game, with every argument checked. */
export function checkedGame<Puzzle, State, View>(
  name: Name,
  game: Rules<Puzzle, State, View>,
): Game<Puzzle, State, View> {
  const levels = ['classic', ...game.levels];
  const quoted = levels.map((level) => `'${level}'`);
  const wantedLevel = `a level, which is ${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`;
  return {
    deal(levelName, random) {
      const call = `${name}.deal`;
      checkShape(call, levelName, z.literal(levels), wantedLevel);
      return game.deal(levelName, checkedRandom(call, random));
    },
    parse(puzzle) {
      if (typeof puzzle === 'string') throw wrongArgument(`${name}.parse`, 'an object, as JSON.parse returns', puzzle);
      return game.parse(puzzle);
    },
    start(puzzle) {
      checkKind(`${name}.start`, puzzle, `${name} puzzle`);
      return game.start(puzzle);
    },
    play(state, move, ...extra: unknown[]) {
      checkKind(`${name}.play`, state, `${name} state`);
      checkShape(`${name}.play`, move, text, `a move as text, such as ${EXAMPLE_MOVES[name]}`);
      // play(state, 'n', 3) would silently go one step.
      if (extra.length > 0)
        throw wrongArgument(`${name}.play`, 'the whole move in one text, and no third argument', extra[0]);
      return game.play(state, move);
    },
    outcome(state) {
      checkKind(`${name}.outcome`, state, `${name} state`);
      return game.outcome(state);
    },
    par(puzzle) {
      checkKind(`${name}.par`, puzzle, `${name} puzzle`);
      return game.par(puzzle);
    },
    view(state) {
      checkKind(`${name}.view`, state, `${name} state`);
      return game.view(state);
    },
  };
}
