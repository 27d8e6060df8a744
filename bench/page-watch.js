// What the page benchmark runs inside the page. Each function is sent there alone, as text.

/** Runs before anything else, and notes the moments that the benchmark is about. */
export function watch() {
  const seen = (window.seen = { taps: [], grades: [], frames: [], longTasks: [], thinking: [] });
  const afterPaint = (note) =>
    // A timer would wait behind whatever React has put off until after the frame.
    requestAnimationFrame(() =>
      scheduler.postTask(() => note(performance.now()), { priority: 'user-blocking' }),
    );
  // The log and the coach are drawn together, so a grade beside a longer log is the new one.
  const playsLogged = () =>
    document.querySelector('[role=log]')?.textContent.match(/You (laid|opened)/g)?.length ?? 0;
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries())
      seen.longTasks.push([startTime, startTime + duration]);
  }).observe({ type: 'longtask' });

  let tap;
  let liftedAt;
  addEventListener('touchend', (event) => (liftedAt = event.timeStamp), true);
  /** Whether the frame holds only the start of an answer, with the rest to follow. */
  const isHalfDrawn = () =>
    document.querySelector('[data-state=answering], .dimmed, .leaving') !== null;
  const whenDrawn = (note) =>
    new MutationObserver((_, observer) => {
      if (isHalfDrawn()) return;
      observer.disconnect();
      afterPaint(note);
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] });
  // Asking the document for its animations would add a restyle to the time being measured.
  let motion;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...plan) {
    return (motion = animate.apply(this, plan));
  };
  // A motion that has not left its start is no answer.
  const showsAnswer = () =>
    document.querySelector('.dimmed, .leaving') || motion?.effect.getComputedTiming().progress > 0;
  // A tile with a choice rises as it is pressed, which may be on the screen before the click.
  let press;
  addEventListener(
    'pointerdown',
    ({ target }) => {
      const thisPress = (press = {});
      const tile = target.closest('[data-tile][aria-pressed=false]');
      if (!tile) return;
      // Tasks are held back under a finger, so the start of the next frame stands for the end of this.
      const noteShown = () => (thisPress.shownAt = performance.now());
      requestAnimationFrame(() => tile.ariaPressed === 'true' && requestAnimationFrame(noteShown));
    },
    true,
  );
  addEventListener(
    'click',
    ({ target }) => {
      const [at, itsPress] = [liftedAt, press];
      const button = target.closest('button');
      const isTile = button.matches('[data-tile], [data-arm]');
      const timed = { name: isTile ? 'a tile' : (button.ariaLabel ?? button.textContent.trim()) };
      seen.taps.push(timed);
      motion = undefined;
      let answers;
      requestAnimationFrame(() => {
        answers = !isHalfDrawn() || showsAnswer();
        if (isHalfDrawn()) whenDrawn((now) => (timed.drawn = now - at));
      });
      afterPaint((now) => {
        timed.drawn ??= now - at;
        if (answers) timed.answered = now - at;
        if (itsPress.shownAt) timed.raised = Math.max(itsPress.shownAt - at, 0);
      });
      tap = isTile && { at, plays: playsLogged() };
    },
    true,
  );

  let showMenu;
  window.menuShown = new Promise((resolve) => (showMenu = resolve));
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-state=menu]')) return;
    observer.disconnect();
    afterPaint(showMenu);
  }).observe(document, { subtree: true, childList: true });

  new MutationObserver(() => {
    if (!tap || playsLogged() <= tap.plays || !document.querySelector('[data-grade]')) return;
    const { at } = tap;
    tap = undefined;
    afterPaint((now) => seen.grades.push(now - at));
  }).observe(document, { subtree: true, childList: true });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const from = performance.now();
    // The time of the answer's arrival, before the page starts to draw the move.
    const answered = ({ data, timeStamp }) =>
      data.id === message.id && seen.thinking.push([from, timeStamp]);
    if (message.path?.[0] === 'chooseAction') this.addEventListener('message', answered);
    postMessage.call(this, message, ...rest);
  };
}

/** From now on, notes the length of each frame in which something moves. */
export function watchFrames() {
  let last = performance.now();
  const frame = (now) => {
    if (document.getAnimations().length > 0) window.seen.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** Where a quick player taps next, once there is something to tap. Nowhere, when the match is over. */
export async function nextTap(reactionMs) {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const offered = () =>
    ['[data-arm]', '[data-hand] [aria-disabled=false]', '.dock .primary']
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
  while (!offered()) await sleep(50);
  await sleep(reactionMs);
  if (document.querySelector('[data-state=matchOver]')) return undefined;
  if (!offered()) return nextTap(reactionMs);
  const { x, y, width, height } = offered().getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function leaveOneButton() {
  document.body.innerHTML = '<div class="dock"><button class="primary">0</button></div>';
  const button = document.querySelector('button');
  button.addEventListener('click', () => button.textContent++);
}
