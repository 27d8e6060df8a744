// A browser's translator swaps text nodes for <font> elements. React still holds the text nodes: it
// throws when it removes one, and its changes to one go unseen. So each is put back, empty, beside
// its translation. When anything else touches that element, the translation gives way to the text
// again, and the translator takes it up anew.

/** The text that each emptied node had. */
const hiddenText = new WeakMap<Node, string>();

const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

/** The element whose children or text changed. A text node may have left it since. */
function parentOf(record: MutationRecord, all: readonly MutationRecord[]): Node | null | undefined {
  if (record.type === 'childList') return record.target;
  return (
    record.target.parentNode ??
    all.find(({ removedNodes }) => [...removedNodes].includes(record.target))?.target
  );
}

function putTextBack(parent: Node, records: readonly MutationRecord[]): void {
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    for (const text of [...removedNodes].filter(isText)) {
      // A translator may first join neighbouring text nodes into one.
      const before = records.find(({ target }) => target === text)?.oldValue ?? text.data;
      if (before) hiddenText.set(text, before);
      text.data = '';
      parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

function dropTranslation(parent: Node, records: readonly MutationRecord[]): void {
  // "Show original" swaps each <font> for a text node, which would repeat the one that is kept.
  const isUndone = records.some(({ removedNodes }) => [...removedNodes].some(isFont));
  const kept = [...parent.childNodes].filter((node) => hiddenText.has(node));
  const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
  for (const node of Array.from(parent.childNodes)) {
    const isCopy =
      isUndone && kept.length > 0 && isText(node) && added.includes(node) && !kept.includes(node);
    if (isFont(node) || isCopy) node.remove();
  }
  for (const text of kept) {
    if (!records.some(({ target }) => target === text)) text.nodeValue = hiddenText.get(text)!;
    hiddenText.delete(text);
  }
}

export function surviveTranslators(root: Element): void {
  const translated = new WeakSet<Node>();
  const observer = new MutationObserver((all) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of all) {
      const parent = parentOf(record, all);
      if (parent && !isFont(parent))
        byParent.set(parent, [...(byParent.get(parent) ?? []), record]);
    }
    for (const [parent, records] of byParent) {
      if (records.some(({ addedNodes }) => [...addedNodes].some(isFont))) {
        translated.add(parent);
        putTextBack(parent, records);
      } else if (translated.delete(parent)) dropTranslation(parent, records);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
