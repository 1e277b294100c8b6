import type { FileUpload, Label, Modal, TextInput } from './component-schema.js';
import { ClientRefusal } from './errors.js';
import type { UploadedFile } from './model.js';
import { uploadPayload } from './payloads.js';

/** What a person puts into one field of a modal: text for a text box, or files for a file upload. */
export type FieldValue = string | readonly UploadedFile[];

/** The `data` of a submitted modal, after the checks that Discord's client makes. `values` fill its fields in order. */
export function modalData(modal: Modal, values: readonly FieldValue[]): object {
  const fields = modal.components.filter((part) => part.type === 18);
  const components = modal.components.map((part, index) => {
    const basics = { type: part.type, id: 2 * index + 1 };
    if (part.type !== 18) return basics;
    const { type, custom_id } = part.component;
    return {
      ...basics,
      component: { type, id: basics.id + 1, custom_id, ...fill(part, values[fields.indexOf(part)]) },
    };
  });
  const files = values.flatMap((value) => (typeof value === 'string' ? [] : value));
  const attachments = Object.fromEntries(files.map((file) => [file.id, uploadPayload(file)]));
  return { custom_id: modal.custom_id, components, resolved: files.length > 0 ? { attachments } : undefined };
}

function fill({ label, component }: Label, value: FieldValue | undefined): object {
  return component.type === 4 ? fillTextInput(label, component, value) : fillFileUpload(label, component, value);
}

function fillTextInput(label: string, input: TextInput, value: FieldValue = input.value ?? ''): object {
  const { required = true, min_length = 0, max_length = 4000 } = input;
  const fits = value === '' ? !required : value.length >= min_length && value.length <= max_length;
  if (typeof value !== 'string' || !fits) {
    throw new ClientRefusal(`"${label}" takes ${Math.max(1, min_length)} to ${max_length} characters.`);
  }
  return { value };
}

function fillFileUpload(label: string, upload: FileUpload, files: FieldValue = []): object {
  const { required = true, min_values = 1, max_values = 1 } = upload;
  const fits = files.length === 0 ? !required : files.length >= min_values && files.length <= max_values;
  if (typeof files === 'string' || !fits) {
    const count = max_values === 1 ? 'one file' : `${Math.max(1, min_values)} to ${max_values} files`;
    throw new ClientRefusal(`"${label}" takes ${count}.`);
  }
  return { values: files.map(({ id }) => id) };
}
