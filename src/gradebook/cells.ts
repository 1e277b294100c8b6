import { UserError } from '../user-error.js';
import { readStudentId } from './spelling.js';

// What one cell of a roster holds, after whatever a spreadsheet has done to it.

const PLACEHOLDER = /^(?:#?n\/a|none|null|-*)$/i;
const ROUNDED = /^\d(?:[.,]\d+)?e\+\d+$/i;
const FIRST_NAME = /^\p{Lu}\p{Ll}*$/u;
const MARK_OR_DATE = /^(?:\d{1,3}|EX|[A-F][+-]|\d+\.\d+|\d+([./-])\d+\1\d+)$/;

/** A bare `id` may be a student's or a row's, so its cells decide. */
type Heading = 'login' | 'email' | 'number' | 'id' | 'name' | 'other';

/** Each is matched against a cell's letters and digits alone. Other headings are told by what stands below them. */
const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['login', /^(?:sis|student|user)?(?:login|logon|username|netid)(?:id|name)?s?$/],
  ['login', /^(?:(?:nom[eb]r?e?de)?usuario|nomdutilisateur|identifiant|(?:anmelde|benutzer)name|用户名|账号)$/],
  ['email', /^(?:student|adresse(?:de)?|enderecode|direccionde)?(?:e?mail|courriel|correo)(?:s|ad+ress(?:es?)?)?$/],
  ['email', /^correoelectronico$|^(?:电子)?(?:邮箱|邮件)(?:地址)?$/],
  ['number', /^(?:(?:sis)?(?:student|user)(?:ids?|number|no)|sisid|orgdefinedid|idnum[bm]er)$/],
  ['number', /^(?:numerod(?:eid|eidentificacao|identification)|matrikelnummer|matricula|学号)$/],
  ['id', /^ids?$/],
  ['name', /^(?:(?:first|last|full|given|family|student|sur|vor|nach)?names?|students?)$/],
  ['name', /^(?:nom|prenom|nomdefamille|nome|sobrenome|nombre|apellidos?|姓名?|名字?)$/],
  [
    'other',
    /^(?:discordid|(?:course|lab|class)?(?:sections?|groups?)(?:id|code|name)?|score|grade|marks|total|average)$/,
  ],
];

/** Without what spreadsheets add to a number: `'007`, `="007"` or `7.0`. */
export function bare(cell = ''): string {
  return cell.trim().replace(/^'(.*?)'?$|^="(.*)"$|^(\d+)\.0$/, '$1$2$3');
}

export function isFilled(cell: string | undefined): boolean {
  return !PLACEHOLDER.test(bare(cell));
}

/** Whether Excel has turned an id into something like `2.0271E+11`. */
export function isRounded(cell: string): boolean {
  return ROUNDED.test(cell);
}

/** Reads `7.50`, `7,50` and `1.000,00`: the last separator is the decimal sign. */
export function readNumber(cell: string | undefined): number | undefined {
  const text = bare(cell).replace(/\s/g, '');
  if (!/^-?\d[\d.,]*$/.test(text)) return undefined;
  return Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}

/** The cell as an id, if it can be one. */
export function idIn(cell: string | undefined): string | undefined {
  const text = bare(cell);
  return isFilled(text) && !isRounded(text) ? readStudentId('login', text) : undefined;
}

/** Stricter than `idIn`, for a cell whose heading does not say what it is. */
export function looksLikeId(cell: string | undefined): boolean {
  const id = idIn(cell);
  return id !== undefined && !FIRST_NAME.test(id) && !MARK_OR_DATE.test(id) && !headingOf(id);
}

/** A heading's letters and digits alone, in lower case. */
export function headingKey(cell = ''): string {
  return cell
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}@]/gu, '');
}

/** What a familiar heading says that its column holds. */
export function headingOf(cell: string | undefined): Heading | undefined {
  const key = headingKey(cell);
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}

export function isIdHeading(cell: string | undefined): boolean {
  const heading = headingOf(cell);
  return heading === 'login' || heading === 'email' || heading === 'number';
}

/** Whether there are any, and at least half of them pass. */
export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.length > 0 && items.filter(test).length * 2 >= items.length;
}

/** Names in another encoding do no harm, but a student must not vanish over an accent in their id. */
export function checkEncoding(ids: readonly string[]): void {
  if (ids.some((id) => id.includes('\ufffd'))) throw new UserError('roster-not-text');
}
