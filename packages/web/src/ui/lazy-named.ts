import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

/** React's `lazy`, for a component that is a named export. */
export function lazyNamed<Name extends string, Props>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: (await load())[name] }));
}
