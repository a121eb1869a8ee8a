import { MAX_INPUT_BYTES } from '../model/limits.ts';
import type { Task } from './protocol.ts';
import { traitsOf } from './traits.ts';

/** Shorter text is as quick to clone. */
const SHORTEST = 1 << 16;

const encoder = new TextEncoder();

/**
 * Moves a task's long texts into one buffer, to be transferred. A cloned string is copied twice
 * into fresh memory, which takes longer than solving. `spare` is the buffer of an earlier task.
 */
export function withTextBuffer(task: Task, spare: ArrayBuffer | undefined): Task {
  const texts = (traitsOf(task).texts ?? []).flatMap((field) => {
    const text = task.request[field];
    return typeof text === 'string' ? [[field, text] as const] : [];
  });
  const size = texts.reduce((total, [, text]) => total + text.length, 0);
  if (size < SHORTEST || size > MAX_INPUT_BYTES) return task;

  const textBuffer = spare && spare.byteLength >= size ? spare : new ArrayBuffer(size);
  const request = { ...task.request };
  let offset = 0;
  for (const [field, text] of texts) {
    const bytes = new Uint8Array(textBuffer, offset, text.length);
    offset += text.length;
    // Only ASCII fits in a byte for each character. Other text stays a string.
    if (encoder.encodeInto(text, bytes).read === text.length) request[field] = bytes;
  }
  return { name: task.name, request, textBuffer };
}
