export interface ThreadFile {
  id: string;
  path: string;
}
