// The page's own words. Their translations are among rulekit's `messages`, and come from the server.

let translations = new Map<string, string>();
let source: Record<string, string> | undefined;

export function speak(language: string, messages: Record<string, string>) {
  if (messages !== source) [source, translations] = [messages, new Map(Object.entries(messages))];
  document.documentElement.lang = language;
}

/** Give it a literal, so that the tests can ask for its translations. `card(s)` follows `count`. */
export function say(template: string, values: Record<string, string | number> = {}): string {
  return (translations.get(template) ?? template)
    .replace(/(?<=\w)\(s\)/g, values.count === 1 ? "" : "s")
    .replace(/\{(\w+)(?::[^}]*)?\}/g, (_, name) => String(values[name] ?? ""));
}

export function listed(names: string[]): string {
  return new Intl.ListFormat(known(document.documentElement.lang)).format(names);
}

/** In that language itself. */
export function languageName(code: string): string {
  const tags = known(code);
  return (tags.length && new Intl.DisplayNames(tags, { type: "language" }).of(code)) || code;
}

/** A game's locale file may have any name. */
function known(code: string): string[] {
  try {
    return Intl.getCanonicalLocales(code);
  } catch {
    return [];
  }
}
