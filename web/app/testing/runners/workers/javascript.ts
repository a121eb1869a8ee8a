import { nextTask } from '../../../../engine/next-task.ts';
import type { Fault } from '../../../../judge/runner.ts';
import { nodeLike, wrapped } from './node-like.ts';
import { rehearsalOf } from './rehearsal.ts';
import { serve } from './serve.ts';
import { exitFault, isStackOverflow, lacking, Streams, TOO_DEEP, type Stream } from './streams.ts';

type Program = (globals: object) => Promise<void>;

const encoder = new TextEncoder();

/** The error, and the places in the source that it came through. */
function traceOf(error: unknown): string {
  const places = (error instanceof Error && error.stack?.match(/solution\.js:\d+/g)) || [];
  return [String(error), ...places.slice(0, 10).map((place) => `    at ${place}`), ''].join('\n');
}

async function run(program: Program, input: string, streams: Streams): Promise<Fault | undefined> {
  let ending: { fault: Fault | undefined } | undefined;
  const write = (stream: Stream, text: string) =>
    ending ?? streams.write(stream, encoder.encode(text));
  function fail(error: unknown): void {
    write(2, traceOf(error));
    ending ??= { fault: isStackOverflow(error) ? TOO_DEEP : exitFault(1) };
  }
  const { globals, step } = nodeLike(input, write, (how) => {
    ending ??= { fault: typeof how === 'string' ? lacking(how) : exitFault(how) };
    throw new Error('The program has ended.');
  });
  onunhandledrejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };
  try {
    program(globals).catch(fail);
    // A rejection is told of in a task of its own.
    do await nextTask().then(nextTask);
    while (!ending && step());
  } catch (error) {
    fail(error);
  }
  return ending?.fault;
}

serve<string, string>(async (text) => {
  const rehearsal = await rehearsalOf(wrapped(text));
  let program: Program;
  let errors;
  try {
    program = (0, eval)(`${wrapped(text)}\n//# sourceURL=solution.js`) as Program;
  } catch (error) {
    const line = Math.min(await rehearsal.lineOfError(), text.split('\n').length);
    errors = `solution.js:${line}:1: error: ${String(error)}`;
  }
  const ownGlobals = new Set(Object.keys(self));

  return [
    errors,
    async (input, post) => {
      const fillsHeap = await rehearsal.fillsHeap(input);
      const streams = new Streams(post);
      if (fillsHeap) return streams.outcome({ fault: { kind: 'memory' } }, true);
      const fault = await run(program, input, streams);
      // A name that was never declared must not carry a value into the next test.
      for (const name of Object.keys(self))
        if (!ownGlobals.has(name)) Reflect.deleteProperty(self, name);
      return streams.outcome({ fault });
    },
  ];
});
