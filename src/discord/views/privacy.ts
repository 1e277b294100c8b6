import { IDLE_DAYS } from '../../play/start.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type File, type Message, row } from './message.js';
import { lines, paragraphs } from './text.js';

const WHAT_STAYS = lines(
  '- Results that were already posted in a channel, and files that a host has exported.',
  '- A fingerprint (a hash of your Discord id) for each open contest and today’s daily that you entered, so that there is no second attempt. It goes when they end.',
  '- Your points inside a team’s total, with no name, so that its score does not change.',
);

export const PRIVACY: Message = {
  embed: {
    title: '🔒 Your data',
    color: COLOUR.playing,
    description: 'Wayfinder stores this under your Discord id. It cannot read your messages.',
    fields: [
      {
        name: 'Games',
        value: `Puzzle, moves, result, times and channel, to resume a game and for \`/stats\`. An unfinished free game goes after ${IDLE_DAYS} idle days.`,
      },
      {
        name: 'Contests',
        value:
          'Your name and username, alias, team, score and any extra time, for the scoreboard and the hosts’ export.',
      },
      {
        name: 'Student id',
        value: 'Only if a contest asked for it. That server’s hosts see it, to match your score to their gradebook.',
      },
      {
        name: 'Dailies',
        value: 'Your scores, and the server and name you played under, for your streak and that server’s leaderboard.',
      },
    ],
  },
  rows: row(
    button('Download my data', customId('download'), 'primary'),
    button('Delete my data', customId('ask-delete'), 'danger'),
  ),
};

export const DOWNLOAD_IN_DM: Message = {
  content: 'I lack **Attach Files** in this channel. Use `/privacy` in a DM with me, and I can send the file there.',
};

export function downloadView(file: File): Message {
  return { content: 'This is all that is stored about you. The treasure of an unfinished hunt stays hidden.', file };
}

export function confirmDeleteView(userId: string): Message {
  return {
    embed: {
      title: 'Delete all your data?',
      color: COLOUR.lost,
      description: paragraphs(
        'Your games, streak, student ids and contest scores will be erased, **also scores that a teacher has not exported yet**. This cannot be undone.',
        lines('What stays:', WHAT_STAYS),
      ),
    },
    rows: row(button('Yes, delete', customId('delete', userId), 'danger'), button('Keep my data', customId('keep'))),
  };
}

export const DELETED: Message = {
  embed: { title: 'Your data is deleted', color: COLOUR.closed, description: lines('What stays:', WHAT_STAYS) },
};
