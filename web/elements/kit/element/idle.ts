import { runsUnderWay } from './latest-run.ts';

const GLANCE_MS = 30;
/** Play and long solves never rest, so the queue waits for quiet only this many glances. */
const MOST_GLANCES = 30;

/** Each action, with the figure that it starts, if any. */
const queue = new Map<() => unknown, Element | undefined>();
let serving = false;

const glance = () => new Promise((resume) => setTimeout(resume, GLANCE_MS));

/** Safari has no idle callbacks. */
const idleness = () =>
  'requestIdleCallback' in globalThis &&
  new Promise((resume) => requestIdleCallback(resume, { timeout: 1000 }));

/** A figure that starts moves all those below it, which is cheap until they have started. */
const isAbove = (one?: Element, other?: Element) =>
  one && other && one.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING;

async function serve(): Promise<void> {
  serving = true;
  if (document.readyState !== 'complete') {
    await new Promise((resume) => addEventListener('load', resume));
  }
  while (queue.size) {
    for (let glances = 0; glances < MOST_GLANCES; glances++) {
      await glance();
      await idleness();
      if (!runsUnderWay()) break;
    }
    if (!queue.size) break;
    const [next] = [...queue].reduce((first, each) => (isAbove(each[1], first[1]) ? each : first));
    queue.delete(next);
    next();
  }
  serving = false;
}

/** Runs one `action` at a time, once the host has loaded and no figure is at work. */
export function whenIdle(action: () => unknown, signal: AbortSignal, figure?: Element): void {
  if (!queue.has(action)) signal.addEventListener('abort', () => queue.delete(action));
  queue.set(action, figure);
  if (!serving) void serve();
}
