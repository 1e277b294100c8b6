import { bold, codeBlock } from 'discord.js';
import { customId } from '../../discord/custom-id.js';
import { button, row } from '../../discord/message.js';
import { dotted, lines, paragraphs, spaced } from '../../discord/text.js';
import { type CommuteState, commute } from '../../games/commute/rules.js';
import { greedyRemainder, shortestRides, turnThatSlipped, winningRides } from '../../games/commute/solver.js';
import { commuteTrack } from '../../games/commute/text.js';
import type { Translator } from '../../languages/translator.js';
import type { GameView } from './view.js';

const RIDES = ['bus', 'subway', 'jetpack'] as const;
const RIDE_EMOJI = ['🚌', '🚇', '🚀'];

function rideOf({ puzzle }: CommuteState, miles: number | undefined): (typeof RIDES)[number] {
  return RIDES[puzzle.speeds.indexOf(miles ?? 0)] ?? 'bus';
}

function ending(t: Translator, state: CommuteState): string[] {
  if (commute.outcome(state) === 'won') return [t('commute.won')];
  return [t(state.milesLeft < 0 ? 'commute.overshot' : 'commute.fell-short'), t('commute.lost')];
}

function verdict(t: Translator, state: CommuteState): string {
  const { puzzle, rides, milesLeft } = state;
  const turn = turnThatSlipped(state, milesLeft === 0 ? puzzle.par : puzzle.turns);
  if (turn === undefined) return t(milesLeft === 0 ? 'commute.review.shortest' : 'commute.review.still-there');
  const miles = rides.slice(0, turn).reduce((left, ride) => left - ride, puzzle.distance);
  const ride = t(`commute.the-${rideOf(state, rides[turn - 1])}`);
  if (milesLeft === 0) return t('commute.review.missed-par', { turn, ride, miles });
  if (miles < 0) return t('commute.review.overshot', { turn, ride, miles: -miles });
  const turns = puzzle.turns - turn;
  return turns === 0
    ? t('commute.review.no-turn-left', { turn, ride, miles })
    : t('commute.review.stranded', { turn, ride, miles, turns });
}

function cannotBeWon(t: Translator, { puzzle, milesLeft, rides }: CommuteState): string {
  return t('commute.hint.lost', { miles: milesLeft, turns: puzzle.turns - rides.length });
}

export const commuteView: GameView<CommuteState> = {
  emoji: '🚌',
  movesMade: (_, { rides }) => rides.map(String),
  shortestRoute: (_, { puzzle }) => shortestRides(puzzle.distance, puzzle.speeds)?.map(String) ?? [],

  board(t, session, state) {
    const { id, moveCount } = session;
    const { puzzle, rides, milesLeft } = state;
    const name = (miles: number): string => t(`commute.${rideOf(state, miles)}`);
    const rideButtons = puzzle.speeds.map((miles, index) =>
      button(
        t('commute.ride-button', { ride: name(miles), miles }),
        customId('move', id, moveCount, String(index + 1)),
        'Primary',
        RIDE_EMOJI[index],
      ),
    );
    return {
      rules: t('commute.rules', { turns: puzzle.turns }),
      position: lines(
        bold(t(milesLeft < 0 ? 'commute.past' : 'commute.from', { miles: Math.abs(milesLeft) })),
        !session.ending && t('commute.turn', { turn: moveCount + 1, turns: puzzle.turns }),
        rides.length > 0 &&
          t('commute.rides', { rides: rides.map((miles) => `${name(miles)} ${miles}`).join(t('list.separator')) }),
        codeBlock(commuteTrack(state, t('commute.home'), t('commute.campus'))),
      ),
      ending: ending(t, state),
      key: dotted(t('key.you'), rides.length > 0 && t('key.stops'), milesLeft !== 0 && t('key.campus')),
      controls: row(...rideButtons),
      tools: [],
      isShort: true,
    };
  },

  idea(t, state) {
    const { puzzle, milesLeft: miles } = state;
    const speeds = t.list(puzzle.speeds.map(String));
    return { text: winningRides(state) ? t('commute.idea', { miles, speeds }) : cannotBeWon(t, state) };
  },

  bestMove(t, state) {
    const [miles, route] = [state.milesLeft, winningRides(state)];
    if (!route) return cannotBeWon(t, state);
    const why =
      route.length === 1
        ? t('commute.hint.arrives')
        : t('commute.hint.sum', { sum: `${miles} = ${route.join(' + ')}` });
    return spaced(t(`commute.hint.take-${rideOf(state, route[0])}`), why);
  },

  review(t, state) {
    const { distance, speeds } = state.puzzle;
    const stranded = greedyRemainder(distance, speeds);
    const text = paragraphs(
      verdict(t, state),
      lines(
        state.rides.length > 0 && t('commute.review.yours', { sum: state.rides.join(' + ') }),
        t('review.fewest-moves', { route: bold(`${distance} = ${shortestRides(distance, speeds)?.join(' + ')}`) }),
      ),
      stranded > 0 && t('commute.review.greedy', { miles: stranded }),
    );
    return { text };
  },
};
