// A lesson's place is in the address, so that a reload comes back to it.

export const LESSON_MARK = '#lesson=';

/** A guided hand with its actions so far, or a table's lesson with the card that it has reached. */
export function lessonLink(id: string, progress: readonly (string | number)[]): string {
  return LESSON_MARK + [id, ...progress].join('.').replaceAll(' ', '_');
}

export function parseLessonLink(fragment: string): { id: string; progress: string[] } {
  const [id = '', ...progress] = fragment.slice(LESSON_MARK.length).replaceAll('_', ' ').split('.');
  return { id, progress };
}
