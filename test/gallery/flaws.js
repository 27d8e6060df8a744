/**
 * Runs in the page, so it uses nothing from outside itself. Lists the text of the top layer that is
 * too small, clipped, spills out of its button, or lies over other text or a picture. Only `names`, which
 * people type, may end in an ellipsis.
 */
export function findFlaws(names) {
  const SLACK = 1.5;
  const LEAST = Math.min(innerWidth, innerHeight) < 700 ? 12 : 15;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const style = getComputedStyle;
  const box = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (a) => a.right - a.left > SLACK && a.bottom - a.top > SLACK;
  const fitsAcross = (a, frame) => a.left > frame.left - SLACK && a.right < frame.right + SLACK;
  const fitsDown = (a, frame) => a.top > frame.top - SLACK && a.bottom < frame.bottom + SLACK;
  const around = (element) =>
    element === root ? [root] : [element, ...around(element.parentElement)];
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY);
  const isShown = (element) =>
    element.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
      contentVisibilityAuto: true,
    }) && !around(element).some((each) => style(each).clipPath === 'inset(50%)');

  function* texts() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || element.closest('.face, select, textarea') || !isShown(element)) continue;
      const range = new Range();
      range.setStart(walker.currentNode, data.length - data.trimStart().length);
      range.setEnd(walker.currentNode, data.trimEnd().length);
      for (const rect of range.getClientRects()) {
        // A line's box is taller than its letters.
        const lead = rect.height * 0.2;
        const ink = { ...box(rect), top: rect.top + lead, bottom: rect.bottom - lead };
        yield { element, ink, label: `"${data.trim().slice(0, 40)}"` };
      }
    }
  }

  function* pictures() {
    for (const element of root.querySelectorAll(
      '.face, svg:not(.face svg, [data-line] svg), input:not([type=radio])',
    )) {
      const label = `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;
      if (isShown(element)) yield { element, ink: box(element.getBoundingClientRect()), label };
    }
  }

  /** What cuts the text off, where scrolling down cannot bring it into view. */
  function clipperOf({ element, ink }) {
    // The coach's note is cut to its room, and a tap opens the whole of it.
    if (element.closest('.coach-note')) return undefined;
    let [reach, mayBeShort] = [ink, false];
    for (const frame of around(element)) {
      const { overflowX, overflowY, textOverflow } = style(frame);
      const bounds = box(frame.getBoundingClientRect());
      const isButton = frame.matches('button, .button');
      mayBeShort ||=
        textOverflow === 'ellipsis' && names.some((name) => frame.textContent.includes(name));
      if (mayBeShort) reach = meet(reach, bounds);
      if ((overflowX !== 'visible' || isButton) && !fitsAcross(reach, bounds)) return frame;
      if (scrolls(frame)) {
        const hasRoom = frame.clientHeight >= ink.bottom - ink.top;
        // A reversed frame counts its scrolling from the bottom.
        const isReversed = style(frame).flexDirection === 'column-reverse';
        const above = frame.scrollTop + (isReversed ? frame.scrollHeight - frame.clientHeight : 0);
        if (!hasRoom || reach.top < bounds.top - above - SLACK) return frame;
        reach = { ...reach, top: bounds.top, bottom: bounds.bottom };
      } else if ((overflowY !== 'visible' || isButton) && !fitsDown(reach, bounds)) return frame;
    }
    const bottom =
      root === document.body ? document.documentElement.scrollHeight - scrollY : innerHeight;
    const page = { left: 0, right: innerWidth, top: -scrollY, bottom };
    return fitsAcross(reach, page) && fitsDown(reach, page) ? undefined : document.documentElement;
  }

  /** The part of `item` that shows outside the frames which do not also hold `other`. */
  function shownBeside(item, other) {
    return around(item.element)
      .filter((frame) => !frame.contains(other.element) && style(frame).overflow !== 'visible')
      .reduce((ink, frame) => meet(ink, frame.getBoundingClientRect()), item.ink);
  }

  /** A bar that sticks while a panel scrolls is meant to lie over what passes under it. */
  const sticks = (item, other) =>
    around(item.element).some(
      (each) => style(each).position === 'sticky' && !each.contains(other.element),
    );

  function overlap(a, b) {
    if (!hasArea(meet(a.ink, b.ink)) || a.element === b.element) return false;
    return hasArea(meet(shownBeside(a, b), shownBeside(b, a))) && !sticks(a, b) && !sticks(b, a);
  }

  const words = [...texts()];
  const all = [...words, ...pictures()];
  const flaws = words.flatMap((word, index) => {
    const clipper = clipperOf(word);
    return [
      ...(parseFloat(style(word.element).fontSize) < LEAST ? [`${word.label} is too small`] : []),
      ...(clipper
        ? [`${word.label} does not fit <${clipper.localName} class="${clipper.className}">`]
        : []),
      ...all
        .slice(index + 1)
        .filter((other) => overlap(word, other))
        .map((other) => `${word.label} overlaps ${other.label}`),
    ];
  });
  return [...new Set(flaws)];
}

/** Runs in the page. Everything in the top layer that a player reads or hears. */
export function findWords() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return [...root.querySelectorAll('*')]
    .filter((element) => !element.closest('[translate=no], textarea'))
    .flatMap((element) => [
      ...['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ])
    .filter(Boolean);
}
