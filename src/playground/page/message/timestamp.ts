import { html, type TemplateResult } from 'lit';
import { state } from '../state.js';

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS: readonly (readonly [Intl.RelativeTimeFormatUnit, number])[] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(state.view?.locale).format(Math.round(seconds / size), unit);
}

/** Discord's `<t:seconds:style>`, in the reader's own language and time zone. */
export function timestamp(seconds: number, style = 'f'): TemplateResult {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return html`Invalid date`;
  const text = style === 'R' ? fromNow(date) : date.toLocaleString(state.view?.locale, STYLES[style]);
  return html`<time
    datetime=${date.toISOString()}
    title=${date.toLocaleString(state.view?.locale, STYLES.F)}
    aria-live="off"
    ?data-relative=${style === 'R'}
    .textContent=${text}
  ></time>`;
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-relative]')) {
    time.textContent = fromNow(new Date(time.dateTime));
  }
}
