// What the screens show of assets/pictures. None of it is in the first load.

import type { JSX } from "preact";

export const pictureUrl = (name: string): string | undefined => window.boot.url(`${name}.svg`);

const kept = new Map<string, HTMLImageElement>();

// The browser forgets a picture once no element shows it, and takes most of a frame to read an SVG
// again. An image that is on no page is enough to prevent that.
function keep({ currentTarget: { src } }: JSX.TargetedEvent<HTMLImageElement>): void {
  if (!kept.has(src)) kept.set(src, Object.assign(new Image(), { src }));
}

/** An ornament. */
export const Picture = ({ name }: { name: string }): JSX.Element => (
  <img class="picture" src={pictureUrl(name)} alt="" onLoad={keep} />
);

/** A speaker may have no portrait, or none in that mood. */
export function Portrait({
  speaker,
  mood,
}: {
  speaker: string;
  mood?: string;
}): JSX.Element | null {
  const url = pictureUrl(`portrait-${speaker}-${mood}`) ?? pictureUrl(`portrait-${speaker}`);
  return url ? <img class="portrait" src={url} alt="" onLoad={keep} /> : null;
}

/** An achievement's seal, with its emblem from medals.svg. */
export function Medal({ emblem, label }: { emblem: string; label?: string }): JSX.Element {
  return (
    <svg class="medal" viewBox="-16 -16 32 32" role="img" aria-label={label} aria-hidden={!label}>
      <circle r="13" pathLength="16" />
      <use href={`${pictureUrl("medals")}#${emblem}`} />
    </svg>
  );
}
