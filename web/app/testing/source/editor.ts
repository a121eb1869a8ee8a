import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Diagnostic } from '../../../judge/sources/diagnostics.ts';
import type { Language } from './languages.ts';

const GRAMMARS: Record<Language, Extension> = {
  cpp: cpp(),
  python: [pythonLanguage, indentUnit.of('    ')],
  javascript: javascriptLanguage,
  other: [],
};

interface Listeners {
  /** `isWhole` when nothing of the text before is left. */
  change(isWhole: boolean): void;
  /** Says whether it took the text. */
  paste(text: string): boolean;
  run(): void;
}

/** CodeMirror, as the Test view uses it. testing.css gives it the page's colours. */
export class Editor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #label = new Compartment();
  #isSetting = false;

  constructor(listeners: Listeners) {
    this.#view = new EditorView({
      root: document,
      extensions: [
        [
          lintGutter(),
          lineNumbers(),
          history(),
          bracketMatching(),
          syntaxHighlighting(classHighlighter),
        ],
        keymap.of([
          { key: 'Mod-Enter', run: () => (listeners.run(), true) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        [this.#grammar.of([]), this.#label.of([])],
        EditorView.domEventHandlers({
          paste: ({ clipboardData }) => listeners.paste(clipboardData?.getData('text/plain') ?? ''),
        }),
        EditorView.updateListener.of(({ docChanged, changes, startState }) => {
          if (!docChanged || this.#isSetting) return;
          let kept = 0;
          changes.iterGaps((_, __, length) => (kept += length));
          listeners.change(kept < startState.doc.length / 10);
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** The listeners don't hear of it. */
  set text(insert: string) {
    this.#isSetting = true;
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
    this.#isSetting = false;
    this.mark([]);
  }

  set language(language: Language) {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language]) });
  }

  describe(name: string, description: string): void {
    const attributes = {
      'aria-label': name,
      'aria-description': description,
      tabindex: '0',
      translate: 'no',
    };
    this.#view.dispatch({
      effects: this.#label.reconfigure(EditorView.contentAttributes.of(attributes)),
    });
  }

  /** Marks errors on their lines, and brings the first into sight. */
  mark(errors: Diagnostic[]): void {
    const { state } = this.#view;
    const marks = errors.map(({ line, text }) => {
      const { from, to, text: code } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      return {
        from: from + Math.max(code.search(/\S/), 0),
        to,
        severity: 'error' as const,
        message: text,
      };
    });
    const effects = marks.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from));
    this.#view.dispatch(setDiagnostics(state, marks), { effects });
  }
}
