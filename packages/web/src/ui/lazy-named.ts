import { lazy, type ComponentType } from 'react';
import { withMessages } from '../i18n/language.ts';

/** React's `lazy`, for a component that is a named export. */
export function lazyNamed<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name] {
  return lazy(async () => ({
    default: (await withMessages(load()))[name] as ComponentType,
  })) as Module[Name];
}
