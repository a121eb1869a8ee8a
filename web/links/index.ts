import { message } from '../messages/index.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';
import type { PuzzleState } from '../model/state.ts';
import { seal, unpacked } from './envelope.ts';
import { overLimit } from './errors.ts';
import { bodyIn, VERSION } from './find.ts';
import { payloadOf, stateOf } from './payload.ts';

export { findLink } from './find.ts';

/** The fragment of a link to `state`, without the `#`. */
export async function encodeLink(state: PuzzleState): Promise<string> {
  return `og${VERSION}-${await seal(payloadOf(state))}`;
}

/** Opens the first sound link in `text`. Rejects with `bad-link`, `newer-link` or `limit`. */
export async function decodeLink(text: string): Promise<PuzzleState> {
  if (text.length > MAX_INPUT_BYTES) throw overLimit(message('link.tooLong'));
  const body = bodyIn(text);
  if (body instanceof Error) throw body;
  return stateOf(await unpacked(body));
}
