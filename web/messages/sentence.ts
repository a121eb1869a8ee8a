/** Whole, with placeholders such as `{name}`. The placeholder named `count` chooses among plural forms. */
export type Sentence = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** What another language must give for one file of the English catalogue. */
export type Translation<Part> = Record<keyof Part, Sentence>;
