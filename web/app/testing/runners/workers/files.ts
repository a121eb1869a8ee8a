import type { Files } from '../protocol.ts';

/** Where the files pretend to be. */
export const NOWHERE = 'https://sandbox.invalid/';

/**
 * Answers a compiler's own requests for its files, and gives the way to load one of them as a
 * module. The sandbox allows no real request.
 */
export function serveFiles(files: Files) {
  function responseTo(address: string): Response {
    const name = address.split('/').at(-1)!;
    const bytes = new Response(files[name]).body!.pipeThrough(new DecompressionStream('gzip'));
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(bytes, { headers: { 'content-type': type } });
  }
  self.fetch = (address) => Promise.resolve(responseTo(new Request(address).url));

  return async <Module>(name: string): Promise<Module> => {
    // No address can be relative to a blob's.
    const code = (await responseTo(name).text()).replaceAll('import.meta.url', `'${NOWHERE}'`);
    const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    return import(/* @vite-ignore */ address) as Promise<Module>;
  };
}
