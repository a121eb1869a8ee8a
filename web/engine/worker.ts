import { startCore, type Core } from './core.ts';
import { failureFrom } from './failures.ts';
import { UNPACKER, type FromWorker, type Task, type ToWorker } from './protocol.ts';

/** Deflated, and then in base64. platform/browser.ts sets it before this script. */
declare const PACKED_WASM: string;

const PROGRESS_INTERVAL_MS = 50;

let core: Core;
let quietUntil = 0;

function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function reportProgress(progress: number): void {
  const now = Date.now();
  if (now < quietUntil) return;
  quietUntil = now + PROGRESS_INTERVAL_MS;
  post({ progress });
}

async function unpack(): Promise<WebAssembly.Module> {
  const text = atob(PACKED_WASM);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Response(packed).body!.pipeThrough(new DecompressionStream('deflate'));
  return new WebAssembly.Module(await new Response(stream).arrayBuffer());
}

/** Without a `given` module, it unpacks one and shares it. */
async function start(given?: WebAssembly.Module): Promise<void> {
  try {
    const module = given ?? (await unpack());
    core = await startCore(module, reportProgress);
    post({ module: given ? undefined : module });
  } catch (cause) {
    post({ unable: failureFrom(cause) });
  }
}

function run(task: Task): void {
  try {
    quietUntil = Date.now() + PROGRESS_INTERVAL_MS;
    const outcome = core.run(task);
    const reply = 'reply' in outcome ? outcome.reply : null;
    const { textBuffer } = task;
    const transfer = [textBuffer, reply instanceof Uint8Array && reply.buffer].filter(Boolean);
    post({ outcome, scenes: core.scenes(), textBuffer }, transfer as Transferable[]);
  } catch (cause) {
    post({ outcome: { failure: failureFrom(cause) }, scenes: [] });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => ('name' in data ? run(data) : start(data));
if (self.name === UNPACKER) void start();
