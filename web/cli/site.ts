import { encodeLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import type { Content } from '../model/set.ts';
import { UsageError } from './io.ts';

/** The package carries the page, which works from file://. */
const OWN_PAGE = '../site/index.html';

/** The page that `--site` names, or else the copy beside this command. */
export function pageAt(site: string | undefined): URL {
  if (site && !URL.canParse(site)) throw new UsageError(message('command.badSite'));
  return site ? new URL(site) : new URL(OWN_PAGE, import.meta.url);
}

export const linkTo = async (page: URL, content: Content) =>
  new URL(`#${await encodeLink(content)}`, page).href;
