import type { Sentence } from './sentence.ts';
import type { Values, ValuesOf, Message, MessageId, Parts } from './types.ts';

export type { Message, MessageId } from './types.ts';

/** Says messages in one language. It is called `t` wherever it is used. */
export interface Translator {
  <Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): string;
  (message: Message): string;
  /** The tag of the language that is spoken, for `lang` attributes and `Intl`. */
  readonly language: string;
  /** With its digits grouped. */
  number(value: number | bigint): string;
  /** What was thrown, as a sentence. */
  error(error: unknown): string;
}

const ENGLISH = 'en';
/** A first `Intl.NumberFormat` takes 30 ms, a sixth of the page's start. These can do without. */
const GROUPED_BY_COMMAS = [ENGLISH, 'zh-Hans'];
const catalogues = new Map<string, Partial<Record<MessageId, Sentence>>>();
const translators = new Map<string, Translator>();

/** Makes a section known. A product learns only the sections that it says. */
export function learn(section: Record<string, Parts>): void {
  for (const [language, parts] of Object.entries(section)) {
    catalogues.set(language, Object.assign(catalogues.get(language) ?? {}, ...parts) as object);
  }
}

/** The tags of the languages that have been learnt. */
export const languages = (): string[] => [...catalogues.keys()];

/** A sentence that is not yet in any language. It is plain data, so it can cross to a worker. */
export const message = <Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): Message => ({
  id,
  values,
});

/** A language tag's first part. */
export const primaryOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0]!;

/** Only a tag's first part chooses the catalogue, and English stands in for unknown languages. */
export function translator(tag?: string | null): Translator {
  const primary = primaryOf(tag ?? '');
  const language = [...catalogues.keys()].find((each) => primaryOf(each) === primary) ?? ENGLISH;
  if (!translators.has(language)) translators.set(language, translatorOf(language));
  return translators.get(language)!;
}

function translatorOf(language: string): Translator {
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  function number(value: number | bigint): string {
    const digits = String(value);
    if (!GROUPED_BY_COMMAS.includes(language) || !/^-?\d{1,300}$/.test(digits)) {
      return (numbers ??= new Intl.NumberFormat(language)).format(value);
    }
    return digits.replace(/\B(?=(\d{3})+$)/g, ',');
  }

  function say({ id, values = {} }: Message): string {
    let sentence: Sentence = catalogues.get(language)?.[id] ?? id;
    if (typeof sentence !== 'string') {
      // Plural rules take no bigint, and only a count's last digits choose its form.
      const count = BigInt(values.count as number | bigint);
      const tail = count < 1e6 ? count : 1_000_000n + (count % 1_000_000n);
      const form = (plurals ??= new Intl.PluralRules(language)).select(Number(tail));
      sentence = sentence[form] ?? sentence.other;
    }
    return sentence.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      if (typeof value === 'string') return value;
      return typeof value === 'object' ? say(value) : number(value);
    });
  }

  function error(thrown: unknown): string {
    if (!(thrown instanceof Error)) return String(thrown);
    const { said } = thrown as { said?: Message };
    return said ? say(said) : thrown.message;
  }

  const t = (what: MessageId | Message, values?: Values) =>
    say(typeof what === 'string' ? { id: what, values } : what);
  return Object.assign(t, { language, number, error });
}
