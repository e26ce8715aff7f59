// The names of a room's parts, printed beside them. src/draw/guides/tags.c chooses which.

import { type JSX, render } from "preact";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { type Box, nearestPoint, type Place, placeTag } from "./tag-places";

export interface TagLayer {
  addTag(name: string, role: Role, part: Box): void;
  showTags(space: Box): void;
}

type Role = "pointed" | "named" | "bare";

interface Tag {
  key: string;
  name: string;
  role: Role;
  part: Box;
  size?: [number, number];
  place?: Place;
}

function Words({ model, tag }: { model: Model; tag: Tag }): JSX.Element {
  const { name, role, place } = tag;
  const [left = 0, top = 0] = place?.box ?? [];
  return (
    <p class={role} data-part={name} style={{ left, top, visibility: place ? "" : "hidden" }}>
      <b>{say(model, `part.${name}`, say(model, `ability.${name}`, name))}</b>
      {role === "pointed" && say(model, `does.${name}`, say(model, "does.pickup"))}
    </p>
  );
}

function leader({ part, place }: Tag): string {
  if (!place) return "";
  const end = nearestPoint(part, place.box);
  return `M${nearestPoint(place.box, [...end, 0, 0])}L${end}`;
}

function Tags({ model, tags }: { model: Model; tags: Tag[] }): JSX.Element | null {
  const leaders = tags.map(leader).join("");
  return tags.length ? (
    <>
      <svg aria-hidden="true">
        <path d={leaders} />
        <path d={leaders} />
      </svg>
      {tags.map((tag) => (
        <Words key={tag.key} model={model} tag={tag} />
      ))}
    </>
  ) : null;
}

export function tagLayer(canvas: HTMLCanvasElement, model: () => Model): TagLayer {
  const layer = document.createElement("div");
  layer.className = "tags";
  canvas.after(layer);
  let coming: Tag[] = [];
  let shown: Tag[] = [];
  let lastSpace: Box | undefined;

  function measure(tags: Tag[]): void {
    layer.style.inset = `${canvas.offsetTop}px 0 0 ${canvas.offsetLeft}px`;
    render(<Tags model={model()} tags={tags} />, layer);
    const words = layer.querySelectorAll("p");
    for (const [index, tag] of tags.entries()) {
      const { offsetWidth, offsetHeight } = words[index] as HTMLElement;
      tag.size = [offsetWidth, offsetHeight];
    }
  }

  function showTags(space: Box): void {
    const taken = coming.map((tag) => tag.part);
    const tags = coming.filter((tag) => tag.role !== "bare");
    const kept = `${space}` === `${lastSpace}` ? shown : [];
    for (const tag of tags) {
      const was = kept.find(({ key, role }) => key === tag.key && role === tag.role);
      Object.assign(tag, { size: was?.size, place: was?.place });
    }
    if (tags.some(({ size }) => !size)) measure(tags);
    for (const tag of tags) {
      tag.place = placeTag(tag.size ?? [0, 0], tag.part, { space, taken, last: tag.place?.choice });
      if (tag.place) taken.push(tag.place.box);
    }
    render(<Tags model={model()} tags={tags} />, layer);
    [shown, coming, lastSpace] = [tags, [], space];
  }

  return {
    showTags,
    addTag(name, role, part) {
      const alike = coming.filter((tag) => tag.name === name).length;
      coming.push({ key: `${name}-${alike}`, name, role, part });
    },
  };
}
