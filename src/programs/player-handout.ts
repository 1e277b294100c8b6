// The judge's protocol in words, for someone who writes a player.
import { type GameName, games } from '../games/list.js';
import { MAX_MOVES } from './protocol.js';

const PROTOCOLS: Readonly<Record<GameName, string>> = {
  commute: `- **The puzzle** is one line, such as \`14 2 5 10 4\`: the miles to campus, the three speeds, and the turns.
- **A move** is \`1\`, \`2\` or \`3\`. Move \`1\` covers as many miles as the first speed, and so on.
- **The answer** is the miles that are left, which is below 0 once you are past campus.

You win by reaching exactly 0 miles within the turns.`,
  hunt: `- **The puzzle** is one line, such as \`30 15 15\`: the field's size, and your x and y. Both run from 1 to the size.
- **A move** is a direction and a number of steps, such as \`n 3\`. \`n\` adds to y and \`s\` subtracts from it. \`e\` adds to x and \`w\` subtracts from it.
- **The answer** is the straight-line distance to the treasure, and \`0\` on it. It has two decimals or, on the level hard, is rounded to a whole number.

You win by stopping on the treasure. A move that leaves the field loses the game.`,
  map: `- **The puzzle** is a line with the size, and then that many rows, such as \`- # X - F\`. You are \`X\`, \`F\` is a flag and \`#\` is a rock. Rows and columns count from 0, at the top left.
- **A move** is a direction and a number of steps, such as \`n 3\`. \`s\` adds to the row and \`n\` subtracts from it. \`e\` adds to the column and \`w\` subtracts from it.
- **The answer** is the row and the column that you have reached, such as \`4 3\`.

You win by stopping on the flag. A move that leaves the map, or enters or crosses a rock, loses the game.

The level expert has four flags. Take them all, in any order, by stopping on each or passing over it. The answer does not say which you have taken, so keep track of that yourself.`,
};

/** In Markdown. */
export function playerHandout(game: GameName, invocation: string): string {
  return `# A player for ${game[0]?.toUpperCase()}${game.slice(1)}

Write a program that plays the game. The judge starts it once for each puzzle. Your program reads the puzzle, and then prints one move on a line and reads one line in answer, until the game is over.

${PROTOCOLS[game]}

Print nothing but moves: any other line loses the game, and so do ${MAX_MOVES.toLocaleString('en')} moves without a win. For debugging, print to standard error. **Flush after each move**, with \`std::endl\` in C++ or \`flush=True\` in Python, or the judge will never see it.

## The score

Par is ${game === 'hunt' ? 'the fewest moves that are always enough' : 'the fewest moves that solve the puzzle'}. A win scores 100 × par ÷ moves, at most 100, and a loss scores 0. Your score is the mean of 100 games.

## Judge your player

\`\`\`
g++ player.cpp -o player
${invocation} judge ${game} -- ./player
\`\`\`

For Python, end the line with \`-- python3 player.py\`, or on Windows with \`-- py player.py\`. The level is medium, unless you put \`--level\` and another of the levels (${games[game].levels.join(', ')}) after \`${game}\`.`;
}
