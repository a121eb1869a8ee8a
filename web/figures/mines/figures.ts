import { message, type Message } from '../../messages/index.ts';
import { paragraph } from '../../messages/paragraph.ts';
import { countFlips, flipsBetween, inverseOf, type Cells } from '../../model/cells.ts';
import { mapSize } from '../../model/mines.ts';
import { extentOf, type Extent } from '../../model/plane.ts';
import type { MinesState } from '../../model/state.ts';
import { refuse, type Drawing, type Mark, type PuzzleFigures, type Settings } from '../figure.ts';
import { extentToDraw, layOut, partOfGrid } from '../layout.ts';
import { longestOf } from '../text-length.ts';
import { onGrid, paintMarks } from '../marks.ts';
import { LONGEST_LINKED_SIDE, mapPainter, paintLinks, SMALLEST_TILE } from './paint.ts';

/** A smaller figure has no room for words. */
const LEAST_CAPTIONED_SIZE = 200;

interface Board {
  map: Cells;
  flips?: Cells;
  marks?: Mark[];
  caption(sum: number): Message;
}

/** Boards of one size side by side, or one above the other, each under its caption. */
async function boardsDrawing(
  boards: Board[],
  extent: Extent,
  settings: Settings,
  words: { title: Message; about: Message },
): Promise<Drawing> {
  const { t, ask, colours, size } = settings;
  const maps = boards.map(({ map }) => map);
  const sums = settings.thumbnail ? [] : await ask('mineSums', { maps });
  const captions = sums.map((sum, index) => boards[index]!.caption(sum));
  const lines = size < LEAST_CAPTIONED_SIZE ? [] : captions.map((caption) => t(caption));
  const roomy = lines.length ? Math.max(10, size / 42) : 0;
  const longest = longestOf(['', ...lines]);
  const { width, height, panels, panelWidth } = layOut(
    boards.map(() => extent),
    settings,
    { caption: Math.ceil(1.7 * roomy), captionWidth: 0.9 * roomy * longest },
  );
  const lettering = { size: Math.min(roomy, panelWidth / longest), bold: true };
  const sentences = captions.map((caption) => t('figure.captionSentence', { caption }));
  return {
    width,
    height,
    title: t(words.title),
    description: paragraph(t(words.about), ...sentences),
    paint(surface) {
      surface.rect(0, 0, width, height, colours.surface);
      panels.forEach(({ raster, head: [x, y] }, index) => {
        const { map, flips, marks = [] } = boards[index]!;
        // However large the figure, a cell that has the pixels for its number shows it.
        const finest = raster.size >= SMALLEST_TILE ? Math.floor(raster.size / SMALLEST_TILE) : 8;
        const ratio = Math.min(raster.ratio, finest);
        const picture = { surface, raster: { ...raster, ratio }, colours };
        mapPainter()(picture, map, flips);
        if (settings.diagram) paintLinks(picture, map);
        paintMarks({ ...picture, raster }, marks);
        if (lines[index])
          surface.text(lines[index], [x, y + 0.65 * roomy], colours.text, lettering);
      });
    },
  };
}

/** The answer that the workbench has on B, if any. A game's figure has none. */
async function answerOf(state: MinesState, { ask, map, thumbnail }: Settings) {
  const { a, b, mode, answer, output, showsInput } = state;
  if (mode === 'game' || map === 'a' || map === 'b') return null;
  if (answer === 'none' || thumbnail) return showsInput && !map ? null : output;
  return (await ask('solveMines', { a, b, fewest: answer === 'fewest' })).map;
}

async function minesDrawing(state: MinesState, settings: Settings): Promise<Drawing> {
  const { a, b, camera } = state;
  const answer = await answerOf(state, settings);
  const first: Board = { map: a, caption: (sum) => message('figure.mapA', { sum }) };
  const second: Board = answer
    ? {
        map: answer,
        flips: flipsBetween(b, answer),
        caption: (sum) => message('figure.flipped', { count: countFlips(b, answer), sum }),
      }
    : { map: b, caption: (sum) => message('figure.mapB', { sum }) };
  first.marks = onGrid(settings.marks, a, 'a');
  second.marks = onGrid(settings.marks, b, 'b');
  const boards = settings.map ? [settings.map === 'a' ? first : second] : [first, second];
  const extent = partOfGrid(a, settings) ?? extentToDraw(extentOf(a), camera, settings);
  const isGame = state.mode === 'game' && !settings.map;
  return boardsDrawing(boards, extent, settings, {
    title: message('figure.minesTitle'),
    about: message(isGame ? 'figure.game' : 'figure.mines', { size: mapSize(a) }),
  });
}

/** A and its inverse, which have the same links and so the same sum. */
function linksDrawing({ a }: MinesState, settings: Settings): Promise<Drawing> {
  const side = (cells: number) => Math.min(cells, LONGEST_LINKED_SIDE);
  const corner = extentOf({ width: side(a.width), height: side(a.height) });
  const isCut = Math.max(a.width, a.height) > LONGEST_LINKED_SIDE;
  const boards: Board[] = [
    { map: a, caption: (count) => message('figure.linksOfA', { count }) },
    { map: inverseOf(a), caption: (count) => message('figure.linksOfInverse', { count }) },
  ];
  return boardsDrawing(boards, corner, settings, {
    title: message('figure.linksTitle'),
    about: message(isCut ? 'figure.linksCorner' : 'figure.links', { size: mapSize(a) }),
  });
}

export const minesFigures: PuzzleFigures<MinesState> = {
  diagrams: ['links'],
  hasPng: false,
  hasMaps: true,
  draw(state, settings) {
    const { diagram, lastK, part } = settings;
    if (lastK !== undefined || part === 'seed') refuse(message('figure.onlyPatterns'));
    return (diagram ? linksDrawing : minesDrawing)(state, settings);
  },
  animate: () => refuse(message('figure.onlyPatterns')),
  override: () => refuse(message('figure.onlyPatterns')),
};
