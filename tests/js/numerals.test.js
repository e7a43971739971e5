import assert from "node:assert/strict";
import { test } from "node:test";
import { about, aboutBound, compared, exact, tuple } from "../../static/js/math/numerals.js";

test("a number is written in full only if a pencil would", () => {
  assert.deepEqual([0.1 + 0.2, -1 / 3, 1e-7, 2e12].map(exact), ["0.3", "−0.3333…", "1e−7", "2e12"]);
});

test("other numbers have four digits, or all those before the point", () => {
  assert.deepEqual([116.4321, -123456.7].map(about), ["116.4", "−123,457"]);
});

test("numbers that are compared get the digits that tell them apart", () => {
  assert.deepEqual(compared(1837, 1836.7), ["1837", "1836.7"]);
  assert.deepEqual(compared(1, 0.999996, 0.5), ["1", "0.999996", "0.5"]);
  assert.deepEqual(compared(1.0625, 1.0625 - 2e-16), ["1.063", "1.063"]);
  assert.deepEqual([1836.7, 116.97, 117 - 1e-14, 9999.6, 123456.5, 116.43].map(aboutBound), [
    "1836.7",
    "116.97",
    "117",
    "9999.6",
    "123,456.5",
    "116.4",
  ]);
});

test("at any scale, written numbers are in the order of the true ones", () => {
  const read = (text) => Number(text.replaceAll("−", "-").replaceAll(",", ""));
  for (let i = 1; i < 3000; i++) {
    const a = 10 ** ((i % 41) - 20) * Math.sin(i);
    const b = a * (1 + (-1) ** (i >> 4) * 10 ** -(i % 11));
    const [left, right] = compared(a, b).map(read);
    assert.equal(Math.sign(left - right), Math.sign(a - b), `${a} ${b}`);
  }
});

test("a vector leaves out a bias that is off, and a long tail", () => {
  assert.deepEqual([tuple([0, 1, -2], 0), tuple([1, 2, 3, 4, 5, 6, 7], 1)], ["(1, −2)", "(1, 2, 3, 4, 5, 6, …)"]);
});
