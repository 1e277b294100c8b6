import type { Buttons } from '../discord/context.js';

export const gradebookButtons = {} satisfies Partial<Buttons>;
