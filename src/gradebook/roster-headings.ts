import { tidy } from '../games/input.js';

/** `other` marks a header row, and says nothing of its column. */
export type Heading = 'login' | 'email' | 'number' | 'name' | 'other';

/** Each is matched against a cell's letters and digits alone. Other headings are told by what stands below them. */
const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['login', /^(?:sis|student|user)?(?:login|logon|username|netid)(?:id|name)?s?$/],
  ['login', /^(?:(?:nom[eb]r?e?de)?usuario|nomdutilisateur|identifiant|(?:anmelde|benutzer)name|用户名|账号)$/],
  [
    'email',
    /^(?:student|adresse(?:de)?|enderecode|direccionde)?(?:e?mail|courriel|correo)(?:s|ad+ress(?:es?)?|electronico)?$/,
  ],
  ['email', /^(?:电子)?(?:邮箱|邮件)(?:地址)?$/],
  ['number', /^(?:(?:sis)?(?:student|user)(?:ids?|number|no)|idnumber|matrikelnummer|matricula|学号)$/],
  ['name', /^(?:(?:first|last|full|given|family|student|sur|vor|nach)?names?|students?)$/],
  ['name', /^(?:nom|prenom|nomdefamille|nome|sobrenome|nombre|apellidos?|姓名?|名字?)$/],
  ['other', /^(?:ids?|discordid|section|score|grade|marks|total|average)$/],
];

export function headingKey(cell: string): string {
  return tidy(cell.slice(0, 100))
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}@]/gu, '');
}

export function headingOf(cell: string): Heading | undefined {
  const key = headingKey(cell);
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}
