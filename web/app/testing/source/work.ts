import { box, button, fill, h, select } from '../../../elements/kit/ui/dom.ts';
import { bytesOf, pickFile } from '../../../elements/kit/ui/transfer.ts';
import { OddgridError } from '../../../engine/error.ts';
import { PROBLEMS } from '../../../judge/problems.ts';
import { message } from '../../../messages/index.ts';
import { decoded } from '../../../model/text.ts';
import { t } from '../../language.ts';
import type { SavedSource } from '../../saving/database.ts';
import { downloadOf } from '../runners/downloads.ts';
import type { Surroundings } from '../surroundings.ts';
import { Editor } from './editor.ts';
import { ENDINGS, languageOf, type Language, type Runnable } from './languages.ts';
import { SourceKeeper, type Source } from './saving.ts';
import { starterOf } from './starters.ts';

/** Sixteen times what judges take. */
const MAX_SOURCE_BYTES = 1 << 20;

const NAMES: Record<Runnable, string> = {
  cpp: 'C++ / C',
  python: 'Python',
  javascript: 'JavaScript',
};
const COMPILERS = { cpp: 'clang', python: 'pyodide' } as const;

/** The source, its editor and its keeping. Fires `change`, and `run` when that is asked for. */
export class SourceWork extends EventTarget {
  readonly editor: Editor;
  readonly restored: Promise<void>;
  readonly #around: Surroundings;
  readonly #keeper: SourceKeeper;
  readonly #languages = h('span');
  readonly #download = h('p', { class: 'small muted' });
  #source: Source = { text: '', language: 'cpp', isChosen: false, input: '' };
  /** The starter that was put in the editor. Untouched, it is no work. */
  #starter = '';

  constructor(around: Surroundings) {
    super();
    this.#around = around;
    this.#keeper = new SourceKeeper(around.puzzle, around.database);
    this.editor = new Editor({
      change: (isWhole) => this.#hear(isWhole),
      // A whole program goes in place of the starter, wherever the cursor is.
      paste: (text) =>
        this.#isStarter && /\n/.test(text) && !!languageOf(text) && (this.open(text), true),
      run: () => this.dispatchEvent(new Event('run')),
    });
    this.restored = this.#keeper
      .latest()
      .then((saved) => (saved ? this.#resume(saved) : this.#start('cpp')));
  }

  get source(): Readonly<Source> {
    return this.#source;
  }

  get #isStarter(): boolean {
    return this.#source.text === this.#starter;
  }

  /** In the page's present language. */
  build(): HTMLElement {
    if (this.#isStarter && this.#source.language !== 'other') this.#start(this.#source.language);
    this.editor.describe(t('source.name'), t('source.keys'));
    this.#showLanguage();
    const run = button(t('source.run'), () => this.dispatchEvent(new Event('run')), {
      icon: 'play',
      primary: true,
    });
    return box(
      'source stack',
      box('row', this.#languages, this.#openMenu(), run),
      this.editor.element,
      this.#download,
    );
  }

  update(change: Partial<Source>): void {
    this.#source = { ...this.#source, ...change };
    this.dispatchEvent(new Event('change'));
    if (this.#isStarter && !this.#source.input) return;
    void this.#keeper.save(this.#source).then((isKept) => {
      if (!isKept) this.#download.textContent = t('source.notKept');
    });
  }

  /** Begins another source. The one before stays under Open. */
  open(text: string): void {
    if (text.length > MAX_SOURCE_BYTES) throw new OddgridError('limit', message('source.tooLarge'));
    if (text === this.#source.text) return;
    const wasWork = !this.#isStarter;
    this.#keeper.turnTo(undefined);
    this.editor.text = text;
    this.update({
      text: this.editor.text,
      language: languageOf(text) ?? this.#source.language,
      isChosen: false,
    });
    this.#showLanguage();
    if (wasWork && this.#around.database) this.#around.notices.say(message('source.replaced'));
  }

  async openFile(file: File): Promise<void> {
    const text = decoded(await bytesOf(file));
    if (text.includes('\0'))
      throw new OddgridError('bad-argument', message('source.notText', { name: file.name }));
    this.open(text);
  }

  /** `ending` is that of the listing's file. */
  openListing(ending: string): void {
    if (ending === 'cpp' || ending === 'py')
      this.open(PROBLEMS[this.#around.puzzle].solutions[ending]);
  }

  async showDownload(): Promise<void> {
    const { language } = this.#source;
    const compiler =
      language === 'cpp' || language === 'python'
        ? await downloadOf(COMPILERS[language])
        : undefined;
    if (language !== this.#source.language) return;
    this.#download.textContent = compiler
      ? t('source.firstRun', { name: compiler.name, megabytes: compiler.megabytes })
      : t('source.private');
  }

  #start(language: Runnable): void {
    this.editor.text = this.#starter = starterOf(t, this.#around.puzzle, language);
    this.#source = { ...this.#source, text: this.#starter, language, isChosen: false };
    this.#showLanguage();
  }

  #resume(saved: SavedSource): void {
    this.#keeper.turnTo(saved.id);
    this.editor.text = (this.#source = saved).text;
    this.#showLanguage();
    this.dispatchEvent(new Event('change'));
  }

  #hear(isWhole: boolean): void {
    const { text } = this.editor;
    const before = this.#source;
    if (isWhole) this.#keeper.turnTo(undefined);
    const isChosen = before.isChosen && !isWhole;
    const language = isChosen ? before.language : (languageOf(text) ?? before.language);
    this.update({ text, language, isChosen });
    if (language !== before.language) this.#showLanguage();
  }

  #choose(language: Language): void {
    if (this.#isStarter && language !== 'other') this.#start(language);
    this.update({ language, isChosen: true });
    this.#showLanguage();
    this.#languages.querySelector('select')!.focus();
  }

  #showLanguage(): void {
    const names = Object.entries({ ...NAMES, other: t('source.other') }) as [Language, string][];
    const menu = select(t('source.language'), names, (language) => this.#choose(language));
    menu.value = this.editor.language = this.#source.language;
    fill(this.#languages, menu);
    void this.showDownload();
  }

  /** A file, the editorial's solutions, and what was in the editor before. */
  #openMenu(): HTMLElement {
    let choices: [name: string, open: () => unknown][] = [];
    const menu = select(t('source.open'), [], (index) => {
      menu.selectedIndex = 0;
      choices[Number(index)]![1]();
    });
    const fail = (error: unknown) => this.#around.notices.fail(error);
    const list = async () => {
      const { language } = this.#source;
      const saved = (await this.#keeper.others()).filter(({ text }) => text.trim());
      const when = new Intl.DateTimeFormat(t.language, { dateStyle: 'short', timeStyle: 'short' });
      choices = [
        [t('source.file'), () => pickFile((file) => this.openFile(file).catch(fail))],
        [t('source.starter'), () => this.#restart(language === 'other' ? 'cpp' : language)],
        ...(['cpp', 'python'] as const).map((each): (typeof choices)[number] => [
          t('source.listing', { language: each === 'cpp' ? 'C++' : NAMES[each] }),
          () => this.openListing(ENDINGS[each]),
        ]),
        ...saved.map((each): (typeof choices)[number] => [
          t('source.earlier', {
            time: when.format(each.time),
            lines: each.text.trimEnd().split('\n').length,
          }),
          () => this.#resume(each),
        ]),
      ];
      const options = choices.map(([name], value) => h('option', { value }, name));
      fill(menu, h('option', { hidden: true }, t('source.open')), ...options);
    };
    // Before it can open, and so with whatever other tabs have saved.
    menu.onpointerenter = menu.onfocus = list;
    void this.restored.then(list);
    return menu;
  }

  #restart(language: Runnable): void {
    this.#keeper.turnTo(undefined);
    this.#start(language);
    this.update({ suspect: undefined });
  }
}
