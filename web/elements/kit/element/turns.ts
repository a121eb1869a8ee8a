import { runsUnderWay } from './latest-run.ts';

/** Views are built back to back until they have taken this long. */
const BUDGET_MS = 10;
/** A long solve holds the other figures back for only this many frames. */
const MOST_FRAMES = 8;
/** A hidden tab has no frames. */
const LONGEST_FRAME_MS = 200;

const waiting = new Set<() => void>();
let spent = 0;
let isResting = false;

const nextFrame = () =>
  new Promise((resume) => {
    requestAnimationFrame(() => setTimeout(resume));
    setTimeout(resume, LONGEST_FRAME_MS);
  });

/** Renews the budget when the last views have been laid out, have their answers and are painted. */
async function rest(): Promise<void> {
  isResting = true;
  await nextFrame();
  for (let frames = 0; frames < MOST_FRAMES && runsUnderWay(); frames++) await nextFrame();
  await nextFrame();
  isResting = false;
  spent = 0;
  serve();
}

function serve(): void {
  for (const build of waiting) {
    if (spent > BUDGET_MS) return;
    if (!isResting) void rest();
    waiting.delete(build);
    const start = performance.now();
    build();
    // Some browsers' clocks are too coarse to see one view.
    spent += Math.max(1, performance.now() - start);
  }
}

/** Builds a figure's first view: now, or a little later if others have just held the host up. */
export function inTurn(build: () => void, signal: AbortSignal): void {
  if (waiting.has(build)) return;
  waiting.add(build);
  signal.addEventListener('abort', () => waiting.delete(build));
  serve();
}
