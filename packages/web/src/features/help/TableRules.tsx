import type { Table } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import { Fragment, type ReactElement } from 'react';
import { Picture } from '../../board/Picture.tsx';
import { sectionsOf } from './sections.ts';

interface Props {
  readonly table: Table;
  readonly target: number;
}

export function TableRules({ table, target }: Props): ReactElement {
  return (
    <>
      {Object.keys(table.house).length > 0 && (
        <p className="aside">
          <Trans>
            House rules are <mark>marked</mark>.
          </Trans>
        </p>
      )}
      {sectionsOf(table, target).map(({ title, sentences, example }) => (
        <section key={title} className="entry">
          <h3>{title}</h3>
          <p>
            {sentences.map(({ text, rule, term }) => (
              <Fragment key={text}>
                {term && <dfn>{term} </dfn>}
                {rule && rule in table.house ? <mark>{text}</mark> : text}{' '}
              </Fragment>
            ))}
          </p>
          {example && (
            <figure>
              <Picture line={example.line} table={table} marked={[]} />
              <figcaption className="aside">{example.caption}</figcaption>
            </figure>
          )}
        </section>
      ))}
    </>
  );
}
