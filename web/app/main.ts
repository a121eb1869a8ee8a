import '../elements/index.ts';
import { browserIsTooOld } from '../elements/kit/element/old-browser.ts';
import { warmUp } from '../engine/client.ts';
import { startFramed } from './framed.ts';
import { t } from './language.ts';
import { startPage } from './page.ts';

// The engine starts in other threads while this one builds the page.
if (!browserIsTooOld()) warmUp();

const options = new URLSearchParams(location.search);
const theme = options.get('theme');
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

// The body takes the elements' own palette, and they follow its text colour.
function followTheme(): void {
  const dark = theme === 'dark' || (theme !== 'light' && systemIsDark.matches);
  document.body.classList.toggle('dark', dark);
}

document.body.classList.add('frame');
systemIsDark.addEventListener('change', followTheme);
followTheme();
if (browserIsTooOld()) document.body.append(t('kit.tooOld'));
else if (options.has('embed')) startFramed(options);
// A worker needs a turn of this thread to start.
else setTimeout(startPage);
