import { dream, undoDream } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { fact, scene, watching } from "./scene.ts";

async function seenOf(...turns) {
  const { project, say } = await scene();
  let thread = "";
  for (const [at, content] of turns.entries())
    thread = (await say(content, { thread: thread || undefined, role: at % 2 ? "assistant" : "user", title: turns[0] }))
      .thread_id;
  const engine = watching();
  await dream(project, { engine });
  return JSON.stringify(engine.snapshots.flatMap(({ threads }) => threads));
}

describe("no engine is shown", () => {
  test.each([
    "Don't remember this, but I take warfarin.",
    "Off the record: I take warfarin.",
    "I take warfarin, but please don't save that to memory.",
    "I take warfarin. Don’t remember that.",
    "Keep this out of your memory. I had a scare. I take warfarin now.",
    "Please do not memorise the following:\n\nI take warfarin",
    "Just between us, I take warfarin",
    "<private>I take warfarin.</private> Plan a menu.",
    "Plan a menu. <private>I had a scare.\n\nI take warfarin.",
    "<PRIVATE >A <private>scare</private> means warfarin.</private> Plan a menu.",
    "不要记住这个，我在吃 warfarin",
  ])("%j, nor the reply to it", async (said) => {
    const seen = await seenOf(said, "Warfarin, understood.", "Use tabs.", "Tabs it is.");
    expect(seen).not.toMatch(/warfarin/i);
    expect(seen).toMatch(/Use tabs\..*Tabs it is/);
  });

  test("a turn that the next message takes back", async () => {
    const seen = await seenOf("Use tabs.", "Fine.", "I take warfarin.", "Warfarin, noted.", "Oh, don't remember that.");
    expect(seen).not.toMatch(/warfarin/i);
    expect(seen).toMatch(/Use tabs/);
  });
});

test.each([
  "Use tabs. Off the record, I take warfarin.",
  "Off the record, I take warfarin. Anyway, use tabs.",
  "Don't remember this: I take warfarin.\n\nUse tabs.",
])("the rest of %j is read", async (said) => {
  const seen = await seenOf(said);
  expect(seen).toMatch(/use tabs/i);
  expect(seen).not.toMatch(/warfarin/);
});

test.each(["I don't remember this function.", "Don't save this, just print it.", "Take the lock off the record."])(
  "%j hides nothing",
  async (said) => expect(await seenOf(said, "Done so.")).toMatch(new RegExp(`${said}.*Done so`)),
);

describe("a request to forget", () => {
  async function remembering() {
    const world = await scene();
    const said = await world.say("My phone number is 555 0199. I live in Graz. My phone is a Pixel.", { hoursAgo: 9 });
    await world.propose({
      facts: [
        fact("profile/number.md", "The user's phone number is 555 0199.", said),
        fact("profile/home.md", "The user lives in Graz.", said),
        fact("profile/phone.md", "The user's phone is a Pixel.", said),
      ],
    });
    return world;
  }

  test.each([
    ["Please forget my phone number.", "profile/number.md"],
    ["Thanks. Could you forget where I live?", "profile/home.md"],
    ["forget that I live in Graz", "profile/home.md"],
    ["Forget what I told you about the Pixel, it broke.", "profile/phone.md"],
    ["Erase my phone number from your memory.", "profile/number.md"],
  ])("%j retires %s whatever the engine answers, and can be undone", async (said, path) => {
    const { project, say, propose, facts } = await remembering();
    const before = await facts();
    await say(said);
    await propose({});
    expect(Object.keys(await facts())).toEqual(Object.keys(before).filter((each) => each !== path));
    await undoDream(project);
    expect(await facts()).toEqual(before);
  });

  test.each([
    ["Don't forget my phone number.", {}],
    ["I always forget my phone number.", {}],
    ["Forget my address.", {}],
    ["Forget my phone number.", { role: "assistant" }],
    ["Forget my phone number.", { hoursAgo: 20 }],
  ])("%j retires nothing, given %j", async (said, options) => {
    const { say, propose, facts } = await remembering();
    await say(said, options);
    await propose({});
    expect(Object.keys(await facts())).toHaveLength(3);
  });
});

test.each([
  "Actually that's off the record, don't remember it.",
  "Never mind, forget I said that.",
  "Hm, that was off the record.",
])("%j takes back what an earlier dream stored from the turn before", async (request) => {
  const { project, say, propose, facts } = await scene();
  const said = await say("Remember that Martin is leaving in March.", { hoursAgo: 2 });
  await propose({ facts: [fact("facts/martin.md", "Martin is leaving in March.", said)] });
  await say(request, { thread: said.thread_id });
  await dream(project, { engine: watching() });
  expect(await facts()).toEqual({});
});

test("a sentence that ends by going off the record is hidden whole", async () => {
  expect(await seenOf("We let Martin go on Friday, but that's off the record.")).not.toMatch(/Martin/);
});
