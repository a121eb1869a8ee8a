import type { Store } from '../../elements/kit/element/store.ts';
import { box, button, field, fill, h } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { callWith } from '../../engine/client.ts';
import { gifFile } from '../../figures/index.ts';
import { readLoop } from '../../figures/xorlife/loop.ts';
import { checksum } from '../../links/envelope.ts';
import { decodeLink, encodeLink } from '../../links/index.ts';
import { brief } from '../../messages/numbers.ts';
import { paragraph } from '../../messages/paragraph.ts';
import type { PuzzleState } from '../../model/state.ts';
import { copyBox, localWarning, showDialog } from '../dialog.ts';
import { elementFor, siteAddress } from '../elements.ts';
import { t } from '../language.ts';
import type { ViewSettings } from '../puzzles/page-puzzle.ts';
import { spoilerWarning } from '../spoiler.ts';
import { formPicker, FORMS, holdsAddress, shortcodeFile, type Form } from './forms.ts';
import { heightsOf } from './heights.ts';
import { embedOptions } from './options.ts';
import { iframeSnippet, LIVE_SNIPPETS, markdownSnippet, type Embedding } from './snippets.ts';
import { dataAddress, staticPictureOf } from './static-picture.ts';

const TYPING_MS = 400;

/** A snippet, and the file that goes with it. */
interface Written {
  text: string;
  file?: [name: string, content: string | Blob] | undefined;
}

/** An author embeds many figures in one place. */
let form: Form = 'html';

/** Ends with a checksum of all that is drawn, so that two figures' files differ. */
function fileNameOf({ state, link, view }: Embedding<PuzzleState>, ending: string): string {
  const sum = checksum(new TextEncoder().encode(link + JSON.stringify(view))).toString(36);
  return `${[state.puzzle, view.diagram, view.map, sum].filter(Boolean).join('-')}.${ending}`;
}

/** The preview and the picture are made from the snippet's own link, as readers will get it. */
async function embeddingOf(shown: PuzzleState, view: ViewSettings, signal: AbortSignal) {
  const loop = view.play ? await readLoop(callWith({ signal }), view.play) : undefined;
  // A loop rests on its last generation. The camera was aimed at another.
  const link = await encodeLink(
    loop ? ({ ...shown, k: loop.last, camera: null } as PuzzleState) : shown,
  );
  return { state: await decodeLink(link), link, view, loop };
}

export function embedDialog(store: Store<PuzzleState>): void {
  const life = new AbortController();
  const options = embedOptions(store.state);
  const snippet = copyBox(t('embed.snippet'), t('embed.copy'), 3);
  const advice = h('p', { class: 'muted small' });
  const preview = h('section', { class: 'preview', 'aria-label': t('embed.preview') });
  const warning = localWarning(t('embed.local'));
  let file: Written['file'];
  const saver = (label: string) => button(label, () => download(...file!), { icon: 'download' });
  const [savePicture, saveShortcode] = [
    saver(t('embed.savePicture')),
    saver(t('embed.saveShortcode')),
  ];
  let writing: AbortController | undefined;
  const forms = formPicker(Object.keys(FORMS) as Form[], (chosen) => {
    form = chosen;
    show();
  });
  forms.value = form;

  async function writeMarkdown(
    embedding: Embedding<PuzzleState>,
    inline: boolean,
    signal: AbortSignal,
  ): Promise<Written> {
    const { state, view, loop } = embedding;
    const still = await staticPictureOf(state, view, signal);
    const settings = { t, ask: callWith({ signal }), marks: view.marks, lastK: loop?.last };
    const gif = loop && (await gifFile({ ...state, k: loop.first } as PuzzleState, settings));
    signal.throwIfAborted();
    const src = gif ? dataAddress('image/gif', gif) : still.svgAddress;
    const looping =
      loop && t('embed.looping', { first: brief(loop.first), last: brief(loop.last) });
    const alt = paragraph(looping ?? '', still.description);
    fill(preview, h('img', { src, alt }));
    if (inline) return { text: markdownSnippet(embedding, alt, gif ? src : still.pngAddress()) };
    const name = fileNameOf(embedding, gif ? 'gif' : 'svg');
    return {
      text: markdownSnippet(embedding, alt, name),
      file: [name, gif ? new Blob([gif]) : still.svg],
    };
  }

  async function write(
    { view, holdsPicture }: ReturnType<typeof options.read>,
    signal: AbortSignal,
  ): Promise<Written> {
    const chosen = form;
    const embedding = await embeddingOf(store.state, view, signal);
    const { state, link } = embedding;
    if (chosen === 'markdown') return writeMarkdown(embedding, holdsPicture, signal);
    // Drawing also refuses a bad mark, before any reader would see it.
    const picture = (holdsPicture || view.marks) && (await staticPictureOf(state, view, signal));
    signal.throwIfAborted();
    const figure = elementFor(state.puzzle, { state: link, site: siteAddress(), ...view });
    fill(preview, figure);
    if (chosen === 'iframe') return { text: iframeSnippet(embedding, await heightsOf(figure)) };
    const standIn =
      picture && holdsPicture ? { picture, heights: await heightsOf(figure) } : undefined;
    const text = LIVE_SNIPPETS[chosen](embedding, standIn);
    return { text, file: chosen === 'hugo' ? shortcodeFile() : undefined };
  }

  function show(delay = 0): void {
    writing?.abort();
    const { signal } = (writing = new AbortController());
    const chosen = options.read(form);
    const inline = form === 'markdown' && chosen.holdsPicture;
    advice.textContent = t(inline ? 'embed.aboutInline' : FORMS[form][1]);
    if (warning) warning.hidden = !holdsAddress(form);
    savePicture.hidden = saveShortcode.hidden = true;
    snippet.text.value = '';
    fill(snippet.status);
    const pending = new Promise((resume) => setTimeout(resume, delay))
      .then(() => signal.throwIfAborted())
      .then(() => write(chosen, signal))
      .catch((error: unknown) => error as Error);
    snippet.update(async () => {
      const written = await pending;
      if (signal.aborted) return '';
      snippet.button.hidden = snippet.text.hidden = written instanceof Error;
      if (written instanceof Error) {
        fill(preview);
        throw written;
      }
      ({ file } = written);
      (form === 'hugo' ? saveShortcode : savePicture).hidden = !file;
      return written.text;
    });
  }

  options.element.oninput = ({ target }) =>
    show((target as HTMLInputElement).type === 'text' ? TYPING_MS : 0);
  const dialog = showDialog(
    'embed',
    t('page.embed'),
    spoilerWarning(store, life.signal, () => show()),
    box(
      'beside',
      box(
        'stack',
        field(t('embed.form'), forms),
        advice,
        options.element,
        snippet.text,
        warning,
        box('row', snippet.button, savePicture, saveShortcode, snippet.status),
      ),
      preview,
    ),
  );
  dialog.addEventListener('close', () => {
    life.abort();
    writing?.abort();
  });
  show();
}
