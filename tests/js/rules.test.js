import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS } from "../../static/js/definitions.js";
import {
  areInRange,
  readRules,
  SWITCHES,
  withSwitch,
  writeRules,
} from "../../static/js/game/rules.js";
import { backend } from "./support/backend.js";

test("every mix of options is written and read as the engine does it", async () => {
  const numbers = [{}, { geese: 17, min_geese: 13 }, { min_geese: 4, quiet_limit: 200 }];
  for (let bits = 0; bits < 2 ** SWITCHES.length; bits++) {
    const chosen = SWITCHES.filter((_, n) => bits & (1 << n));
    const mix = chosen.reduce((options, name) => withSwitch(options, name, true), PRESETS.classic);
    for (const options of numbers.map((some) => ({ ...mix, ...some }))) {
      const rules = writeRules(options);
      const state = await backend.state({ rules });
      assert.deepEqual([state.rules, state.options, readRules(rules)], [rules, options, options]);
    }
  }
});

test("a switch turns off the one that it excludes, and no other", () => {
  const after = (rules, name, isOn) => writeRules(withSwitch(readRules(rules), name, isOn));
  assert.equal(after("diagonals,chains", "fox_diagonals", true), "chains,fox-diagonals");
  assert.equal(after("chains,fox-diagonals", "diagonals", true), "diagonals,chains");
  assert.equal(after("diagonals", "fox_diagonals", false), "diagonals");
});

test("a word of a later release is left out", () => {
  assert.equal(writeRules(readRules("hexagonal,chains")), "chains");
});

test("a number must be whole and in its range", () => {
  const fits = (min_geese) => areInRange({ ...PRESETS.classic, min_geese });
  assert.deepEqual([1, 13, 0, 14, 2.5, Number.NaN].filter(fits), [1, 13]);
});
