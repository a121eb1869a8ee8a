import type * as sections from './sections/index.ts';
import type { Sentence } from './sentence.ts';

/** The files of one section of a catalogue. */
export type Parts = readonly Readonly<Record<string, Sentence>>[];

/** A number has its digits grouped. A string stays as it is. */
export type Value = string | number | bigint | Message;
export type Values = Readonly<Partial<Record<string, Value>>>;

export interface Message {
  readonly id: MessageId;
  readonly values?: Values | undefined;
}

/** The intersection of a union's members. */
export type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** English defines the ids and their placeholders. */
type English = Merged<(typeof sections)[keyof typeof sections]['en'][number]>;
export type MessageId = keyof English;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

type Placeholders<Entry> = Entry extends { other: infer Text }
  ? NamesIn<Text> | 'count'
  : NamesIn<Entry>;

/** The argument that fills a sentence's placeholders; none when it has none. */
export type ValuesOf<Id extends MessageId> = [Placeholders<English[Id]>] extends [never]
  ? [values?: undefined]
  : [
      values: {
        [Name in Placeholders<English[Id]>]: Name extends 'count' ? number | bigint : Value;
      },
    ];
