import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import { state } from '../state.js';

/** The parser's nodes, which it declares only loosely. */
interface MarkdownNode {
  readonly type: string;
  readonly content?: string | readonly MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
  readonly level?: number;
}

type Drawn = TemplateResult | string | readonly Drawn[];

export function link(url: string | null | undefined, label: Drawn): Drawn {
  if (!url || !/^https?:\/\//i.test(url)) return label;
  return html`<a href=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

function mention(type: string, name: string | undefined): TemplateResult {
  return html`<discord-mention type=${type}>${name ?? 'unknown'}</discord-mention>`;
}

const TIME_STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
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
function timestamp(seconds: number, style = 'f'): TemplateResult {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return html`Invalid date`;
  const text = style === 'R' ? fromNow(date) : date.toLocaleString(state.view?.locale, TIME_STYLES[style]);
  return html`<time
    datetime=${date.toISOString()}
    title=${date.toLocaleString(state.view?.locale, TIME_STYLES.F)}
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

function draw(node: MarkdownNode): Drawn {
  const inner = typeof node.content === 'string' ? node.content : (node.content ?? []).map(draw);
  switch (node.type) {
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'spoiler':
      return html`<span class="spoiler" tabindex="0">${inner}</span>`;
    // Where blocks are allowed, they have been taken out before. Elsewhere, as in a title, their marks stay.
    case 'heading':
      return [`${'#'.repeat(node.level ?? 1)} `, inner];
    case 'subtext':
      return ['-# ', inner];
    case 'br':
    case 'newline':
      return '\n';
    case 'link':
    case 'url':
    case 'autolink':
      return link(node.target, inner);
    case 'user':
      return mention('user', state.view?.people.find(({ id }) => id === node.id)?.name);
    case 'channel':
      return mention('channel', state.view?.channels.find(({ id }) => id === node.id)?.name);
    case 'role':
      return mention('role', 'role');
    case 'everyone':
    case 'here':
      return mention('user', node.type);
    case 'slashCommand':
      return mention('slash', node.fullName);
    case 'timestamp':
      return timestamp(Number(node.timestamp), node.format);
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name ?? '';
    default:
      return inner;
  }
}

/** Everything ends up in text nodes, so nothing in `source` can become markup of the page. */
export function inlineMarkdown(source: string): Drawn {
  return parse(source, 'extended').map(draw);
}
