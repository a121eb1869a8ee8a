import type * as Wasm from '#built/glue.js';
import type { Rule } from '../model/rule.ts';
import { messageOf, reasonOf, Refused } from './failures.ts';
import type {
  MinesQuestion,
  Operations,
  PatternReading,
  Question,
  SeedAndRule,
} from './operations.ts';
import type { OpenScenes } from './scenes.ts';

// Where operations.ts meets the declarations that Embind writes for wasm/bindings. The build checks
// this file's types, so a field that is renamed on one side fails it.

interface Outcome<Reply> {
  reply: Reply | undefined;
  error: Wasm.Refusal | undefined;
}

function replyOf<Reply>({ reply, error }: Outcome<Reply>): Reply {
  if (error) throw new Refused(error);
  return reply!;
}

const question = ({ pattern, k, rule }: Question): Wasm.Question => ({
  pattern,
  k: k ?? undefined,
  rule: rule ?? undefined,
});

const withoutK = ({ seed, rule }: SeedAndRule) => question({ pattern: seed, rule, k: 0n });

const minesQuestion = (asked: MinesQuestion): Wasm.MinesQuestion =>
  'input' in asked
    ? { input: asked.input, a: undefined, b: undefined }
    : { input: undefined, a: asked.a, b: asked.b };

const readingOf = (read: Wasm.PatternReading): PatternReading => ({
  ...read,
  format: messageOf(read.format),
  rule: (read.rule as Rule | undefined) ?? null,
  ruleRefusal: read.ruleRefusal ? reasonOf(read.ruleRefusal) : null,
  k: read.k ?? null,
});

export function operationsOf(wasm: Wasm.MainModule, scenes: OpenScenes): Operations {
  const checkMines: Operations['checkMines'] = (request) => {
    const { answer, strict } = request;
    const { outcome, reason, map } = replyOf(
      wasm.checkMines(minesQuestion(request), answer, strict),
    );
    return { outcome, reason: reason ? reasonOf(reason) : null, map: map ?? null };
  };

  const identify: Operations['identify'] = ({ text, maps }) => {
    const found = replyOf(wasm.identify(text, maps?.a));
    if (found.maps) {
      const { output } = found;
      if (output === undefined) return { kind: 'input', ...found.maps };
      const verdict = checkMines({ ...found.maps, answer: output, strict: true });
      return { kind: 'both', ...found.maps, output, verdict };
    }
    const pattern = found.pattern ? readingOf(found.pattern) : null;
    if (!found.isOutput) return { kind: 'pattern', pattern: pattern! };
    const verdict = checkMines({ ...maps!, answer: text, strict: true });
    // Bytes may lie in a buffer that the next request writes over.
    return { kind: 'output', pattern, output: text.slice(), verdict };
  };

  return {
    identify,
    readPattern: ({ text }) => readingOf(replyOf(wasm.readPattern(text))),
    readRule({ text }) {
      const spellings = replyOf(wasm.readRule(text));
      return { ...spellings, mask: spellings.mask as Rule };
    },
    readWhole: ({ text, as }) => replyOf(wasm.readWhole(text, as === 'coordinate')),
    writePattern: ({ cells, x, y, rule, k, format }) =>
      replyOf(wasm.writePattern({ cells, position: { x, y }, rule, k, asRle: format === 'rle' })),

    count: (request) => replyOf(wasm.count(question(request))),
    countEach: (request) => replyOf(wasm.countEach(withoutK(request), request.ks)),
    recurrence: (request) => replyOf(wasm.recurrence(withoutK(request))),
    countBlocks: (request) => replyOf(wasm.countBlocks(question(request), request.view)),
    window: ({ window, ...asked }) =>
      replyOf(wasm.window(question(asked), window && { ...window, zoom: 0 })),
    rewind: (request) => replyOf(wasm.rewind(question(request))) ?? null,
    halve: (request) => replyOf(wasm.halve(question(request))),
    frame: ({ scene, view }) => replyOf(wasm.frame(scenes.open(scene), view)),
    countBlock: ({ scene, x, y, zoom }) => wasm.countBlock(scenes.open(scene), { x, y }, zoom),
    findLive: ({ scene, near }) => wasm.findLive(scenes.open(scene), near) ?? null,

    readMap: ({ text }) => replyOf(wasm.readMap(text)),
    readMines: (request) => replyOf(wasm.readMines(minesQuestion(request))),
    writeMap: ({ map }) => replyOf(wasm.writeMap(map)),
    mineSums: ({ maps }) => maps.map((map) => replyOf(wasm.mineSum(map))),
    solveMines: (request) => replyOf(wasm.solveMines(minesQuestion(request), request.fewest)),
    checkMines,

    heapBytes: () => wasm.heapBytes(),
  };
}
