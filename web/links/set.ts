import { message } from '../messages/index.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';
import { isTask } from '../model/puzzles.ts';
import { HELP, MOST_PUZZLES, type Content, type PuzzleSet } from '../model/set.ts';
import { joined, takeVarint, varint, wholeBytes, type Bytes } from './bytes.ts';
import { damaged, overLimit } from './errors.ts';
import { FieldReader, joinFields, textBytes } from './fields.ts';
import { payloadOf, stateOf } from './payload.ts';

export const tooManyPuzzles = () =>
  overLimit(message('link.tooManyPuzzles', { most: MOST_PUZZLES }));

export function setPayloadOf({ title, note, help, puzzles }: PuzzleSet): Bytes {
  if (puzzles.length > MOST_PUZZLES) throw tooManyPuzzles();
  const payload = joinFields({
    puzzles: joined(puzzles.map(payloadOf).flatMap((each) => [varint(each.length), each])),
    help: wholeBytes(HELP.indexOf(help)),
    title: textBytes(title),
    note: textBytes(note),
  });
  if (payload.length > MAX_INPUT_BYTES) throw overLimit(message('link.tooLongUnpacked'));
  return payload;
}

/** A set if the payload lists puzzles, and otherwise one state. */
export function contentOf(payload: Bytes): Content {
  const fields = new FieldReader(payload);
  if (!fields.has('puzzles')) return stateOf(payload);
  const puzzles = [];
  for (let rest = fields.bytes('puzzles'); rest.length;) {
    if (puzzles.length === MOST_PUZZLES) throw tooManyPuzzles();
    const [length, after] = takeVarint(rest);
    if (!(length <= after.length)) throw damaged();
    puzzles.push(stateOf(after.subarray(0, length)));
    rest = after.subarray(length);
  }
  if (!puzzles.every(isTask)) throw damaged();
  const [title, note] = [fields.text('title'), fields.text('note')];
  return { title, note, help: fields.choice('help', HELP), puzzles, at: 0 };
}
