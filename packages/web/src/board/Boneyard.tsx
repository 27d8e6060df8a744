import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import './Boneyard.css';
import { TileBack } from './TileFace.tsx';

interface Props {
  readonly size: number;
  /** Given while the player must draw. */
  readonly onDraw?: () => void;
}

/** The tiles that are left to draw, face down. */
export function Boneyard({ size, onDraw }: Props): ReactElement {
  const { t } = useLingui();
  const Tag = onDraw ? 'button' : 'div';
  return (
    <Tag
      className="boneyard"
      data-boneyard=""
      {...(onDraw && { onClick: onDraw, 'aria-label': t`Take a tile from the boneyard` })}
      data-repeats=""
    >
      <span className="backs">
        {Array.from({ length: size }, (_, back) => (
          <TileBack key={back} upright />
        ))}
      </span>
      <span className="boneyard-size">
        <Trans>
          Boneyard <b>{size}</b>
        </Trans>
      </span>
    </Tag>
  );
}
