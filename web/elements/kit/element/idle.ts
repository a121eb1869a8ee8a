import { onAbort } from '../../../engine/abort.ts';
import { runsUnderWay } from './latest-run.ts';

const GLANCE_MS = 30;
/** Play and long solves never rest, so the queue waits for quiet only this many glances. */
const MOST_GLANCES = 30;

interface Entry {
  /** The figure that the action starts, if any. */
  figure: Element | undefined;
  stopWaiting: () => void;
}

const queue = new Map<() => unknown, Entry>();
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
    const [action, { stopWaiting }] = [...queue].reduce((first, each) =>
      isAbove(each[1].figure, first[1].figure) ? each : first,
    );
    queue.delete(action);
    stopWaiting();
    // Apart, so that one that throws does not end the loop.
    queueMicrotask(action);
  }
  serving = false;
}

/** Runs one `action` at a time, once the host has loaded and no figure is at work. */
export function whenIdle(action: () => unknown, signal: AbortSignal, figure?: Element): void {
  if (queue.has(action) || signal.aborted) return;
  queue.set(action, { figure, stopWaiting: onAbort(signal, () => queue.delete(action)) });
  if (!serving) void serve();
}
