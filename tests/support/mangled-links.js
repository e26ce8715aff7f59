// Links as chat and mail programs pass them on, in a browser without compression streams.
// usage: tsx mangled-links.js

import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";
import { linkData, packLink, unpackLink } from "../../web/page/link.ts";

globalThis.CompressionStream = globalThis.DecompressionStream = undefined;

const oldLink = (bytes) => `1.${deflateSync(bytes).toString("base64url")}`;
const packs = Array.from({ length: 3000 }, (_, i) =>
  JSON.stringify({ title: `${String.fromCodePoint(0x4e00 + i)} ${i ** 3}` }),
);

function open(hash) {
  globalThis.location = { hash };
  return unpackLink(linkData());
}

for (const pack of packs) {
  const link = await packLink(pack);
  assert.match(link, /[a-z\d]$/i);
  assert.equal(String(inflateSync(Buffer.from(link.slice(2), "base64url"))).trim(), pack);
}

const endingInPunctuation = packs.filter((pack) => /[-_]$/.test(oldLink(pack)));
assert.ok(endingInPunctuation.length > 10);
for (const pack of endingInPunctuation)
  assert.equal(await open(`#stage=${oldLink(pack).replace(/[-_]+$/, "")}`), pack);

const escaped = (text) => text.replace(/[-_.=]/g, (it) => `%${it.charCodeAt(0).toString(16)}`);
const MANGLINGS = [
  ...[".", ")", ").", "_", "!?", ">", "%22", "%E3%80%82", "%20have%20fun", "&utm=1", "==", "%"].map(
    (tail) => (link) => link + tail,
  ),
  ...["%20", "%0D%0A", "\n", "%0A%3E%20", "%E2%80%8B", "%C2%AD", "%2520", "+"].map(
    (gap) => (link) => link.replace(/.{16}/g, `$&${gap}`),
  ),
  (link) => link.replaceAll("_", "%5C_"),
  escaped,
  (link) => escaped(link).replaceAll("%", "%25"),
];
for (const pack of [...packs.slice(0, 30), ...endingInPunctuation])
  for (const mangle of MANGLINGS) assert.equal(await open(mangle(`#stage=${oldLink(pack)}`)), pack);

await assert.rejects(open(`#stage=${oldLink(packs[9]).slice(0, -5)}`), /link_damaged/);
await assert.rejects(open(`#stage=${oldLink(Buffer.from("café", "latin1"))}`), /link_foreign/);
globalThis.location = { hash: "#room=paper-05)." };
assert.equal(linkData("room"), "paper-05");
