/** A change to one of the user's files. `edit` is pure, so it can be listed first, and made on the file as it then is. */
export interface FileEdit {
  path: string;
  why: string;
  /** Null, in or out, means no file. One that is left with nothing in it goes, unless it `mustStay`. */
  edit(text: string | null, mustStay?: boolean): string | null;
  /** Set where a later edit may empty the file, so that it matters whether this one made it. */
  isUndoable?: true;
}
