import { onAbort } from '../../../engine/abort.ts';
import { nextTask } from '../../../engine/next-task.ts';
import { runsUnderWay } from './latest-run.ts';

// When figures do their work. Each job has a task to itself, so that no task is long. What the
// reader can see goes `soon`; the rest goes `whenIdle`, so that it is ready to be printed.

type Job = () => unknown;

/** Play and long solves never rest, so a job waits for quiet only this long. */
const LONGEST_WAIT_MS = 1000;
const POLL_MS = 30;

const waiting = new Map<Job, { place: Element; stopWaiting: () => void }>();
let isServing = false;

export function soon(job: Job, signal: AbortSignal): void {
  void nextTask().then(() => signal.aborted || job());
}

/** Runs a job once the host has loaded and no figure is at work. Those higher up go first. */
export function whenIdle(job: Job, place: Element, signal: AbortSignal): void {
  if (waiting.has(job) || signal.aborted) return;
  waiting.set(job, { place, stopWaiting: onAbort(signal, () => waiting.delete(job)) });
  if (!isServing) void serve();
}

async function quiet(): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resume) => addEventListener('load', resume));
  }
  const deadline = performance.now() + LONGEST_WAIT_MS;
  do {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    // Safari has no idle callbacks.
    if ('requestIdleCallback' in globalThis) {
      await new Promise((resume) => requestIdleCallback(resume, { timeout: LONGEST_WAIT_MS }));
    }
  } while (runsUnderWay() && performance.now() < deadline);
}

/** A figure that starts moves all those below it, which is cheap until they have started. */
const isAbove = (one: Element, other: Element) =>
  one.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING;

async function serve(): Promise<void> {
  isServing = true;
  for (await quiet(); waiting.size; await quiet()) {
    const [job, { stopWaiting }] = [...waiting].reduce((first, each) =>
      isAbove(each[1].place, first[1].place) ? each : first,
    );
    waiting.delete(job);
    stopWaiting();
    // Apart, so that one that throws does not end the loop.
    queueMicrotask(job);
  }
  isServing = false;
}
