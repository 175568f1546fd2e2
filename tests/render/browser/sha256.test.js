import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { sha256 } from "#grid/sha256.js";

test("our SHA-256 is that of Node.js, at every length around the ends of blocks", () => {
  for (const letter of ["a", "Ĳ", "कि", "🦔"]) {
    for (let length = 0; length < 200; length++) {
      const text = letter.repeat(length);
      assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
    }
  }
});
