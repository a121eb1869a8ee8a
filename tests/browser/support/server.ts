import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { distFolder } from '../../../scripts/lib/paths.js';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.xml': 'application/xml',
  '.json': 'application/json',
};

export interface Server {
  /** Where the folder is served, ending in a slash. */
  url: string;
  /** Every path that was asked for, with its query. */
  requests: string[];
  /** Serves a page beside the folder's files, and gives its address. */
  add(html: string, headers?: Record<string, string>): string;
  close(): void;
}

/** Serves a folder on loopback, under `base`, with no header but the content type. */
export async function serve(folder = distFolder, base = '/'): Promise<Server> {
  const pages = new Map<string, { html: string; headers: Record<string, string> }>();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const send = (body: string | Buffer, headers = {}) => {
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, ...headers }).end(body);
    };
    const missing = () => response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    const page = pages.get(path);
    if (page) send(page.html, page.headers);
    else if (!path.startsWith(base)) missing();
    else readFile(join(folder, path.slice(base.length))).then(send, missing);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`;
  return {
    url,
    requests,
    add(html, headers = {}) {
      const name = `page-${pages.size}.html`;
      pages.set(base + name, { html, headers });
      return url + name;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
