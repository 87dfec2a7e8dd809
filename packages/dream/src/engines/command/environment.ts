import { DreamError } from "../../core/errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The environment of a program that a dream starts. It is marked, so that a hook cannot set off a chain of dreams. */
export function dreamingEnvironment(env: Environment): Environment {
  if (env.BOTHOLOMEW_DREAMING) {
    throw new DreamError("dream_reentered", "This was started by a dream's own command, and would start it again.", {
      hint: "Remove the hook or script that runs a dream from inside that command.",
    });
  }
  return { ...env, BOTHOLOMEW_DREAMING: "1" };
}
