// The same in every language's folder. It makes the folder one chunk, which loads only if the language is chosen.
export const FILES = import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true })
