import { checkRecordSize, decodeText, parseRecordOrLink } from '@boneyard/engine';
import type { ReactElement } from 'react';
import { FileButton } from '../ui/FileButton.tsx';
import { openPanel } from '../ui/panels.ts';

async function openRecord(file: File): Promise<void> {
  checkRecordSize(file.size);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  openPanel({ name: 'review', record: parseRecordOrLink(text) });
}

export function OpenRecordButton(): ReactElement {
  return <FileButton label="Open a record" onFile={openRecord} />;
}
