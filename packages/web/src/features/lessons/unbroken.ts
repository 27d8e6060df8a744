/** Keeps a tile such as 5-4 on one line, with a word joiner after its hyphen. */
export function unbroken(text: string): string {
  return text.replace(/(\d)-(\d)/g, '$1-\u2060$2');
}
