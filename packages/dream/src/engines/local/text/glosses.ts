const GLOSSES = /^Often asked: | \(said on [\d-]+\)/g;

export function withDaySaid(text: string, day: string): string {
  return `${text} (said on ${day})`;
}

/** An order that was only given often must not read as one that stands: "push it" would then be leave to push. */
export function asHabit(order: string): string {
  return `Often asked: ${order}`;
}

/** A fact without what the engine added to it. */
export function ownWords(content: string): string {
  return content.replace(GLOSSES, "");
}
