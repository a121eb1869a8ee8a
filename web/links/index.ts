import { OddgridError } from '../engine/error.ts';
import { message } from '../messages/index.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';
import { isSet, type Content } from '../model/set.ts';
import type { PuzzleState } from '../model/state.ts';
import { seal, unpacked } from './envelope.ts';
import { overLimit } from './errors.ts';
import { bodyIn, VERSION } from './find.ts';
import { payloadOf } from './payload.ts';
import { contentOf, setPayloadOf } from './set.ts';

export { findLink } from './find.ts';

/** The fragment of a link to a state or a set, without the `#`. */
export async function encodeLink(content: Content): Promise<string> {
  return `og${VERSION}-${await seal(isSet(content) ? setPayloadOf(content) : payloadOf(content))}`;
}

/** Opens the first sound link in `text`. Rejects with `bad-link`, `newer-link` or `limit`. */
export async function decodeContent(text: string): Promise<Content> {
  if (text.length > MAX_INPUT_BYTES) throw overLimit(message('link.tooLong'));
  const body = bodyIn(text);
  if (body instanceof Error) throw body;
  return contentOf(await unpacked(body));
}

/** Refuses a set, where only one state will do. */
export function singleState(content: Content): PuzzleState {
  if (isSet(content)) throw new OddgridError('bad-link', message('link.isSet'));
  return content;
}

export const decodeLink = (text: string): Promise<PuzzleState> =>
  decodeContent(text).then(singleState);
