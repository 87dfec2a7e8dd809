import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { startTogether } from "./children.ts";
import { onBothBackEnds, open } from "./stores.ts";

onBothBackEnds("many processes", (newLocation) => {
  test("eight that create a store and write to it at once lose nothing", async () => {
    const location = await newLocation();
    const jobs = Array.from({ length: 8 }, (_, index) => ["write", location, index % 2 ? "alpha" : "beta"]);
    const results = await Promise.all((await startTogether(jobs)).map(({ child }) => child));
    expect(results.map(({ exitCode, stderr }) => [exitCode, stderr])).toEqual(Array(8).fill([0, ""]));
    for (const project of ["alpha", "beta"]) {
      const versions = await (await open(location, project)).versions("log.md");
      expect(new Set(versions.map((entry) => entry.content)).size).toBe(80);
    }
  });

  test("one of those that ask at once gets the lock, and it dies with its holder", async () => {
    const location = await newLocation();
    const children = await startTogether(Array(4).fill(["hold", location, "alpha"]));
    const answers = await Promise.all(children.map(({ reply }) => reply));
    expect(answers.toSorted()).toEqual([false, false, false, true]);
    const store = await open(location);
    expect(await store.tryLock()).toBeNull();
    const { child } = children[answers.indexOf(true)];
    child.kill("SIGKILL");
    await child;
    // A server takes a moment to notice.
    while (!(await store.tryLock())) await sleep(20);
  });

  test("a named lock is apart from the project's own", async () => {
    const location = await newLocation();
    const [store, other] = [await open(location), await open(location)];
    await store.tryLock();
    const release = await other.tryLock("write");
    expect(await store.tryLock("write")).toBeNull();
    await release();
    expect(await store.tryLock("write")).not.toBeNull();
    expect(await other.tryLock()).toBeNull();
  });

  test("a reader can ask what another has written since a time, and count a kind", async () => {
    const location = await newLocation();
    const [early, late] = [await open(location), await open(location, "alpha", "2030-07-01T00:00:00.000Z")];
    await early.write({ logical_path: "a.md", content: "A", kind: "instruction" });
    await late.write({ logical_path: "b.md", content: "B" });
    expect(await early.list({ writtenAfter: "2030-06-15T00:00:00.000Z" })).toMatchObject([{ content: "B" }]);
    expect(await early.count({ kind: "instruction" })).toBe(1);
  });

  test("a lock excludes this process too, but not other projects or writers", async () => {
    const location = await newLocation();
    const [first, second] = [await open(location), await open(location)];
    const release = await first.tryLock();
    expect([await first.tryLock(), await second.tryLock()]).toEqual([null, null]);
    expect(await (await open(location, "beta")).tryLock()).not.toBeNull();
    await second.write({ logical_path: "a.md", content: "x" });
    await release();
    expect(await first.tryLock()).not.toBeNull();
    await release();
    expect(await second.tryLock()).toBeNull();
    await first.close();
    expect(await second.tryLock()).not.toBeNull();
  });
});
