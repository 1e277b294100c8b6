import { bold, ComponentType, subtext } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import { type Button, button, COLOUR, type Message, type Modal, row } from '../discord/message.js';
import { lines, paragraphs, plain, plainBlock } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { gameTitle } from '../play/views/list.js';
import type { Exercise } from '../programs/exercise.js';
import { handout } from '../programs/handout.js';
import { formatText, printable, type Report, type Test } from '../programs/report.js';
import { SOURCE_LIMITS } from '../programs/sandbox/sources.js';
import { argumentsOf } from './exercise.js';

// The bot's own sentences are translated. The handout and the report are English, as the exercises' sentences are.

/** An embed's description holds 4,096 characters, of which the ticks need under a third. */
const ROOM_FOR_CROSS = 2500;
const MARKS: Readonly<Record<Test['status'], string>> = { passed: '✅', failed: '❌', blocked: '⬜' };

function checkButton(t: Translator, exercise: Exercise): Button {
  return button(t('button.check-program'), customId('ask-program', ...argumentsOf(exercise)), 'Primary');
}

export async function handoutView(
  t: Translator,
  exercise: Exercise,
  { canCheck, canPost }: { readonly canCheck: boolean; readonly canPost: boolean },
): Promise<Message> {
  return {
    embed: {
      color: COLOUR.playing,
      description: await handout(exercise),
      fields: canCheck ? [{ name: t('exercise.check'), value: t('exercise.how') }] : [],
    },
    rows: row(
      canCheck && checkButton(t, exercise),
      canPost && button(t('button.post'), customId('post-exercise', ...argumentsOf(exercise)), 'Success'),
    ),
  };
}

export function uploadModal(t: Translator, exercise: Exercise): Modal {
  const component = { type: ComponentType.FileUpload, custom_id: 'files', max_values: SOURCE_LIMITS.files } as const;
  const description = t('box.source-limits', { files: SOURCE_LIMITS.files, size: SOURCE_LIMITS.kilobytes });
  return {
    custom_id: customId('uploaded-program', ...argumentsOf(exercise)),
    title: t('button.check-program'),
    components: [{ type: ComponentType.Label, label: t('box.source'), description, component }],
  };
}

export function waitingView(t: Translator, ahead: number): Message {
  return { content: ahead > 0 ? t('exercise.waiting', { count: ahead }) : t('exercise.checking') };
}

export function uncheckedView(t: Translator, exercise: Exercise): Message {
  return { content: t('exercise.unchecked'), rows: row(checkButton(t, exercise)) };
}

/** The count and the ticks, and then the first cross, which is the one to fix next. The rest is in a file. */
export function reportView(t: Translator, exercise: Exercise, report: Report, canAttach: boolean): Message {
  const { summary, tests } = report;
  const [cross, ...otherCrosses] = tests.filter(({ status }) => status === 'failed');
  const details = plainBlock(printable(cross?.output ?? ''), ROOM_FOR_CROSS);
  const isWhole = otherCrosses.length === 0 && details.isWhole;
  const description = paragraphs(
    lines(bold(plain(summary)), ...tests.map(({ status, name }) => `${MARKS[status]} ${plain(name)}`)),
    cross && lines(bold(t('exercise.fix-first', { check: plain(cross.name) })), cross.output && details.block),
  );
  const rest = !isWhole && subtext(t(canAttach ? 'exercise.rest-in-file' : 'exercise.rest-unshown'));
  return {
    embed: {
      title: gameTitle(t, exercise.game),
      color: cross ? COLOUR.lost : COLOUR.won,
      description: lines(description, rest),
      footer: tests.some(({ status }) => status === 'blocked') ? { text: t('exercise.key') } : undefined,
    },
    file: !isWhole && canAttach ? { name: 'report.txt', bytes: Buffer.from(formatText(report, false)) } : undefined,
    rows: row(checkButton(t, exercise)),
  };
}
