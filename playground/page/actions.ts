import type { Action, CommandView, Modal, Outcome, View } from '../web/protocol.js';
import { send } from './connection.js';
import { focusAfterModal, focusOptionForm, noteUsed, resetFocus } from './focus.js';
import { closeMenu } from './menu.js';
import { scrollToNewest } from './scroll.js';
import { type Draft, type State, state, update } from './state.js';
import { encode, sendWithFiles } from './uploads.js';

const NOTE_MS = 6000;

/** The address holds who this tab is and where, so each tab can be someone else and a reload changes nothing. */
export function addressOf(person: string, channel: string): string {
  return `#${person}/${channel}`;
}

export function followAddress(): void {
  const [person = '', channel = ''] = location.hash.slice(1).split('/');
  closeMenu();
  update({ form: undefined, notice: undefined, failure: undefined });
  noteUsed(null);
  void send({ kind: 'select-person', person, channel });
}

const unsent = new Map<string, Pick<State, 'line' | 'draft'>>();

/** As in Discord, each person keeps in each channel what they have not sent yet. */
export function swapUnsent(from: View, to: View): Pick<State, 'line' | 'draft'> {
  unsent.set(addressOf(from.me.key, from.here.key), { line: state.line, draft: state.draft });
  return unsent.get(addressOf(to.me.key, to.here.key)) ?? { line: '', draft: undefined };
}

export function warn(text: string): void {
  update({ notice: { text, failed: true } });
}

function openModal(modal: Modal): void {
  update({ form: { modal } });
  document.querySelector('dialog')?.showModal();
}

export function closeModal(): void {
  update({ form: undefined });
  focusAfterModal();
}

export function openDraft({ name }: CommandView): void {
  update({ draft: { command: name, values: {}, files: {} }, line: '', highlighted: undefined, notice: undefined });
  focusOptionForm();
}

function sendCommand(command: string, values: Draft['values'], lists: Draft['files']): Promise<Outcome> {
  const chosen = Object.entries(lists).flatMap(([option, list]) => [...list].map((file) => ({ option, file })));
  return sendWithFiles(
    chosen.map(({ file }) => file),
    async () => {
      const files = await Promise.all(chosen.map(async ({ option, file }) => ({ option, ...(await encode(file)) })));
      return { kind: 'run', command, values, files };
    },
  );
}

/** What was typed comes back if the command is refused. */
export async function runCommand(command: string, values: Draft['values'], files: Draft['files'] = {}): Promise<void> {
  const { line, draft } = state;
  update({ line: '', draft: undefined, highlighted: undefined, suggesting: undefined, notice: undefined });
  noteUsed(null);
  resetFocus();
  const outcome = await sendCommand(command, values, files);
  if (outcome.kind === 'modal') openModal(outcome.modal);
  if (outcome.kind !== 'failed') return;
  if (state.line === '' && !state.draft) {
    update({ line, draft });
    focusOptionForm();
  }
  warn(outcome.reason);
}

export async function useControl(
  control: Element,
  messageId: string,
  customId: string,
  values?: string[],
): Promise<void> {
  if (!values && state.waiting?.messageId === messageId && state.waiting.customId === customId) return;
  noteUsed(control);
  const waiting = { messageId, customId, values };
  update({ waiting, usedMessageId: messageId, failure: undefined, notice: undefined });
  const outcome = await send(
    values ? { kind: 'choose', messageId, customId, values } : { kind: 'press', messageId, customId },
  );
  if (state.waiting === waiting) update({ waiting: undefined });
  if (outcome.kind === 'modal') openModal(outcome.modal);
  if (outcome.kind === 'failed') update({ failure: { messageId, reason: outcome.reason } });
}

let submitting = false;

/** Takes the text or the files of each field. */
export async function submitModal(fields: (string | File[])[]): Promise<void> {
  if (submitting) return;
  submitting = true;
  const outcome = await sendWithFiles(
    fields.flat().filter((it) => it instanceof File),
    async () => {
      const values = fields.map((field) => (typeof field === 'string' ? field : Promise.all(field.map(encode))));
      return { kind: 'submit', values: await Promise.all(values) };
    },
  );
  submitting = false;
  if (outcome.kind !== 'failed') closeModal();
  else if (state.form) update({ form: { ...state.form, error: outcome.reason } });
}

export async function simulate(action: Action): Promise<void> {
  closeMenu();
  update({ notice: undefined });
  noteUsed(null);
  const outcome = await send(action);
  if (outcome.kind === 'failed') warn(outcome.reason);
  if (outcome.kind !== 'done' || !outcome.note) return;
  const notice = { text: outcome.note, failed: false };
  update({ notice });
  if (action.kind === 'play-daily') scrollToNewest();
  setTimeout(() => state.notice === notice && update({ notice: undefined }), NOTE_MS);
}
