import { parse } from 'csv-parse/sync';
import { endContest } from '../../src/contests/host.js';
import { writeExport } from '../../src/gradebook/export.js';
import { exportView } from '../../src/gradebook/messages.js';
import { loadResults } from '../../src/gradebook/results.js';
import { readRoster } from '../../src/gradebook/roster.js';
import { linesOf } from '../../src/gradebook/table.js';
import { ENGLISH } from '../../src/languages/list.js';
import { newSqlite } from '../support/engines.js';
import { openFeatures, settled } from '../support/features.js';

/** `weeks` has each contest's winners, as the ids that they give. */
export async function holdTerm(...weeks) {
  const room = await openFeatures(await newSqlite());
  const people = new Map();
  const player = (id) => people.get(id) ?? people.set(id, room.person(`P${people.size + 1}`)).get(id);
  for (const [index, ids] of weeks.entries()) {
    const contest = await room.open({ name: `Week ${index + 1}`, askId: 'login' });
    for (const id of ids) await room.winAll(player(id), contest, { typedId: id });
    room.wait(1);
    await endContest(room.runtime, room.command());
  }
  async function send(lines, { contest, ...request }, t = ENGLISH) {
    const book = await loadResults(room.runtime, room.command({ contest }), 'score');
    const roster = readRoster(await linesOf(Buffer.from(lines.join('\r\n'))), [...people.keys()]);
    const exported = await writeExport(book, request, roster, room.runtime.now());
    const { embed, file } = exportView(t, exported, room.runtime.now());
    return {
      text: embed.description.replaceAll('\\', ''),
      embed,
      rows: file && parse(file.bytes).map((row) => row.join()),
    };
  }
  return { room, player, send: (...args) => settled(send(...args)) };
}
