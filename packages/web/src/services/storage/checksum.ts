/** Tells one text from another, where nobody gains by a clash. FNV-1a: SHA-256 would delay the menu. */
export function checksumOf(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `${text.length} ${sum}`;
}
