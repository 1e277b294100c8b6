// What a handle and its process say to each other. It is all plain data.

import type { Report } from '../report.js';
import type { Task } from '../task.js';
import type { SourceFile } from './sources.js';

export interface Request {
  readonly task: Task;
  readonly files: readonly SourceFile[];
}

export type Stage = 'loading' | 'compiling' | 'running';

export type Message =
  | { readonly kind: 'stage'; readonly stage: Stage }
  | { readonly kind: 'progress'; readonly done: number; readonly total: number }
  | { readonly kind: 'report'; readonly report: Report }
  | { readonly kind: 'compiler-crashed' }
  | { readonly kind: 'bug'; readonly reason: string };
