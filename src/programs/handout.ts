// The exercises in words, for someone in their third week of programming. The Markdown has no tables and no line
// breaks inside a paragraph, so that it also reads well in Discord on a phone.
import { INVALID_CHOICE } from '../games/commute/rules.js';
import { commuteEnding, milesSentence } from '../games/commute/text.js';
import { counted } from '../games/game.js';
import { FIELDS } from '../games/hunt/rules.js';
import { describePoint } from '../games/hunt/text.js';
import type { Point } from '../games/index.js';
import { LARGEST_MAP, offTheMap, SMALLEST_MAP } from '../games/map/rules.js';
import { EXITING } from '../games/map/text.js';
import { seededRandom } from '../games/random.js';
import {
  type CommuteExercise,
  type Exercise,
  everyCommute,
  exerciseArguments,
  type HuntExercise,
  startCommute,
} from './exercise.js';
import { transcript } from './play/index.js';

const FREE =
  'Your questions may be in your own words, and you may print more, such as a title. Spacing, capitals and punctuation do not matter.';
const NOTHING_ELSE =
  'Ask only for what is described here: no name, no opening menu and no “Play again?”. The checker would not know what to answer.';

/** The task, the exact sentences, a sample run and what is free. */
export function handout(exercise: Exercise): Promise<string> {
  if (exercise.game === 'commute') return commuteHandout(exercise);
  return exercise.game === 'hunt' ? huntHandout(exercise) : mapHandout();
}

/** The handout's last section, for a reader who has a terminal. The lab file cannot compile source by itself. */
export function howToCheck(exercise: Exercise, invocation: string, canCompile = false): string {
  const { game } = exercise;
  const check = `${invocation} check ${exerciseArguments(exercise)}`;
  const cpp = canCompile ? `${check} ${game}.cpp` : `g++ ${game}.cpp -o ${game}\n${check} -- ./${game}`;
  // Anywhere else, npx would look for the name in the public registry.
  const place = canCompile ? 'the folder in which you have set Wayfinder up' : 'a folder that has `wayfinder-lab.mjs`';
  return `## Check your program

Your teacher gives you Wayfinder, which needs Node.js. Type these commands in ${place}. To see what you are building, play the game first:

${codeBlock(`${invocation} play ${exerciseArguments(exercise)}`)}

Check your program after each small step. Fix the first ✗, and check again. In C++:

${codeBlock(cpp)}

If your course uses Python, with \`py\` in place of \`python3\` on Windows:

${codeBlock(`${check} -- python3 ${game}.py`)}`;
}

async function commuteHandout(exercise: CommuteExercise): Promise<string> {
  const { distance, speeds, turns } = exercise;
  const [bus, subway, jetpack] = speeds.map((miles) => counted(miles, 'mile'));
  const start = startCommute(exercise);
  const games = everyCommute(start).sort((a, b) => a.moves.length - b.moves.length);
  const [win, past, short] = [0, -1, 1].map((sign) => games.find(({ milesLeft }) => Math.sign(milesLeft) === sign)!);
  const [won, overshot, fellShort] = [win, past, short].map((game) =>
    commuteEnding(game!).map(code).join(' and then '),
  );
  return `# Commute

Write a game in which the player must reach campus exactly. Campus is ${counted(distance, 'mile')} away, and the player has ${turns} turns. On each turn, they type a number to choose a ride:

- \`1\` is the bus, which covers ${bus}.
- \`2\` is the subway, which covers ${subway}.
- \`3\` is the jetpack, which covers ${jetpack}.

## What your program does

Print the sentences below word for word.

1. At the start, print ${code(milesSentence(start))}
2. Ask for a ride. If the number is not 1, 2 or 3, print ${code(INVALID_CHOICE)} and ask again, as often as it takes. That costs no turn.
3. Take the ride's miles off the distance. If the game goes on, print the first sentence again with the new distance, and go back to step 2.
4. The game ends as soon as the player is on campus or past it, or has used all ${turns} turns. Print its ending, and stop.

There are three endings:

- Exactly on campus: ${won}
- Past campus: ${overshot}
- Out of turns before campus: ${fellShort}

${await sampleRun(exercise, win!.moves.toSpliced(1, 0, '7'))}

## What is up to you

${FREE} You may print the distance after the last turn, or not. The player types only whole numbers.

${NOTHING_ELSE}`;
}

async function huntHandout(exercise: HuntExercise): Promise<string> {
  const { oneStep, start } = exercise;
  const { size } = FIELDS.classic;
  // The sample heads for the middle of the field, so that it fits from any start.
  const east = start.x > size / 2 ? -1 : 1;
  const north = start.y > size / 2 ? -1 : 1;
  const across = east > 0 ? 'e' : 'w';
  const up = north > 0 ? 'n' : 's';
  const sample = oneStep
    ? { moves: [up, across, across], treasure: { x: start.x + 2 * east, y: start.y + north } }
    : { moves: [`${up} 3`, `${across} 8`, `${up} 4`], treasure: { x: start.x + 8 * east, y: start.y + 7 * north } };
  const move = oneStep
    ? 'one letter, `n`, `s`, `e` or `w`. The explorer takes one step that way'
    : 'a direction (`n`, `s`, `e` or `w`) and a number of steps, on one line, such as `n 3`';
  return `# Hunt

Write a game in which an explorer looks for a hidden treasure. A place on the field has an x and a y, each from 1 to ${size}. The explorer starts at ${describePoint(start)}. After each move, the only clue is how far away the treasure is.

## What your program does

1. Hide the treasure at a random x and y, each from 1 to ${size}. It stays there for the whole game.
2. Ask for a move. The player types ${move}.
3. Move the explorer. North adds to y, and south subtracts from it. East adds to x, and west subtracts from it.
4. Print the explorer's position, x first, and the distance to the treasure, with at least one decimal. The distance is \`sqrt(dx * dx + dy * dy)\`, where \`dx\` is the difference between the two x values, and \`dy\` between the two y values.
5. Go back to step 2, until the explorer stops on the treasure.${oneStep ? '' : ' Walking over it finds nothing.'}
6. Print how many moves it took, and stop.${oneStep ? '' : ' A move counts once, however many steps it has.'}

Get one move right first, and then put it in a loop.${oneStep ? '' : ' In Python, read both parts of a move with one `input().split()`.'}

${await sampleRun(exercise, sample.moves, sample.treasure)}

## What is up to you

All the wording is yours. You may print where the treasure is, which helps while you test. The player types only correct moves, in small letters, and never leaves the field.

${NOTHING_ELSE}`;
}

async function mapHandout(): Promise<string> {
  return `# Map

Write a program that draws a square treasure map, and lets the user move the treasure around on it. Rows and columns count from 0, at the top left.

## What your program does

Write it in this order, and print the sentences below word for word.

1. Ask for the map's size, from ${SMALLEST_MAP} to ${LARGEST_MAP}. For any other number, print \`Invalid map size.\`
2. Ask where the treasure is. The user types a row and a column on one line, such as \`1 3\`. If that is off the map, print ${code(offTheMap(SMALLEST_MAP).message)} The last number is the size minus 1.
3. Draw the map, with \`X\` for the treasure and \`-\` for every other cell. Put each row's number on its left, and the columns' numbers below.
4. Show a menu of three options, and ask for one. Option 3 prints ${code(EXITING)} and stops.
5. Option 1 asks for a new row and column, as in step 2.
6. Option 2 asks for a direction (\`N\`, \`S\`, \`E\` or \`W\`) and a number of steps on one line, such as \`S 2\`, and shifts the treasure. North is up and east is right. If it would leave the map, print \`Treasure cannot move beyond the map.\`

After option 1 or 2, draw the map and show the menu again.

Whenever you refuse an entry, change nothing and ask the same question again, as often as it takes. Do not go back to the menu. In Python, read both parts of a line with one \`input().split()\`.

${await sampleRun({ game: 'map' }, ['10', '5', '1 3', '2', 'S 8', 'S 2', '3'])}

## What is up to you

${FREE} The user types directions in capitals, and only 1, 2 or 3 at the menu.

${NOTHING_ELSE}`;
}

async function sampleRun(exercise: Exercise, input: readonly string[], treasure?: Point): Promise<string> {
  const setup = { level: 'classic', random: seededRandom(0), ...(treasure && { treasure }) } as const;
  return `## A sample run\n\nWhat follows each question was typed.\n\n${codeBlock(await transcript(exercise, setup, input))}`;
}

function code(text: string): string {
  return `\`${text}\``;
}

function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}
