import { afterAll, beforeAll, describe } from 'vitest';
import { eventually, hostPage, serve, type Server } from '../../browser/support/index.ts';
import { scratchFolder } from '../../support/paths.ts';
import type { Connection } from './connection.ts';
import { hasFirefox, startFirefox } from './firefox.ts';
import { Tab } from './tab.ts';
import { hasWebKit, startWebKit } from './webkit.ts';

export { KEYS, type Tab } from './tab.ts';

const ENGINES = [
  { name: 'WebKit', isInstalled: hasWebKit, start: startWebKit },
  { name: 'Firefox', isInstalled: hasFirefox, start: startFirefox },
];

const hasDatabase = async () => (await indexedDB.databases()).some(({ version }) => version === 1);

export interface Site {
  engine: string;
  /** `address` is relative to the built site. */
  open: (address?: string) => Promise<Tab>;
  /** Opens a plain page that has the script tag and `body`, sent with these headers. */
  embed: (body: string, headers?: Record<string, string>) => Promise<Tab>;
}

/** Declares the same tests for each engine. They share one window, so they run one at a time. */
export function inEachEngine(tests: (site: Site) => void): void {
  for (const { name, isInstalled, start } of ENGINES) {
    describe.skipIf(!isInstalled())(`in ${name}`, () => {
      let server: Server;
      let connection: Connection | undefined;
      const profile = scratchFolder();

      beforeAll(async () => {
        server = await serve();
        connection = await start(profile, new URL(server.url).port);
        await connection.send('resize', { width: 1280, height: 1000 });
      });
      afterAll(async () => {
        await connection?.close();
        server.close();
      });

      async function open(address = ''): Promise<Tab> {
        const tab = new Tab(connection!);
        await tab.goTo(new URL(address, server.url).href);
        // In WebKit, leaving while the page creates its database would block storage for later tests.
        if (/^(#|$)/.test(address)) await eventually(() => tab.evaluate(hasDatabase)).toBe(true);
        return tab;
      }

      const embed: Site['embed'] = (body, headers) => open(server.add(hostPage(body), headers));
      tests({ engine: name, open, embed });
    });
  }
}

/** The page has an element for each view. */
export const SHOWN = 'oddgrid-xorlife:not([hidden])';
