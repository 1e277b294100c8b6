import type { CommandView, Modal, Outcome } from '../web/protocol.js';
import { send } from './connection.js';
import { state, update } from './state.js';

const NOTE_MS = 6000;

/** The address holds who this tab is and where, so each tab can be someone else and a reload changes nothing. */
export function addressOf(person: string, channel: string): string {
  return `#${person}/${channel}`;
}

export function followAddress(): void {
  const [person = '', channel = ''] = location.hash.slice(1).split('/');
  update({ menuOpen: false, draft: undefined, form: undefined, notice: undefined, failure: undefined });
  void send({ kind: 'sit', person, channel });
}

export function focusMessageBox(): void {
  document.getElementById('line')?.focus();
}

/** For when nobody asked to type: on a touch screen the focus would raise the keyboard over the messages. */
export function restFocus(): void {
  if (!matchMedia('(pointer: coarse)').matches) focusMessageBox();
}

export function scrollToNewest(): void {
  // The scroller is reversed, so 0 is its lower end.
  document.querySelector('.scroller')?.scrollTo(0, 0);
}

export function warn(text: string): void {
  update({ notice: { text, failed: true } });
}

function openModal(modal: Modal): void {
  update({ form: { modal } });
  document.querySelector('dialog')?.showModal();
}

export function closeModal(): void {
  // Closing it before it leaves the page gives the focus back to the button that opened it.
  document.querySelector('dialog')?.close();
  update({ form: undefined });
}

export function openDraft(command: CommandView): void {
  update({ draft: { command, values: {} }, line: '', highlighted: undefined, notice: undefined });
  document.querySelector<HTMLElement>('.draft [required], .draft [type=submit]')?.focus();
}

/** What was typed comes back if the command is refused. */
export async function runCommand(command: string, values: Readonly<Record<string, string>>): Promise<void> {
  const { line, draft } = state;
  update({ line: '', draft: undefined, highlighted: undefined, suggesting: undefined, notice: undefined });
  restFocus();
  const outcome = await send({ kind: 'run', command, values });
  if (outcome.kind === 'modal') openModal(outcome.modal);
  if (outcome.kind !== 'failed') return;
  if (state.line === '' && !state.draft) update({ line, draft });
  warn(outcome.reason);
}

export async function useControl(messageId: string, customId: string, values?: string[]): Promise<void> {
  if (!values && state.waiting?.messageId === messageId && state.waiting.customId === customId) return;
  const waiting = { messageId, customId, values };
  update({ waiting, failure: undefined, notice: undefined });
  const outcome = await send(
    values ? { kind: 'choose', messageId, customId, values } : { kind: 'press', messageId, customId },
  );
  if (state.waiting === waiting) update({ waiting: undefined });
  if (outcome.kind === 'modal') openModal(outcome.modal);
  if (outcome.kind === 'failed') update({ failure: { messageId, reason: outcome.reason } });
}

let submitting: Promise<Outcome> | undefined;

export async function submitModal(texts: string[]): Promise<void> {
  if (submitting) return;
  submitting = send({ kind: 'submit', texts });
  const outcome = await submitting;
  submitting = undefined;
  if (outcome.kind !== 'failed') closeModal();
  else if (state.form) update({ form: { ...state.form, error: outcome.reason } });
}

export function dismiss(messageId: string): void {
  void send({ kind: 'dismiss', messageId });
}

export async function addSimulatedClass(): Promise<void> {
  update({ menuOpen: false });
  const outcome = await send({ kind: 'simulate' });
  if (outcome.kind === 'failed') warn(outcome.reason);
  if (outcome.kind !== 'done' || !outcome.note) return;
  const notice = { text: outcome.note, failed: false };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: undefined }), NOTE_MS);
}
