/** New or reworded sentences, in every language. They win over the catalogues. */
export type Draft = Record<string, Record<'en' | 'es' | 'pt' | 'fr' | 'de' | 'zh', string>>;
