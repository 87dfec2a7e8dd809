import { messageOf, parseJson, propertyOf } from "@botholomew/base";
import { Ajv, type ValidateFunction } from "ajv";
import { parseVersion, type Version } from "../entries/version.ts";
import { KnowledgeError } from "../errors.ts";
import { parseLogicalPath } from "../logical-path.ts";
import { type EntryRecord, type ExportRecord, HEADER } from "./format.ts";
import { RECORD_SCHEMA } from "./schema.ts";

const MAX_LINE_LENGTH = 128 * 1024 * 1024;

export type ExportInput = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Yields an export's records, each one checked. It returns without an error only if the export was whole. */
export async function* readRecords(input: ExportInput): AsyncGenerator<ExportRecord> {
  const validate = new Ajv({ discriminator: true }).compile<ExportRecord>(RECORD_SCHEMA);
  const projects = new Set<string>();
  let stage: "header" | "records" | "ended" = "header";
  let number = 0;
  for await (const line of splitLines(input)) {
    number += 1;
    if (line.trim() === "") continue;
    if (stage === "header") {
      checkHeader(line);
      stage = "records";
      continue;
    }
    if (stage === "ended") throw invalid(`line ${number} comes after its end`);
    const record = parseRecord(line, number, validate);
    if (record.type === "end") stage = "ended";
    else if (record.type === "project") projects.add(record.id);
    else if (!projects.has(record.project)) throw invalid(`line ${number} comes before the line of its project`);
    yield record;
  }
  if (stage === "header") throw invalid("it is empty");
  if (stage === "records") throw invalid(`it is cut short after line ${number}`);
}

function checkHeader(line: string): void {
  if (line.includes("\0")) throw invalid("it is not UTF-8 text");
  const header = parseJson(line);
  if (propertyOf(header, "format") !== HEADER.format) throw invalid("it does not start as a knowledge export does");
  const version = propertyOf(header, "version");
  if (typeof version !== "number") throw invalid("its first line has no version number");
  if (version !== HEADER.version) {
    const message = `The export has format version ${version}, and this release reads ${HEADER.version}.`;
    throw new KnowledgeError("export_too_new", message, { hint: "Upgrade Botholomew. Nothing was imported." });
  }
}

function parseRecord(line: string, number: number, validate: ValidateFunction<ExportRecord>): ExportRecord {
  try {
    const record: unknown = JSON.parse(line);
    // It is stored as JSON, so it must not be too deep to write.
    if (propertyOf(record, "type") === "state") JSON.stringify(record);
    if (validate(record)) return record.type === "entry" ? parseEntry(record) : record;
    const fault = validate.errors?.[0];
    if (fault?.keyword === "discriminator") throw new Error("its `type` is missing, or is no kind of record");
    throw new Error(`${fault?.instancePath || "the record"} ${fault?.message}`);
  } catch (error) {
    if (error instanceof RangeError) throw invalid(`line ${number} is nested too deeply`, error);
    throw invalid(`line ${number}: ${messageOf(error).replace(/\.$/, "")}`, error);
  }
}

function parseEntry(record: EntryRecord): EntryRecord {
  const path = parseLogicalPath(record.logical_path);
  const versions = record.versions.map((version, index): Version => {
    if (version.version !== index + 1) throw new Error(`${path} lacks version ${index + 1}`);
    return parseVersion(path, version);
  });
  return { ...record, logical_path: path, versions };
}

async function* splitLines(input: ExportInput): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (chunk: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: true });
    } catch (error) {
      throw invalid("it is not UTF-8 text", error);
    }
  };
  let unfinished = "";
  for await (const chunk of input) {
    const [first = "", ...rest] = (typeof chunk === "string" ? chunk : decode(chunk)).split("\n");
    unfinished += first;
    if (unfinished.length > MAX_LINE_LENGTH) throw invalid(`a line is longer than ${MAX_LINE_LENGTH >> 20} MB`);
    for (const next of rest) {
      yield unfinished;
      unfinished = next;
    }
  }
  if (unfinished !== "") yield unfinished;
}

function invalid(fault: string, cause?: unknown): KnowledgeError {
  return new KnowledgeError("invalid_export", `The export cannot be imported: ${fault}.`, {
    hint: "Give a whole file as `botholomew knowledge export` wrote it. Nothing was imported.",
    cause,
  });
}
