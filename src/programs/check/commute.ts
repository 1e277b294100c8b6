import { INVALID_CHOICE, RIDE_NAMES } from '../../games/commute/rules.js';
import { commuteEnding, milesSentence } from '../../games/commute/text.js';
import { type CommuteState, commute, seededRandom } from '../../games/index.js';
import type { Report } from '../report.js';
import type { Runner } from '../run.js';
import { type Check, EXITS, summarise } from './checklist.js';
import { findSentence, inOrder, type Said, type Step, scriptJob } from './script.js';

const START: Check = { name: 'Says how far campus is at the start' };
const MILES: Check = { name: 'Says how far campus is after each turn', needs: [START] };
const ENDS: Check = { name: 'Ends on the right turn, with the right ending and no other', needs: [MILES] };
const WINS: Check = { name: 'Announces a win on reaching campus exactly', needs: [ENDS] };
const PASSES: Check = { name: 'Announces going past campus', needs: [ENDS] };
const FALLS_SHORT: Check = { name: 'Announces running out of turns', needs: [ENDS] };
const LOSES: Check = { name: 'Says “You lose!” after a loss', needs: [ENDS] };
const INVALID: Check = { name: 'Asks again after an invalid choice, at no cost', needs: [ENDS] };
const CHECKS = [START, MILES, ENDS, WINS, PASSES, FALLS_SHORT, LOSES, INVALID, EXITS];

const FIRST = commute.start(commute.deal('classic', seededRandom(0)));
const GAMES = endsFrom(FIRST);
const ENDINGS = [...new Set(GAMES.flatMap((game) => commuteEnding(game).slice(0, 1)))];
const LOSE = GAMES.flatMap((game) => commuteEnding(game).slice(1))[0] ?? '';
/** The prompt is free, but where a program uses the exercise's own, it shows a turn too many. */
const QUESTION = 'How do you wish to travel?';
/** It needs all four turns, so a turn that is lost shows in its ending. */
const LONGEST_WIN = ['1', '1', '2', '2'];
const BAD_CHOICES = [['4'], ['0'], ['-1'], ['12'], ['4', '0'], ['0', '4', '9']];
/** An invalid choice must not earn a turn either, nor rule out a ride. */
const OTHER_RETRIES = [
  ['4', '1', '1', '1', '1'],
  ['4', '3', '1', '1'],
];
/** A program that takes one more turn must refuse the first of these, even if it shows no distance. */
const SPARE = ['9', ...'3'.repeat(8)];

function endsFrom(state: CommuteState): CommuteState[] {
  if (commute.outcome(state) !== 'playing') return [state];
  return RIDE_NAMES.flatMap((_, index) => {
    const next = commute.play(state, String(index + 1));
    return next.ok ? endsFrom(next.value) : [];
  });
}

const isMiles = ({ text }: Said): boolean => /\d/.test(text);

/** A banner may explain the rules, so nothing counts before the first distance, nor "you lose" before an ending. */
function read(output: string): Said[] {
  const find = (...sentences: string[]): Said[] => inOrder(sentences.flatMap((text) => findSentence(output, text)));
  const after = (place: number, said: Said[]): Said[] => said.filter(({ start }) => start > place);
  const miles = find(milesSentence(FIRST));
  const opening = miles[0]?.start ?? -1;
  const endings = after(opening, find(...ENDINGS));
  const losses = after(endings[0]?.start ?? Infinity, find(LOSE));
  return inOrder([...miles, ...endings, ...losses, ...after(opening, find(INVALID_CHOICE, QUESTION))]);
}

function describeRide({ moves, rides, milesLeft }: CommuteState): string {
  const ride = `The ${RIDE_NAMES[Number(moves.at(-1)) - 1]?.toLowerCase()} covers ${rides.at(-1)} miles`;
  return `${ride}, which ${milesLeft < 0 ? `is ${-milesLeft} too many` : `leaves ${milesLeft}`}`;
}

/** The question, or the same distance again, may come before the answer to any choice. */
function isRepeat(before: CommuteState): Step['allows'] {
  return ({ text }) => text === QUESTION || text === milesSentence(before);
}

function turnStep(before: CommuteState, state: CommuteState, input: readonly string[]): Step {
  const early = `${describeRide(state)}. That was turn ${state.moves.length} of ${state.puzzle.turns}, so the game goes on.`;
  return {
    check: MILES,
    input,
    why: `${describeRide(state)}. Say so in the exercise’s words.`,
    expected: milesSentence(state),
    allows: isRepeat(before),
    diagnose(said) {
      if (isMiles(said)) return { why: `${describeRide(state)}.` };
      if (said.text === INVALID_CHOICE)
        return { why: `${input.at(-1)} is a valid choice, but your program called it invalid.` };
      return ENDINGS.includes(said.text) ? { check: ENDS, why: early } : undefined;
    },
  };
}

function endingSteps(before: CommuteState, state: CommuteState, input: readonly string[]): Step[] {
  const ending = commuteEnding(state);
  const isLastTurn = state.moves.length === state.puzzle.turns;
  const over = `${describeRide(state)}.${isLastTurn ? ` That was the last of the ${state.puzzle.turns} turns.` : ''}`;
  const lastTurnHint = isLastTurn
    ? '\nThe last turn is played like any other, and the miles after it decide the ending.'
    : '';
  const diagnose: Step['diagnose'] = ({ text }) => ({
    check: ENDS,
    why:
      text === QUESTION || text === INVALID_CHOICE
        ? `${over}\nThe game is over, but your program asks for another choice. (To find out, the checker typed ${SPARE[0]} next.)`
        : `${over}\nSo this game must not say “${text}”${lastTurnHint}`,
  });
  const step = { input, diagnose, allows: (said: Said) => isMiles(said) || ending.includes(said.text) };
  const [verdict = '', ...lose] = ending;
  return [
    {
      ...step,
      check: state.milesLeft > 0 ? FALLS_SHORT : state.milesLeft === 0 ? WINS : PASSES,
      why: `${over} The exercise has an exact sentence for this ending.`,
      expected: verdict,
      // The last turn's question comes before its distance. One after it asks for another turn.
      allows: (said, previous) =>
        isMiles(said) ||
        (said.text === QUESTION && !(previous && isMiles(previous) && previous.text !== milesSentence(before))),
    },
    ...lose.map((expected) => ({
      ...step,
      check: LOSES,
      why: `“${verdict}” is followed by a second sentence.`,
      expected,
    })),
    { ...step, check: ENDS, why: over },
  ];
}

function script(entries: readonly string[]): Step[] {
  const why = 'The game opens with the distance, in the exercise’s words.';
  const steps: Step[] = [{ check: START, input: [], why, expected: milesSentence(FIRST), allows: () => false }];
  let state = FIRST;
  for (const [index, entry] of entries.entries()) {
    const before = state;
    const input = entries.slice(0, index + 1);
    const next = commute.play(state, entry);
    if (next.ok) state = next.value;
    if (!next.ok) {
      const why = `${entry} is not 1, 2 or 3. Every such choice gets this sentence, and the question again.`;
      steps.push({ check: INVALID, input, why, expected: next.message, allows: isRepeat(before) });
    } else if (commute.outcome(state) === 'playing') steps.push(turnStep(before, state, input));
    else steps.push(...endingSteps(before, state, input));
  }
  // The same game passes or fails without its invalid choices, so what goes wrong after one is their doing.
  const first = steps.findIndex(({ check }) => check === INVALID);
  const blame = {
    check: INVALID,
    why: 'An invalid choice costs no turn and no miles, so the game goes on as if it had not been typed.',
  };
  return steps.map((step, index) => {
    if (first < 0 || index < first || step.check === INVALID) return step;
    return { ...step, ...(step.check === MILES && blame), diagnose: () => blame };
  });
}

export async function checkCommute(run: Runner): Promise<Report> {
  const withBadChoices = LONGEST_WIN.flatMap((_, turn) =>
    BAD_CHOICES.map((choices) => LONGEST_WIN.toSpliced(turn, 0, ...choices)),
  );
  const games = GAMES.map(({ moves }) => moves).sort((a, b) => a.length - b.length);
  const jobs = [...games, ...withBadChoices, ...OTHER_RETRIES].map((entries) =>
    scriptJob(script(entries), SPARE, read),
  );
  const findings = await run(jobs);
  return summarise(CHECKS, findings, findings.length < jobs.length);
}
