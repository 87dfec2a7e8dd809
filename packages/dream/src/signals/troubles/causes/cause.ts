/** A trouble that common tools report in fixed words. Its lesson is in our words, so that none of the error's are needed. */
export interface Cause {
  id: string;
  error: RegExp;
  /** Which command of the line it comes from. Without one, the call as a whole. */
  command?: RegExp;
  /** The agent's remedy is worth telling even if it was seen only once. */
  hasCure?: boolean;
  /** A red test may print the same words. */
  notInChecks?: boolean;
  /** Each action, or each kind of check, that has the trouble gets a lesson of its own. */
  byAction?: boolean;
  /** `place` is " under `FOLDER`" if the calls' files had a folder in common. */
  says(action: string, place: string): string;
}
