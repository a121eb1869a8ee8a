import packed from '#built/wasm.js';
import source from '#built/worker.js';
import { failureFrom, type Failure } from '../failures.ts';
import { UNPACKER, type FromWorker } from '../protocol.ts';
import type { Platform } from './platform.ts';

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

const blocked = (directive: string, value?: string): Failure => ({
  code: 'blocked',
  said: { id: value ? 'engine.blockedValue' : 'engine.blocked', values: { directive, value } },
});

const NO_WORKERS = blocked('worker-src blob:');

/** Why a worker could not start the module. Only a policy refuses the empty one. */
const explained = (failure: Failure): Promise<Failure> =>
  // Safari would compile it all the same.
  WebAssembly.instantiate(new Uint8Array(EMPTY_MODULE)).then(
    () => failure,
    () => blocked('script-src', "'wasm-unsafe-eval'"),
  );

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createScriptURL(url: string): string };
}

/** The worker's address, in the form that a page which requires Trusted Types accepts. */
function vouchedFor(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  try {
    const policy = trustedTypes?.createPolicy('oddgrid', { createScriptURL: () => url });
    return policy?.createScriptURL(url) ?? url;
  } catch {
    // The page lists its policies without ours, but may not require one.
    return url;
  }
}

let workerUrl: string | undefined;

function newWorker(name: string): Worker | Failure {
  // Safari's Lockdown Mode and Tor Browser take WebAssembly away.
  if (!('WebAssembly' in globalThis)) return { code: 'blocked', said: { id: 'engine.noWasm' } };
  // A new worker hears no message until this thread has had a turn, which a starting page is slow
  // to give. With the module in its script, it sets to work by itself.
  const script = ['const PACKED_WASM="', packed, '";', source];
  workerUrl ??= vouchedFor(URL.createObjectURL(new Blob(script, { type: 'text/javascript' })));
  try {
    return new Worker(workerUrl, { name });
  } catch (cause) {
    // Trusted Types refuse with a TypeError, and worker-src with a SecurityError.
    return cause instanceof TypeError ? blocked('trusted-types', 'oddgrid') : NO_WORKERS;
  }
}

type Unpacked = WebAssembly.Module | Failure;

/** From the first worker. The others share its module, and so start with warm code. */
let unpacked: Promise<Unpacked> | undefined;

export const platform: Platform = {
  spawn(onMessage, onDeath) {
    const worker = newWorker(unpacked ? 'oddgrid' : UNPACKER);
    if ('code' in worker) return void onDeath(worker);
    void unpacked?.then((module) =>
      'code' in module ? onDeath(module) : worker.postMessage(module),
    );
    let share: ((module: Unpacked) => void) | undefined;
    unpacked ??= new Promise((resolve) => (share = resolve));
    const die = (failure: Failure) => {
      // The next worker tries afresh.
      if (share) unpacked = undefined;
      share?.(failure);
      onDeath(failure);
    };

    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('unable' in data) return void explained(data.unable).then(die);
      if (share && 'module' in data) share(data.module!);
      share = undefined;
      onMessage(data);
    };
    worker.onmessageerror = () => die({ code: 'engine-failed', said: { id: 'engine.answerLost' } });
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that failed says why. One that was never loaded gives a bare event.
      die(event.message ? failureFrom(event.message) : NO_WORKERS);
    };
    return {
      post: (task, transfer) => worker.postMessage(task, transfer),
      hold() {},
      end: () => worker.terminate(),
    };
  },

  later(action, ms) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};
