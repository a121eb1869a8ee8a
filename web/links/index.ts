import { seal, unseal } from './envelope.ts';
import { damaged, newer } from './errors.ts';
import { payloadOf, stateOf } from './payload.ts';
import type { PuzzleState } from './state.ts';

const VERSION = 1;
/** `findLink` decides from this much of a text. */
const HEAD_LENGTH = 4096;

/** The fragment of a link to `state`, without the `#`. */
export async function encodeLink(state: PuzzleState): Promise<string> {
  return `og${VERSION}-${await seal(payloadOf(state))}`;
}

/** Opens a whole link or its fragment. Rejects with `bad-link`, `newer-link` or `limit`. */
export async function decodeLink(link: string): Promise<PuzzleState> {
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|%20/g, '');
  // Chat programs may take the punctuation that ends a sentence into the link.
  const [, version, sealed] = /^og([1-9]\d*)-(.*?)[.,;:!?)>]{0,3}$/.exec(fragment) ?? [];
  if (!version) throw damaged();
  if (Number(version) > VERSION) throw newer();
  return stateOf(await unseal(sealed!));
}

/** The link, sound or damaged, that a pasted text or a file holds. Null for anything else. */
export function findLink(source: string | Uint8Array): string | null {
  const textOf = (part: string | Uint8Array) =>
    typeof part === 'string'
      ? part
      : new TextDecoder(part[0] === 0xff ? 'utf-16le' : 'utf-8').decode(part);
  const head = textOf(source.slice(0, HEAD_LENGTH)).trim();
  const [first] = /^.*/.exec(head)!;
  const more = head.slice(first.length);
  // Mail may wrap a link. Other lines mean a pattern, even if its comment or title is a link.
  if (more && (/[^\s\da-z]/i.test(more) || !/[c-n]/i.test(more))) return null;
  const start = /(^|#)og\d+-/.exec(first) ?? /^(https?|file):\S*#/.exec(first);
  if (!start) return null;
  const link = textOf(source).trim().slice(start.index);
  // Within a line, the link ends where a sentence or markup around it goes on.
  return more ? link : link.split(/[\s"'`<>)\]]/, 1)[0]!;
}
