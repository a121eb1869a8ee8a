import type { Verdict } from '../engine/verdicts.ts';
import { message } from '../messages/index.ts';
import type { Message } from '../messages/types.ts';
import { decoded, type Text } from '../model/text.ts';

const QUOTED_LENGTH = 40;

const quoted = (token: string) =>
  token.length > QUOTED_LENGTH ? `${token.slice(0, QUOTED_LENGTH)}…` : token;

/** Reads as testlib does: one integer, with no plus sign or leading zero, and white space. */
export function judgeCount(count: bigint, output: Text): Verdict {
  const [, token = '', extra = ''] = /^[ \t\r\n]*([^ \t\r\n]*)[ \t\r\n]*([^ \t\r\n]*)/.exec(
    decoded(output),
  )!;
  if (!token) return { outcome: 'malformed', reason: message('judge.emptyOutput') };
  if (!/^(0|-?[1-9]\d*)$/.test(token)) {
    return { outcome: 'malformed', reason: message('judge.notInteger', { text: quoted(token) }) };
  }
  if (extra) {
    return { outcome: 'malformed', reason: message('judge.extraOutput', { text: quoted(extra) }) };
  }
  const expected = String(count);
  if (token === expected) return { outcome: 'accepted', reason: null };
  const reason = message('judge.wrongCount', { expected: quoted(expected), actual: quoted(token) });
  return { outcome: 'wrong', reason };
}

/** The explorer has no place for an output, so a note above it tells the verdict. */
export const noteOn = ({ reason }: Verdict): Message => reason ?? message('judge.rightCount');
