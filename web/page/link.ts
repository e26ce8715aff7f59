// A pack as the text of a link, and back: "1." and then its JSON, deflated, in base64url.

import { Inflate, zlibSync } from "fflate";
import { SOURCE_MAX_BYTES } from "../generated/engine";
import { refusal } from "../problems/refusal";

const VERSION = "1";
const ZLIB_HEADER_BYTES = 2;
const CHECKSUM_BYTES = 4;
const CHUNK_BYTES = 1024;
const MOST_CUT_OFF = 3;
const WORKBOOK = "PK\x03\x04";

// Chat and mail programs escape what they like, some of them twice.
const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

export function linkData(name = "stage"): string | null {
  const data = new URLSearchParams(location.hash.slice(1).replace(/%(25)*3D/i, "=")).get(name);
  if (name !== "room" || !data) return data;
  return data.replace(/\b[\p{P}\s>]+$/u, ""); // its name may have run into the end of a sentence
}

const binaryOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export async function packLink(json: string): Promise<string> {
  const base64 = btoa(binaryOf(zlibSync(new TextEncoder().encode(json), { level: 9 })));
  // A last _ or - would be taken for punctuation, and a space after the JSON changes the checksum.
  if (/[+/]$/.test(base64)) return packLink(`${json} `);
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function decode(base64url: string): string {
  const whole = base64url.padEnd(4 * Math.ceil(base64url.length / 4), "A");
  return atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
}

// A little at a time, since one chunk is inflated whole before the limit could be applied.
function inflate(binary: string): Uint8Array[] {
  const bytes = Uint8Array.from(binary.slice(ZLIB_HEADER_BYTES), (it) => it.charCodeAt(0));
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    try {
      stream.push(bytes.subarray(at, at + CHUNK_BYTES));
    } catch {
      throw refusal("link_damaged", {});
    }
    if (size > SOURCE_MAX_BYTES) throw refusal("link_too_large", {});
  }
  return chunks;
}

// The four bytes that end the zlib format, which fflate writes but does not check.
const checksumOf = (bytes: Uint8Array): string =>
  binaryOf(zlibSync(bytes, { level: 0 }).subarray(-CHECKSUM_BYTES));

const endingsOf = (length: number): string[] =>
  length ? ["", ...endingsOf(length - 1).flatMap((rest) => [`_${rest}`, `-${rest}`])] : [""];

/** Whatever was added to a link is passed over, and the checksum says whether the rest is whole. */
export async function unpackLink(data: string): Promise<string> {
  const [, version, rest = ""] = unescaped(data).match(/^\W*(\d+)\s*\.(.*)$/s) ?? [];
  if (version && version !== VERSION) throw refusal("link_newer", {});
  const base64 = rest.replace(/%[\da-f]{2}|[^\w-]/gi, "");
  const inflated = new Blob(inflate(decode(base64)) as BlobPart[]);
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  const checksum = checksumOf(bytes);
  const isWhole = (ending: string): boolean => decode(base64 + ending).includes(checksum);
  if (bytes.length === 0 || !endingsOf(MOST_CUT_OFF).some(isWhole))
    throw refusal("link_damaged", {});
  // The game names this for what it is.
  if (binaryOf(bytes.subarray(0, WORKBOOK.length)) === WORKBOOK) return WORKBOOK;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).trimEnd();
  } catch {
    throw refusal("link_foreign", {});
  }
}
