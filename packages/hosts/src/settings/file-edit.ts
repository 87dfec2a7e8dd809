/** A change to one of the user's files. `edit` is pure, so it can be listed first, and made on the file as it then is. */
export interface FileEdit {
  path: string;
  why: string;
  /** Null, in or out, means no file. */
  edit(text: string | null): string | null;
}
