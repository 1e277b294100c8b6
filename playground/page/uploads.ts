import type { Action, Outcome, SentFile } from '../web/protocol.js';
import { send } from './connection.js';
import { state } from './state.js';

/** Sends the action that `prepare` makes of the files, unless they are too large or cannot be read. */
export async function sendWithFiles(files: readonly File[], prepare: () => Promise<Action>): Promise<Outcome> {
  const limit = state.view?.maxUploadBytes ?? 0;
  if (files.reduce((sum, file) => sum + file.size, 0) > limit) {
    return { kind: 'failed', reason: `The playground takes files of up to ${limit / 2 ** 20} MB.` };
  }
  return prepare().then(send, () => ({ kind: 'failed', reason: 'The file has changed or is gone. Choose it again.' }));
}

export function encode(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: `${reader.result}`.split(';base64,')[1] ?? '' });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A file box takes only a `FileList`, which has no constructor. */
export function fileListOf(files: Iterable<File>): FileList {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer.files;
}
