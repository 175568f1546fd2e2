import assert from "node:assert/strict";
import { test } from "node:test";

import * as checking from "#grid/checking.js";
import * as moving from "#grid/moving.js";
import { adopt, redo, select, start, startOver, undo } from "#grid/state.js";
import { backspace, erase, type } from "#grid/typing.js";
import { shown, startOn } from "./grids.js";

const garden = startOn([".1....", " .21..", "1...2"], ["BADGER", "SNAIL", "ACORN"]);
const dutch = (patterns, answers) =>
  startOn(patterns, answers, { digraphs: ["IJ"], unlikelyEndings: ["OIJ"] });
const scattered = (spelling) => startOn(["1.2", "3.4"], [], spelling, "31, 421");
const KEYS = {
  "⌫": backspace,
  "⌦": erase,
  "↶": undo,
  "↷": redo,
  "⇅": moving.switchPlace,
  "⇤": moving.previousWord,
  "←": (state) => moving.moveAlong(state, -1),
};

/** Presses one key after another. */
const play = (state, keys) => [...keys].reduce((now, key) => KEYS[key]?.(now) ?? type(now, key), state);

for (const [name, state, keys, expected] of [
  ["a letter fills its twins", garden, "ba", "BA..../..A../A...."],
  ["Enter goes to the next row, once", garden, "badger\nsnail", "BADGER/SNAIL/A...N"],
  ["typing runs on without Enter", garden, "badgersnail", "BADGER/SNAIL/A...N"],
  ["one letter too many stays out of the grid", garden, "badgers", "BADGER/..A../A...."],
  ["and Enter drops it", garden, "badgers\nxn", "BADGER/XNA../A...N"],
  ["and Backspace takes it first", garden, "badgers⌫⌫", "BADGE./..A../A...."],
  ["running on replaces nothing", garden, "\nsnail\n\nbadgerxyz", "BADGER/SNAIL/A...N"],
  ["nor does its third letter", garden, "\nsn\n\nbadgerxnz", "BADGER/SNA../A...N"],
  ["and then its first two go again", garden, "badgerxyz", "BADGER/..A../A...."],
  ["nor does it reach another row by a number", startOn(["..", "..1", "1"]), "\n\nq\nabxyz", "AB/..Q/Q"],
  ["Backspace goes back over all that", garden, "badgersnx⌫ail", "BADGER/SNAIL/A...N"],
  ["the missing letters alone fill a row", startOn(["W..D.."]), "inow", "WINDOW"],
  ["and so does the whole word", startOn(["W..D.."]), "window", "WINDOW"],
  ["or some of each", startOn(["W..D.."]), "indow", "WINDOW"],
  ["a right row runs on after its missing letters", startOn(["O..", ".."], ["OWL", "GO"]), "wlgo", "OWL/GO"],
  ["a wrong word keeps its place, and its row", startOn(["A.B.", "..."]), "wxyz", "AXBZ/..."],
  ["nothing follows the last row", garden, "\n\nacornxyz", ".A..../.NA../ACORN"],
  ["Backspace takes the last letter", garden, "badgersnaik⌫", "BADGER/SNAI./A...N"],
  ["Backspace restores what a typo replaced", garden, "badger\nsnx⌫", "BADGER/SNA../A...N"],
  ["Backspace leaves a letter that was there", garden, "badger\nsna⌫⌫", "BADGER/S.A../A...."],
  ["Backspace after Enter returns to the word", garden, "badger\nsnaik\n⌫⌫", "BADGER/SNAI./A...N"],
  ["Backspace elsewhere erases the cell in hand", garden, "bad←⌫", "BA..../..A../A...."],
  ["or else the one before", garden, "bad←⌫⌫", "B...../...../....."],
  ["but never in another row", garden, "badger←\n⌫", "BADGER/..A../A...."],
  ["Delete erases, twins and all", garden, "ba←⌦", "B...../...../....."],
  ["signs and digits are ignored", garden, "b?a 1-d'", "BAD.../..A../A...."],
  ["unless the puzzle has them", startOn(["...."], [], { signs: ["&"] }), "at&t", "AT&T"],
  ["a given letter takes a key, right or wrong", startOn([".A..", ".."]), "coat", "CAAT/.."],
  ["and cannot be erased", startOn([".A."]), "ca←⌦⌫", ".A."],
  ["one key may fill two cells", startOn(["..."], [], { typed: { ẞ: ["S", "S"] } }), "ẞ", "SS."],
  ["a J joins an I", dutch(["1.", "1"]), "ijs", "[IJ]S/[IJ]"],
  ["also in the last cell", dutch(["..", ".."]), "bij", "B[IJ]/.."],
  ["and both go at once", dutch(["..."]), "bij⌫", "B.."],
  ["but not over Enter", dutch(["....", "..."]), "taxi\njas", "TAXI/JAS"],
  ["nor over a space", dutch(["....", "..."]), "taxi jas", "TAXI/JAS"],
  ["nor into the next answer", dutch(["....", "..."], ["TAXI", "JAS"]), "taxijas", "TAXI/JAS"],
  ["nor into an unlikely ending", dutch(["....", "..."]), "mooijas", "MOOI/JAS"],
  ["unless the answer has that", dutch(["...."], ["K O O IJ"]), "kooij", "KOO[IJ]"],
  ["or it is no ending", dutch(["...."]), "zoijs", "ZO[IJ]S"],
  ["nor where each has a cell", dutch(["....."], ["BIJOU"]), "bijou", "BIJOU"],
  ["nor on a given I", dutch([".I..."]), "bijou", "BIJOU"],
  ["an IJ can start the next row", dutch([".", ".."]), "aijs", "A/[IJ]S"],
  ["or after an E", dutch(["....", "......"]), "zijdeijsbeer", "Z[IJ]DE/[IJ]SBEER"],
  ["also after a vowel", dutch(["...", ".."]), "eloijs", "ELO/[IJ]S"],
  ["a digraph grows", startOn(["..."], [], { digraphs: ["DZ", "DZS"] }), "dzsdza", "[DZS][DZ]A"],
  ["the start of a digraph is none", startOn(["...."], [], { digraphs: ["SCH"] }), "scasch", "SCA[SCH]"],
  ["a vowel sign joins its letter", startOn(["..."]), "िकिम", "[कि]म."],
  ["an accent joins its letter", startOn([".."]), "e\u0301", "É."],
  ["typing in the bar moves along it", scattered(), "⇅⇤⇤abcd", "B.D/A.C"],
  ["a number can have two boxes", scattered(), "⇅⇤⇤abcde", "E.D/A.C"],
  ["the bar never runs on into a row", scattered(), "⇅⇤⇤abcdbxyz", "B.D/A.C"],
  ["its commas and spaces take no box", scattered({ signs: [","] }), "⇅⇤⇤ab, c", "B../A.C"],
  ["Enter goes to its next word, once", scattered(), "⇅⇤⇤ab\nc", "B../A.C"],
  ["also from the middle of a word", scattered(), "⇅⇤⇤a\nc", ".../A.C"],
  ["Backspace goes back along it", scattered(), "⇅⇤⇤abcd←←⌫⌫", "..D/A.."],
  ["undo returns to it", scattered(), "⇅⇤⇤ab⇅↶xy", "X../A.Y"],
  ["a J joins an I in it", scattered({ digraphs: ["IJ"] }), "⇅⇤⇤ijs", "S../[IJ].."],
  ["and the rows take over at the same letter", scattered(), "⇅⇤⇤a⇅xy", "XY./A.."],
  ["undo takes back an erasure", garden, "bad←←⌦↶", "BAD.../..A../A...."],
  ["typing goes on where undo leads", garden, "bax\n↶d", "BAD.../..A../A...."],
  ["undo takes all of a digraph", startOn(["..."], [], { digraphs: ["CH"] }), "ach↶", "A.."],
  ["and then the letter before it", startOn(["..."], [], { digraphs: ["SCH"] }), "asch↶↶", "..."],
  ["and redo brings all of it", startOn(["..."], [], { digraphs: ["CH"] }), "ach↶↷", "A[CH]."],
  ["redo follows undo", garden, "bad↶↶↷", "BA..../..A../A...."],
  ["but not after something new", garden, "bad↶x↷", "BAX.../..A../A...."],
]) {
  test(name, () => assert.equal(shown(play(state, keys)), expected));
}

test("a number that is given once is given everywhere", () => {
  const { grid } = startOn(["A.", "1."]).board;
  grid.rows[0].cells[0].number = 1;
  assert.equal(shown(play(start(grid), "\nxy")), "A./AY");
});

test("up and down keep to the column as far as the rows allow", () => {
  const down = (state) => moving.moveAcross(state, 1);
  assert.equal(down(garden).cursor, 6);
  assert.equal(down(select(garden, 3)).cursor, 8);
  assert.equal(down(down(select(garden, 5))).cursor, 15);
  assert.equal(moving.moveAcross(select(garden, 3), -1).cursor, 3);
});

test("a check leads to a wrong letter, and marks it until it changes", () => {
  const checked = checking.check(play(garden, "xadger\nsnaik\n"));
  const rejected = (state) => state.board.cells.filter((cell) => checking.isRejected(state, cell));
  assert.equal(checked.cursor, 0);
  assert.deepEqual(
    rejected(checked).map((cell) => cell.place),
    [0, 10],
  );
  assert.equal(rejected(play(checked, "y")).length, 1);
  assert.equal(checking.check(moving.selectRow(checked, 1)).cursor, 10);
});

test("revealing twice reveals no more than once", () => {
  const typed = play(garden, "weasel");
  assert.equal(shown(checking.revealRow(checking.revealRow(typed))), "BADGER/..A../A....");
  assert.equal(shown(checking.revealLetter(checking.revealLetter(typed))), "WEASER/..E../E....");
});

test("without answers nothing is wrong, and nothing revealed", () => {
  const typed = play(startOn([".."]), "ab");
  assert.equal(shown(checking.revealRow(typed)), "AB");
  assert.deepEqual(checking.wrongCells(typed), []);
  assert.equal(checking.outcome(typed), "full");
});

test("a full grid is solved or flawed", () => {
  const outcomes = ["aco", "acorn", "acarn"].map((last) =>
    checking.outcome(play(garden, `badgersnail${last}`)),
  );
  assert.deepEqual(outcomes, ["open", "solved", "flawed"]);
});

test("starting over can be undone", () => {
  const emptied = startOver(play(garden, "bad"));
  assert.equal(shown(emptied), shown(garden));
  assert.equal(shown(undo(emptied)), "BAD.../..A../A....");
});

test("undo and Backspace leave the letters of another tab alone", () => {
  const typed = play(garden, "ba");
  const shared = adopt(typed, Object.assign([...typed.letters], { 5: "R" }));
  assert.equal(shown(play(shared, "↶↶")), ".....R/...../.....");
  assert.equal(shown(play(shared, "⌫")), "B....R/...../.....");
});
