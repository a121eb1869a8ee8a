import type { FromWorker } from '../protocol.ts';

export type Post = (message: FromWorker) => void;

/** Answers the page. Its first question goes to `start`, which gives a reply and the way to answer the rest. */
export function serve<First, Request>(
  start: (
    first: First,
  ) => Promise<[reply: unknown, answer: (request: Request, post: Post) => unknown]>,
): void {
  onmessage = ({ ports: [port] }) => {
    // Bound now, before any solution can change the prototype and catch the port.
    const post: Post = port!.postMessage.bind(port);
    let answer: ((request: Request, post: Post) => unknown) | undefined;
    port!.onmessage = async ({ data }: MessageEvent<First & Request>) => {
      try {
        let reply;
        if (answer) reply = await answer(data, post);
        else [reply, answer] = await start(data);
        post({ reply });
      } catch (error) {
        post({ error: String(error) });
      }
    };
  };
}
