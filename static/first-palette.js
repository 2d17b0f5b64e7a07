// The mint's first palette, shown while Python loads. It repeats `palettes_of`, and a test holds the two together.

const GOLDEN = 0x9e3779b97f4a7c15n;

/** @param {BlobPart[]} parts */
const sha256 = async (...parts) => crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());

/** @param {bigint} seed */
function mix(seed) {
  let word = BigInt.asUintN(64, seed);
  word = BigInt.asUintN(64, (word ^ (word >> 30n)) * 0xbf58476d1ce4e5b9n);
  word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
  return word ^ (word >> 31n);
}

/** @template T @param {ArrayBuffer} key @param {string} stream @param {T[]} items */
async function shuffled(key, stream, items) {
  const start = mix(mix(new DataView(await sha256(key, stream)).getBigUint64(0, true)));
  const rolled = items.map((item, i) => ({ item, roll: Number(mix(BigInt(i) * GOLDEN + start) >> 32n) }));
  return rolled.sort((a, b) => a.roll - b.roll).map(({ item }) => item);
}

/** Null for a bad hash, or where an insecure page is denied SHA-256. @param {string} hash */
export async function firstPalette(hash) {
  const [, hex, fxhash] = hash.trim().match(/^(?:0[xX])?([\da-fA-F]{64})$|^(o[nop]\w{49})$/) ?? [];
  if (!(hex || fxhash) || !crypto.subtle) return null;
  const key = await sha256(await sha256(fxhash ?? `0x${hex.toLowerCase()}`), "/traits");
  const dealt = (await shuffled(key, "buckets", PALETTES)).slice(0, 3).map((bucket, place) => bucket[place]);
  return (await shuffled(key, "slots", dealt))[0];
}
