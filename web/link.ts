// A pack as the text of a link, and back: "1." and then its JSON, deflated, in base64url.

const VERSION = "1";
const MOST_BYTES = 4 << 20;

/** The message is a text key. */
export class LinkError extends Error {}

export const linkData = (name = "stage"): string | null =>
  new URLSearchParams(location.hash.slice(1)).get(name);

export async function packLink(json: string): Promise<string> {
  const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

// A little at a time, since one chunk is inflated whole before the limit could be applied.
function trickle(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(at, at + 1024));
      at += 1024;
    },
  });
}

export async function unpackLink(data: string): Promise<string> {
  const [, version, base64 = ""] = data.match(/^(\d+)\.(.*)$/s) ?? [];
  if (version && version !== VERSION) throw new LinkError("link.newer");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const inflated = trickle(Uint8Array.from(binary, (character) => character.charCodeAt(0)))
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    const bytes = await new Response(inflated).arrayBuffer();
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new LinkError(size > MOST_BYTES ? "link.too-large" : "link.damaged");
  }
}
