import type { OddgridError } from '../engine/error.ts';
import { decoded } from '../model/text.ts';
import type { Bytes } from './bytes.ts';
import { leadingBody } from './envelope.ts';
import { damaged, newer } from './errors.ts';

export const VERSION = 1;
/** A link must start within this much of a text, so that a huge pattern is not searched. */
const HEAD_LENGTH = 2 ** 16;

/** `og1-` at the start of a word, even if a line wraps in it or Markdown escapes its hyphen. */
const MARK = /(?:%23|(?<![\dA-Za-z]))o\s*g\s*([1-9]\d*)\s*\\?-/;
/** What mail and chat put inside a long word: wrapped and quoted lines, and invisible breaks. */
const BREAKS = /=?[\r\n][>\s]*|[\s\u00ad\u200b-\u200d\u2060]|%20|%0[AD]/gi;

/** The body of the first sound link in `text`, or else what is wrong. */
export function bodyIn(text: string): Bytes | OddgridError {
  const pieces = text.split(MARK);
  let fault = damaged;
  for (let at = 1; at < pieces.length; at += 2) {
    if (Number(pieces[at]) > VERSION) fault = newer;
    else {
      const body = leadingBody(pieces[at + 1]!.replace(BREAKS, ''));
      if (body) return body;
    }
  }
  return fault();
}

const isSound = (text: string) => !(bodyIn(text) instanceof Error);

/** Whether the link at `start` is only a pattern's comment or title. */
function belongsToPattern(text: string, start: number): boolean {
  if (/^\s*(x\s*=\s*\d+\s*,\s*y\s*=|#Life 1|\[M2\])/im.test(text)) return true;
  const rest = text.slice(start);
  const [line] = /^.*/.exec(rest)!;
  const below = rest.slice(line.length).replace(/^\s*(!|#[A-Z] ).*/gm, '');
  // Cells, sizes and K have no words in them, and no time of day.
  const hasCells = /[ox*#1\u2580-\u25ff]/i.test(below) && !/[^\P{L}boxk]|:|^\s*\+/imu.test(below);
  // The end of a wrapped link may look like a row.
  return hasCells && (isSound(line) || !isSound(rest));
}

/**
 * For a message or a file that holds a link, sound or damaged: the text from that link on, for
 * `decodeLink`. Null for anything else.
 */
export function findLink(source: string | Uint8Array): string | null {
  const head = decoded(source.slice(0, HEAD_LENGTH));
  // An address alone, with any other fragment, has lost its mark.
  const start = MARK.exec(head) ?? /^\s*(https?|file):\S*#\S*\s*$/.exec(head);
  if (!start || belongsToPattern(head, start.index)) return null;
  return decoded(source).slice(start.index);
}
