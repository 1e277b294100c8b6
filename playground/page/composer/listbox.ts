import { html, type TemplateResult } from 'lit';

export interface Row {
  readonly title: string;
  readonly detail?: string;
  pick(): void;
}

/** The row that an arrow key leads to, or nothing for any other key. */
export function rowAfterKey(event: KeyboardEvent, highlighted: number, count: number): number | undefined {
  if (count === 0 || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return undefined;
  event.preventDefault();
  const next = event.key === 'ArrowDown' ? (highlighted + 1) % count : (Math.max(highlighted, 0) + count - 1) % count;
  document.getElementById(`row-${next}`)?.scrollIntoView({ block: 'nearest' });
  return next;
}

/** The list of a combobox. The focus stays in the text box, even through a click. */
export function listbox(label: string, rows: readonly Row[], highlighted: number): TemplateResult {
  return html`<div id="listbox" role="listbox" tabindex="-1" aria-label=${label}
    @mousedown=${(event: Event) => event.preventDefault()}>
    ${rows.map(
      ({ title, detail, pick }, index) =>
        html`<div id="row-${index}" role="option" aria-selected=${index === highlighted} @click=${pick}>
          <b>${title}</b> <small>${detail}</small>
        </div>`,
    )}
  </div>`;
}
