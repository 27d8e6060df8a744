/** For a query's `watch`: loads again every so often, while the page is in view. */
export function refreshEvery(milliseconds: number): (reload: () => void) => () => void {
  return (reload) => {
    const refresh = (): void => void (document.hidden || reload());
    const timer = setInterval(refresh, milliseconds);
    addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', refresh);
    };
  };
}
