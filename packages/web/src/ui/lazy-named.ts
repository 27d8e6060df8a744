import { lazy, type ComponentType } from 'react';

/** React's `lazy`, for a component that is a named export. */
export function lazyNamed<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name];
}
