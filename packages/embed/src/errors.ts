import { BotholomewError } from "@botholomew/base";

export type EmbedErrorCode = "model_damaged" | "download_failed";

export class EmbedError extends BotholomewError<EmbedErrorCode> {
  override readonly name = "EmbedError";
}
