import { Ajv, type ValidateFunction } from "ajv";
import type { Proposal } from "../core/proposal.ts";
import { PROPOSAL_SCHEMA } from "./proposal-schema.ts";

export const compileValidator = (): ValidateFunction<Proposal> => new Ajv().compile<Proposal>(PROPOSAL_SCHEMA);
