import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type BoardName, loadLeaderboard } from '../../records/leaderboard.js';
import { deleteData, downloadData } from '../../records/privacy.js';
import type { Call, Handlers } from '../call.js';
import { botMay } from '../permissions.js';
import { LEADERBOARD_IN_DM, leaderboardView } from '../views/leaderboard.js';
import { confirmDeleteView, DELETED, DOWNLOAD_IN_DM, downloadView } from '../views/privacy.js';
import { EXPIRED } from '../views/refusals.js';

export async function showLeaderboard(
  { runtime, interaction, respond }: Call,
  board: BoardName,
  page: number,
): Promise<void> {
  if (!interaction.guildId) return respond.reply(LEADERBOARD_IN_DM);
  return respond.showPrivately(
    leaderboardView(await loadLeaderboard(runtime, interaction, interaction.guildId, board, page)),
  );
}

async function download({ runtime, interaction, respond }: Call): Promise<void> {
  if (!botMay(interaction, 'Attach Files')) return respond.reply(DOWNLOAD_IN_DM);
  const bytes = Buffer.from(await downloadData(runtime, interaction.userId));
  const name = 'wayfinder-data.json';
  const file =
    bytes.length > interaction.fileLimit
      ? { name: `${name}.gz`, bytes: await promisify(gzip)(bytes) }
      : { name, bytes };
  return respond.reply(downloadView(file));
}

export const personalHandlers = {
  leaders: showLeaderboard,
  download,
  'ask-delete': ({ respond, interaction }) => respond.showPrivately(confirmDeleteView(interaction.userId)),
  async delete({ runtime, respond, interaction }, askedId) {
    if (askedId !== interaction.userId) return respond.reply(EXPIRED);
    await deleteData(runtime, interaction.userId);
    return respond.showPrivately(DELETED);
  },
} satisfies Partial<Handlers>;
