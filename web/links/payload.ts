import { ZOOM_STEPS, type Camera } from '../model/plane.ts';
import { withOwnNote } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import { folded, wholeBytes, type Bytes } from './bytes.ts';
import { damaged, newer } from './errors.ts';
import {
  FieldReader,
  joinFields,
  signedBytes,
  textBytes,
  type Fields,
  type LinkFormat,
} from './fields.ts';
import { minesFormat } from './mines.ts';
import { xorLifeFormat } from './xorlife.ts';

const FORMATS: Record<Puzzle, LinkFormat> = { xorlife: xorLifeFormat, mines: minesFormat };

const MIN_ZOOM = -8;
const MAX_VIEW_PIXELS = 2 ** 16;

const cameraFields = ({ x, y, zoom, view }: Camera): Fields => ({
  cameraX: signedBytes(x),
  cameraY: signedBytes(y),
  // A leading zero keeps the field from being empty, which would mean "no camera".
  cameraZoom: [0, ...signedBytes(BigInt(Math.round(zoom * ZOOM_STEPS)))],
  viewWidth: wholeBytes(Math.round(view?.width ?? 0)),
  viewHeight: wholeBytes(Math.round(view?.height ?? 0)),
});

/** A camera that no view could have is dropped, and the puzzle opens fitted. */
function cameraIn(fields: FieldReader, reach: number): Camera | null {
  const [x, y] = [fields.signed('cameraX'), fields.signed('cameraY')];
  const zoom = Number(fields.signed('cameraZoom')) / ZOOM_STEPS;
  const [width, height] = [Number(fields.whole('viewWidth')), Number(fields.whole('viewHeight'))];
  const isTooFar = zoom > reach || (folded(x) | folded(y)) >> BigInt(reach + 24);
  if (!fields.has('cameraZoom') || zoom < MIN_ZOOM || isTooFar) return null;
  const hasView = [width, height].every((side) => side && side <= MAX_VIEW_PIXELS);
  return hasView ? { x, y, zoom, view: { width, height } } : { x, y, zoom };
}

export function payloadOf(state: PuzzleState): Bytes {
  const format = FORMATS[state.puzzle];
  return joinFields({
    puzzle: wholeBytes(format.number),
    ...format.write(state),
    title: textBytes(state.title),
    note: textBytes(state.note),
    isOwnNote: wholeBytes(+!!state.noteAbout),
    ...(state.camera && cameraFields(state.camera)),
  });
}

export function stateOf(payload: Bytes): PuzzleState {
  const fields = new FieldReader(payload);
  // A set is no state, and so can't be inside another.
  if (fields.has('puzzles')) throw damaged();
  const puzzle = Number(fields.whole('puzzle'));
  const format = Object.values(FORMATS).find(({ number }) => number === puzzle);
  if (!format) throw newer();
  const [title, note] = [fields.text('title'), fields.text('note')];
  const state = { ...format.read(fields), title, note, camera: cameraIn(fields, format.reach) };
  return fields.has('isOwnNote') ? withOwnNote(state, note) : state;
}
