import os from "node:os";

/** @type {import("jest").Config} */
export default {
  roots: ["<rootDir>/packages", "<rootDir>/apps"],
  testMatch: ["**/test/**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: {
    "\\.ts$": [
      "@swc/jest",
      { jsc: { target: "es2022", parser: { syntax: "typescript" }, experimental: { keepImportAttributes: true } } },
    ],
  },
  moduleNameMapper: {
    "^@botholomew/(\\w+)$": "<rootDir>/packages/$1/src/index.ts",
    "^@botholomew/(\\w+)/(\\w+)$": "<rootDir>/packages/$1/src/$2/index.ts",
  },
  // On two cores jest would otherwise use one.
  maxWorkers: Math.max(2, os.availableParallelism() - 1),
  testTimeout: 120_000,
  // After each file, jest's default "soft" clean-up wraps the properties of whatever it put on `globalThis` in setters
  // that call themselves without end. signal-exit keeps a counter there, which execa lowers when its last child ends.
  // So a child that outlives its file, as after a timeout, would fail whichever file runs next with a RangeError.
  testEnvironmentOptions: { globalsCleanup: "off" },
};
