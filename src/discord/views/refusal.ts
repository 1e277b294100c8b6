import type { Translator } from '../../languages/translator.js';
import type { Refusal } from '../../play/refusal.js';
import { customId } from '../custom-id.js';
import { button, type Message, row } from '../message.js';
import { moment, plain } from '../text.js';

export function refusalView(t: Translator, { refused, details, theirs }: Refusal): Message {
  const shown = Object.entries(details).map(([name, detail]) => {
    if (detail instanceof Date) return [name, moment(detail.getTime())];
    return [name, typeof detail === 'string' ? plain(detail) : detail];
  });
  return {
    content: t.find(`refusal.${refused}`, Object.fromEntries(shown)),
    rows: row(theirs && button(t('button.start-own'), customId('start', theirs.game, theirs.level), 'Primary')),
  };
}
