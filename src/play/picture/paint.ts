import type { Runtime } from '../../runtime.js';
import type { Subject } from './scene.js';

/** A job for the worker pool, which returns a PNG. Only a worker loads the canvas. */
export async function paint(_: Runtime, subject: Subject): Promise<Uint8Array> {
  return (await import('./hunt-picture.js')).drawHunt(subject);
}
