// Highlights. Text only ever enters the page as text nodes.

const TOKEN = /n['’]t\b|['’](?:s|m|d|ll|re|ve)\b|[\p{L}\p{N}]+?(?=n['’]t\b)|[\p{L}\p{N}]+|\S/giu;
const plain = (token) => token.toLowerCase().replace("’", "'");
const tokensOf = (text) => [...text.matchAll(TOKEN)];

export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Phrases by their first token, so that a long list costs no more than a short one. */
export function phraseBook(phrases) {
  const book = new Map();
  for (const phrase of new Set(phrases)) {
    const words = tokensOf(phrase).map(([token]) => plain(token));
    book.set(words[0], [...(book.get(words[0]) ?? []), words]);
  }
  return book;
}

/** Fill `target` with `text`, marking phrases from the books and words that `original` lacks. */
export function mark(target, text, original, books) {
  const tokens = tokensOf(text);
  const words = tokens.map(([token]) => plain(token));
  const unused = new Map();
  for (const [token] of tokensOf(original)) unused.set(plain(token), (unused.get(plain(token)) ?? 0) + 1);
  const kinds = words.map((word) => (unused.set(word, (unused.get(word) ?? 0) - 1).get(word) < 0 ? "new" : ""));
  for (const [kind, book] of Object.entries(books)) {
    words.forEach((word, start) => {
      for (const phrase of book.get(word) ?? []) {
        if (phrase.every((own, step) => words[start + step] === own)) kinds.fill(kind, start, start + phrase.length);
      }
    });
  }
  const nodes = [];
  let position = 0;
  tokens.forEach((token, number) => {
    const kind = kinds[number];
    if (!kind) return;
    const gap = text.slice(position, token.index);
    if (kinds[number - 1] === kind) nodes.at(-1).append(gap + token[0]);
    else nodes.push(gap, kind === "new" ? element("ins", token[0]) : element("mark", token[0], kind));
    position = token.index + token[0].length;
  });
  target.replaceChildren(...nodes, text.slice(position));
}
