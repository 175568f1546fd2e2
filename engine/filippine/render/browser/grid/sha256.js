// SHA-256, as FIPS 180-4 defines it. The browser's own is missing on plain http://, and cannot answer at once.

const PRIMES = Array.from({ length: 310 }, (_, at) => at + 2).filter(isPrime);
const INITIAL_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const BLOCK_BYTES = 64;

/**
 * The hash of the text's UTF-8, in hexadecimal.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = INITIAL_HASH;
  for (let at = 0; at < message.byteLength; at += BLOCK_BYTES) hash = compress(hash, schedule(message, at));
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * The bytes, a one bit, zeros, and the length in bits, to a whole number of blocks.
 * @param {Uint8Array} bytes
 */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  blocks.set([...bytes, 0x80]);
  const message = new DataView(blocks.buffer);
  message.setBigUint64(blocks.length - 8, BigInt(bytes.length * 8));
  return message;
}

/**
 * A word for each round, from the block that starts at `offset`.
 * @param {DataView} message
 * @param {number} offset
 */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, at) => message.getInt32(offset + 4 * at));
  for (let at = words.length; at < ROUND_CONSTANTS.length; at++) {
    const [early, late] = [words[at - 15], words[at - 2]];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[at - 16] + sigma0 + words[at - 7] + sigma1) | 0);
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, hash);
  return hash.map((word, at) => (word + mixed[at]) | 0);
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/**
 * The first 32 bits after the point.
 * @param {number} root
 */
function fractionBits(root) {
  return ((root % 1) * 2 ** 32) | 0;
}

/** @param {number} number */
function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false;
  return true;
}
