import { h } from '../../../elements/kit/ui/dom.ts';
import type { FromWorker, Note } from './protocol.ts';

/** Nothing that it names is on a network. The frame's worker inherits it. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; connect-src data:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ data, ports }) => {
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.postMessage(null, ports);
  };
</script>`;

/** The browser could not do what the sandbox was asked. */
export class SandboxError extends Error {}

/**
 * A worker in a frame that has no origin, so it shares no storage with the page, and whose policy
 * allows no request. It answers one question at a time.
 */
export class Sandbox {
  readonly #frame = h('iframe', { sandbox: 'allow-scripts', hidden: true, srcdoc: FRAME });
  readonly #port: MessagePort;
  isOpen = true;

  constructor(script: string) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame.onload = () => this.#frame.contentWindow!.postMessage(script, '*', [port2]);
    document.body.append(this.#frame);
  }

  /** A busy worker hears nothing, so `signal` closes the sandbox. So does a failure. */
  async ask<Reply>(
    request: unknown,
    signal: AbortSignal,
    onNote?: (note: Note) => void,
  ): Promise<Reply> {
    let abort!: () => void;
    try {
      signal.throwIfAborted();
      return await new Promise<Reply>((resolve, reject) => {
        signal.addEventListener('abort', (abort = () => reject(signal.reason as Error)));
        this.#port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ('note' in data) onNote?.(data.note);
          else if ('reply' in data) resolve(data.reply as Reply);
          else reject(new SandboxError(data.error));
        };
        this.#port.postMessage(request);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      signal.removeEventListener('abort', abort);
    }
  }

  close(): void {
    this.isOpen = false;
    this.#port.close();
    this.#frame.remove();
  }
}
