// What only the CLI needs. Nothing here is promised to other programs.

export { recordFinalRun } from "../apply/apply.ts";
export { withLock } from "../apply/with-lock.ts";
export { mayAskToKeep } from "../core/cues/asks.ts";
export { factState, factWordings } from "../core/fact-state.ts";
export { describeContradiction } from "../core/report.ts";
export { describeRecurrence } from "../core/signal.ts";
export { eraseAll } from "../forget/erase-all.ts";
export { forgetUsersFact, listHeldThreads } from "../forget/forget.ts";
export { hideForgotten } from "../forget/replays.ts";
export { unpublish } from "../forget/unpublish.ts";
export { isProjectFolder } from "../guards/bounds.ts";
export { type Call, expandHome, listNamedFolders, mayHold, parseGuardedCall } from "../guards/call.ts";
export { type Effect, effectOf, type History, historyAfter, historyAfterTasks, NO_HISTORY } from "../guards/history.ts";
export { activityOf, blocks, type Hold, nextHold, readHolds, saveHolds, settleHolds } from "../guards/holds.ts";
export { guardInForce } from "../guards/list.ts";
export { matchCall } from "../guards/match.ts";
export { summarizeGuards, withRecords } from "../guards/summary.ts";
export { anyOf, describeActivity } from "../guards/wording.ts";
export { type News, readNews } from "../memories/news.ts";

export { countFacts } from "../project/records.ts";
export { scopedKnowledge } from "../project/scoped-knowledge.ts";
export { listTeamFiles, TEAM_FOLDER, teamFileOf } from "../project/team/files.ts";
export { readTeam } from "../project/team/team.ts";
export { spendOf } from "../report/health.ts";
export { type Located, mergeCopy, prepareCopy } from "../restore/merge-copy.ts";
export { readReviewables } from "../review/reviewables.ts";
