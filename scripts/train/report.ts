import { probabilityOf, type WordsModel } from "../../packages/dream/src/engines/local/classifier/model.ts";
import { distinctPoints } from "../../packages/dream/src/engines/local/classifier/points.ts";
import type { Rated } from "./models.ts";
import type { Sample } from "./samples.ts";
import type { Source } from "./sources.ts";

const THRESHOLDS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
const SHORTLIST = 30;

/** Recall and precision at each threshold, sentence by sentence. The whole engine is measured through the CLI. */
export function report(title: string, rated: Rated[], blend: WordsModel["blend"]): void {
  const sources = [...new Set(rated.map(({ sample }) => sample.source))];
  const teams = sources.filter(({ type }) => type === "team");
  const groups = [teams, ...sources.filter(({ type }) => type !== "team").map((source) => [source])];
  const lines = groups
    .filter(({ length }) => length > 0)
    .map((group) => {
      const ranked = group.map((source) => rank(source, rated, blend));
      const wanted = group.reduce((sum, source) => sum + source.wanted, 0);
      const cells = THRESHOLDS.map((least) =>
        tally(
          ranked.map((each) => each.filter(({ probability }) => probability >= least)),
          wanted,
        ),
      );
      const shortlists = ranked.map((each) => each.slice(0, SHORTLIST));
      const first = group === teams ? [`first ${SHORTLIST}: ${tally(shortlists, wanted)}`] : [];
      return [(group === teams ? `${teams.length} teams` : (group[0]?.name ?? "")).padEnd(22), ...cells, ...first].join(
        "  ",
      );
    });
  console.log([`${title}: recall/precision from ${THRESHOLDS.join(", ")}`, ...lines, ""].join("\n"));
}

interface Pick {
  probability: number;
  memories: NonNullable<Sample["memory"]>[];
}

/** Best first, with each wording's echoes folded into it. */
function rank(source: Source, rated: Rated[], blend: WordsModel["blend"]): Pick[] {
  const weighed = rated
    .filter(({ sample }) => sample.source === source)
    .map(({ sample, echoes, evidence }) => ({ remark: sample, echoes, relevance: probabilityOf({ blend }, evidence) }));
  const points =
    source.type === "team" ? distinctPoints(weighed, () => true) : weighed.sort((a, b) => b.relevance - a.relevance);
  return points
    .map(({ remark, echoes, relevance }) => ({
      probability: relevance,
      memories: [remark, ...echoes].flatMap(({ memory }) => memory ?? []),
    }))
    .filter(({ memories: [memory] }, at, all) => {
      return (
        source.type === "team" || !memory || all.findIndex(({ memories }) => memories[0]?.name === memory.name) === at
      );
    });
}

function tally(picksBySource: Pick[][], wanted: number): string {
  let [kept, right, picked] = [0, 0, 0];
  for (const picks of picksBySource) {
    const found = new Set<string>();
    for (const { memories } of picks) {
      const fresh = memories.filter(({ name }) => !found.has(name));
      const best = fresh.find(({ label }) => label === "keep") ?? fresh[0];
      if (best) found.add(best.name);
      [kept, right, picked] = [kept + Number(best?.label === "keep"), right + Number(best !== undefined), picked + 1];
    }
  }
  const percent = (part: number, whole: number): string => String(Math.round((100 * part) / (whole || 1)));
  return `${percent(kept, wanted)}/${percent(right, picked)}`.padStart(7);
}
